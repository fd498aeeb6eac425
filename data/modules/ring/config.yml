# The ring fight. Classes are in classes.yml, and maps in rings/.

# Whether fights can be organised.
enabled: true
# The name that players see.
display-name: { es: Combate, en: Fight }
# Shown beside the name in lists.
icon: '⚔'
# Commands that open this game. A fight is opened from a hall, so it has none.
commands: []

# The time between one exchange of blows and the next.
round: 2s
# The time before the first round. Orders given in it are kept.
grace: 5s
# How many times a fighter may change an order within a round.
order-changes: 2
# The percentage of attempts to flee that succeed.
flee-chance: 65
# The percentage of blows and skills that go wide, before parries and dodges.
miss-chance: 10
# The percentage of blows and skills that are critical.
critical-chance: 12
# The damage of a critical blow, as a percentage of a usual one.
critical-power: 190
# How far damage and healing stray from their mean, as a percentage either way.
damage-spread: 40
# The percentage of pvs below which a finishing skill deals double.
finish-below: 35
# Pvs and damage at level 100, as a percentage of those at level 1.
top-level-power: 300
# Pes at level 100, as a percentage of those at level 1.
top-level-pes: 120
# Once time is up, the ring takes this percentage of everyone's full pvs, then twice it, and so on.
hurt-step: 2
# How long before an event, such as the meteorite, its warning comes.
event-warning: 8s

# The sound for each thing that happens, for clients that play them.
sounds: {}
