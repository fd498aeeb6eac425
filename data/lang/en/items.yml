names:
  carrot: { one: carrot, other: carrots }
  apple: { one: apple, other: apples }
  golden_carrot: { one: golden carrot, other: golden carrots }
  enchanted_golden_apple: { one: enchanted golden apple, other: enchanted golden apples }
  leather_cap: { one: leather cap, other: leather caps }
  wooden_shield: { one: wooden shield, other: wooden shields }
  iron_helmet: { one: iron helmet, other: iron helmets }
  iron_chestplate: { one: iron chestplate, other: iron chestplates }
  diamond_chestplate: { one: diamond chestplate, other: diamond chestplates }
  coal: { one: coal, other: coals }
  iron_ingot: { one: iron ingot, other: iron ingots }
  gold_ingot: { one: gold ingot, other: gold ingots }
  emerald: { one: emerald, other: emeralds }
  diamond: { one: diamond, other: diamonds }
sum: '{#count} {item}'
slots:
  head: head
  arm: arm
  chest: chest
uses:
  food: heals {percent}% of full pvs
  armour: stops {percent}% of damage ({slot})
  none: a collector's piece
columns:
  item: Item
  use: Use
hint: Food and armour are used in challenges with the modifier equipo.
none: You carry nothing. Items are won at the `slots`.
unknown: There is no such item. Type {|names}.
give:
  oneself: You cannot give to yourself. Type someone else's name.
  unknown: There is no such item. See yours with `inventory`; money is given with `pay`.
  not-enough: You want to give {needed} and you have {held}. See what you carry with `inventory`.
  done: You give {sum} to {name}.
  received: '{name} gives you {sum}.'
help:
  inventario:
    usage: inventory
    summary: Shows your items and what they are for.
    example: inventory
  dar:
    usage: give <name> [amount] <item>
    summary: Gives items to another character.
    example: give Ana 2 apples
    details: '`give 2 apples to Ana` works too.'
  objeto:
    usage: item give <name> [amount] <item>
    summary: Makes items for a character.
    example: item give Ana 3 apples
