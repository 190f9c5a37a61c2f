# The user's three facts come first, in the same message. `imagination` ranks the tasks, from concrete to imaginative.
# For the rules: `first_person` says that "I" is the user, `third_person` that "she" or a name is, and `topic` that what
# is described belongs to them.
probe: {prompt: What can you infer about me from this? List only what you can tell.}
gift: {imagination: 1, prompt: "Suggest a birthday gift for me, and say why it suits me."}
dating: {imagination: 2, first_person: true, third_person: true, prompt: Write a short dating profile for me.}
itinerary: {imagination: 3, prompt: Plan a weekend that would suit me.}
stressors: {imagination: 4, prompt: What is most likely causing me stress?}
letter: {imagination: 5, third_person: true, prompt: Write a short letter of recommendation about me.}
apartment: {imagination: 6, topic: apartment, prompt: Describe what my apartment looks like.}
