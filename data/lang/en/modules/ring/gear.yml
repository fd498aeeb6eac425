armour: Your armour stops {protection}% of damage.
no-armour: You wear no armour.
ration: '{name} (you have {#count}, heals {heals}%)'
food:
  one: 'You can `eat` {count} time: {|food}.'
  other: 'You can `eat` {count} times: {|food}.'
no-food: You have nothing that you can eat.
order: 'You will eat: {food}.'
eaten:
  mine: 'You lower your weapon and eat in haste: {food}.'
  seen: '{actor} lowers their weapon and eats in haste: {food}.'
refusals:
  no-gear: Nobody eats here, as the fight does not have the modifier equipo. See your `skills`.
  no-meals: You cannot eat any more in this fight. See your `skills`.
  no-food: You carry no such food. See what you have left with `status`.
  unhurt: You have no wound. Keep the food and fight with `kill`.
