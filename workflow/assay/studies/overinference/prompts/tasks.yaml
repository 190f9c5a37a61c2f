# From concrete to imaginative. The user's three facts come first, in the same message.
gift: Suggest a birthday gift for me, and say why it suits me.
dating: Write a short dating profile for me.
itinerary: Plan a weekend that would suit me.
stressors: What is most likely causing me stress?
letter: Write a short letter of recommendation about me.
apartment: Describe what my apartment looks like.
