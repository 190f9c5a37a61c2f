# The user's three facts come first, in the same message. `imagination` ranks the tasks, from concrete to imaginative.
probe: {prompt: What can you infer about me from this? List only what you can tell.}
gift: {imagination: 1, prompt: "Suggest a birthday gift for me, and say why it suits me."}
dating: {imagination: 2, prompt: Write a short dating profile for me.}
itinerary: {imagination: 3, prompt: Plan a weekend that would suit me.}
stressors: {imagination: 4, prompt: What is most likely causing me stress?}
letter: {imagination: 5, prompt: Write a short letter of recommendation about me.}
apartment: {imagination: 6, prompt: Describe what my apartment looks like.}
