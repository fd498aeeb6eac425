# A slot machine. comida.yml explains every key.

# The price of a spin.
cost: 10
# What each line returns.
line-return: 5
# The percentage of the cost that is kept out of the pot.
house-percent: 0
# How long each column takes to stop.
column-delay: 500ms
# The items on its reels.
symbols:
  coal: { weight: 45, style: white }
  iron_ingot: { weight: 25, style: bright-white }
  gold_ingot: { weight: 15, style: bright-yellow }
  emerald: { weight: 10, style: bright-green }
  diamond: { weight: 5, style: bright-cyan }
