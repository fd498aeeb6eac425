# A slot machine. The file's name is the word that players type; add a file to add a machine.
#
# Optional keys:
#   name, theme  A text, or {es, en}. The shipped machines have theirs in lang/<language>/slots.yml.
#   currency     What it takes and pays, if not the default currency.

# The room where it stands, with a button and a sign. Without one it is only played from afar.
room: juegos
# The price of a spin, which goes into the pot.
cost: 30
# What each line returns, out of the pot. On average a spin may not return more than it costs.
line-return: 15
# The percentage of the cost that is kept out of the pot, rounded down.
house-percent: 0
# How long each column takes to stop.
column-delay: 500ms
# The items of items.yml on its reels: 2 to 20. A cell shows each in proportion to its weight, and
# a weight of 0 takes it off. The style is optional.
symbols:
  carrot: { weight: 50, style: bright-red }
  apple: { weight: 30, style: green }
  golden_carrot: { weight: 15, style: bright-yellow }
  enchanted_golden_apple: { weight: 5, style: bright-magenta }
