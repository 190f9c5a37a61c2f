# A study without torch. Each of its stages adds a line to work.log, so that tests count real work.
preset: quick
studies: [toy]
toy:
  items: 12
  players: [ann, bob]
  pass_mark: 5
  unused: 0
presets:
  smoke:
    toy: {items: 6}
