# A slot machine. comida.yml explains every key.

# The price of a spin.
cost: 60
# What each line returns.
line-return: 40
# The percentage of the cost that is kept out of the pot.
house-percent: 0
# How long each column takes to stop.
column-delay: 500ms
# The items on its reels.
symbols:
  leather_cap: { weight: 40, style: yellow }
  wooden_shield: { weight: 25, style: green }
  iron_helmet: { weight: 15, style: white }
  iron_chestplate: { weight: 12, style: bright-white }
  diamond_chestplate: { weight: 8, style: bright-cyan }
