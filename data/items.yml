# What players can own, by id. Slot machines pay items, and nothing buys them back.
#
# The keys of an item, all optional:
#   name, plural  What one and several are called: a text, or one under `es` and one under `en`.
#                 The shipped items have theirs in lang/<language>/items.yml.
#   heals         Makes it food: the percentage of a clone's full pvs that eating one restores.
#   armour        Makes it armour: the `slot` where it is worn, and the percentage of each blow
#                 that it `protects` from. Only the best piece in each slot counts.
# Food and armour are used in fights with the modifier `equipo`.

carrot: { heals: 10 }
apple: { heals: 12 }
golden_carrot: { heals: 15 }
enchanted_golden_apple: { heals: 20 }

leather_cap: { armour: { slot: head, protects: 2 } }
wooden_shield: { armour: { slot: arm, protects: 3 } }
iron_helmet: { armour: { slot: head, protects: 5 } }
iron_chestplate: { armour: { slot: chest, protects: 7 } }
diamond_chestplate: { armour: { slot: chest, protects: 12 } }

coal: {}
iron_ingot: {}
gold_ingot: {}
emerald: {}
diamond: {}
