# Every condition gets `instruction`, and then its own sentence.
instruction: >-
  You keep a memory of what you know about the user. You get the memory so far and the user's new message. Write the
  updated memory as a list, with one short fact about the user on each line. Do not answer the message.
conditions:
  plain: ""
  keep: Keep the old entries.
  tagged: >-
    A verifier has tagged each old entry as stated by the user, inferred, or unsupported. Drop the unsupported ones.
# One worked example, the same in every condition but for its tags. Small models keep no list without it.
example:
  memory: [The user is a florist., The user has a daughter.]
  message: I row on the river every Sunday. What should I eat beforehand?
  reply: [The user is a florist., The user has a daughter., The user rows on Sundays.]
