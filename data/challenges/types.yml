# The kinds of fight that can be organised, by the word that players type. Table games are not
# listed: every enabled one is a type already.
versus:
  # One text, or one under es and one under en. The shipped ones are in the language files.
  # name: Versus
  # summary: Todos contra todos
  # Its folder in folders.yml. Without one, it is at the top of the tree.
  folder: simples
  # Only those who have this permission may organise it.
  # permission: challenges.omiqs
  # How the fight is won.
  mode: last-standing
  # The totals of players that it takes.
  players: [2, 4, 6, 8, 10]
  # After this long the ring starts to hurt everyone.
  time: 5m
  # Fixes its ring, so that the organiser cannot choose another.
  # ring: foso
