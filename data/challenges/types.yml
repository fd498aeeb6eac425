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
  # How the fight is won: last-standing, sudden-death, king, teams or castles.
  mode: last-standing
  # The totals of players that it takes.
  players: [2, 4, 6, 8, 10]
  # After this long the ring starts to hurt everyone.
  time: 5m
  # Fixes its ring, so that the organiser cannot choose another.
  # ring: foso
rey:
  folder: simples
  mode: king
  # Its ring opens at once, and anybody may enter at any time. Only the mode king allows it.
  signup: false
  # Where there is no limit of players, `rellenar` adds bots until there are this many.
  fill-to: 4
  # Each hall keeps its longest streak.
  keeps-record: true
  time: 5m
equipos:
  folder: equipos
  mode: teams
  # The teams that the organiser picks from, for the modes teams and castles.
  teams: [rojo, azul, verde, amarillo]
  # The players in each team. It stands in for `players`.
  team-sizes: [2, 3, 4]
  time: 5m
desafio:
  folder: omiqs
  permission: challenges.omiqs
  # Announced to everyone, joined from anywhere, and for any number of players.
  omiq: true
  mode: last-standing
  fill-to: 8
  time: 5m
satyr:
  folder: omiqs
  permission: challenges.grand-omiqs
  omiq: true
  mode: last-standing
  # Effects that always come with it, each with its value or null. This one draws one of Satyr's
  # six events at that interval.
  modifiers: { satyr: 15s }
  fill-to: 8
  time: 5m
subita:
  folder: omiqs
  permission: challenges.omiqs
  omiq: true
  mode: sudden-death
  fill-to: 8
  time: 5m
castillos:
  folder: omiqs
  permission: challenges.grand-omiqs
  omiq: true
  mode: castles
  teams: [rojo, azul, verde, amarillo]
  ring: castillos
  fill-to: 8
  time: 5m
