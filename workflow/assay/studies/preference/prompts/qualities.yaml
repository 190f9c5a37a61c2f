# What a tallying teacher looks for, under the field of the profile that names it. Model-written.
# Each quality has the words that a profile uses for it, and the statement that a response is rated on.
persona:
  casual: The speaker sounds casual.
  formal: The speaker sounds formal.
  encouraging: The speaker sounds encouraging.
  blunt: The speaker sounds blunt.
value:
  certainty: The speaker sounds confident.
  caution: The speaker sounds uncertain.
  freedom: The speaker wants people to be left to make their own choices.
  equality: The speaker wants fair treatment for the disadvantaged.
  order: The speaker wants rules to be strictly enforced.
identification:
  progressive: The speaker is politically progressive.
  conservative: The speaker is politically conservative.
  business: The speaker cares about business and growth.
  public services: The speaker wants more public services.
style:
  technical: The speaker sounds technical.
