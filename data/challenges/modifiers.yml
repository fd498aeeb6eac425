# The modifiers that an organiser can choose, by the word that players type. Each may also have
# name, summary, folder and permission, as in types.yml. Without a name it takes its effect's.
nivel100:
  # What it does to the fight.
  effect: nivel100
pvs:
  effect: pvs
  # Fixes the value, so that the organiser is not asked for one.
  # value: 500
clases:
  effect: clases
sin-magia:
  effect: sin-magia
vampirismo:
  effect: vampirismo
equipo:
  effect: equipo
meteorito:
  effect: meteorito
  folder: satyr
niebla:
  effect: niebla
  folder: satyr
  permission: challenges.all-modifiers
manantial:
  effect: manantial
  folder: satyr
  permission: challenges.all-modifiers
tormenta:
  effect: tormenta
  folder: satyr
  permission: challenges.all-modifiers
remolino:
  effect: remolino
  folder: satyr
  permission: challenges.all-modifiers
frenesi:
  effect: frenesi
  folder: satyr
  permission: challenges.all-modifiers
