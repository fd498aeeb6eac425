# The town. Its texts are in lang/<language>/world.yml.
#
# Optional key:
#   name  A text, or {es, en}: what clients' maps call the town.

# The room where characters appear when they log in.
start: sala

# A room lists this many names. With more players than that it adds a count, and stops announcing
# who comes and goes.
crowd: 20

# The most players that `quien` lists at once.
who-rows: 200

# By id, which is what players type after `ir`. Every room must be reachable from the start.
#   num                What clients' maps know it by. Give each room its own, and never change it.
#   exits              norte, sur, este, oeste, noreste, noroeste, sureste, suroeste, arriba, abajo.
#   name, description  A text, or {es, en}. The shipped rooms have theirs in the language files.
#   article            Optional, written the same way: `la`, for "en la Plaza Mayor".
rooms:
  sala:
    num: 1
    exits: { sur: plaza, arriba: sala2 }
  sala2:
    num: 2
    exits: { abajo: sala }
  plaza:
    num: 3
    exits: { norte: sala, sur: juegos, este: casino, oeste: taberna }
  taberna:
    num: 4
    exits: { este: plaza }
  casino:
    num: 5
    exits: { oeste: plaza, suroeste: juegos }
  juegos:
    num: 6
    exits: { norte: plaza, noreste: casino }
