sheet: 'Class: {class}. Level: {level}. Pvs: {#pvs}. Pes: {#pes}.'
not-fighting: That only works in a fight. In a challenge hall, type `practice` to fight a bot or `challenge <name>` for a duel.
not-fighting-busy: That only works while you fight, and now you are {doing}. Type `look` to see how it stands.
class:
  title: Choose your class
  can-change: You can change it whenever you like with `class`, and lose nothing.
  current: 'Your class now: {class}.'
  changed: 'Your class is now {bold:{class}}, with {#pvs} pvs and {#pes} pes. Type `skills` to see what you can do.'
  unknown: That does not name a class. Choose {|names}.
skills:
  title: '{bold:{class} skills} (level {level}, {#pvs} pvs, {#pes} pes)'
  hint: In a fight, type a skill's name to use it. Choose which you carry with `repertoire`, and try them with `practice`.
level:
  done: '{name} is now level {level}.'
  told: '{by} has set your level to {level}.'
  out-of-range: A level is a whole number from 1 to {most}. Type another.
topic:
  title: Combat
  text: |-
    A clone of you fights in the ring: whatever happens, your character loses nothing. To start, type `practice` or `challenge <name>` in a challenge hall.
    Pvs are your hit points, and only healing brings them back. Pes pay for skills, and a few come back each round.
    `kill <rival>` keeps you striking. You also get one action a round: a skill, a step or `flee`. All are resolved together, so typing faster gains nothing.
    After using a skill you must wait out its cooldown. The strongest take a round to prepare: if you see your rival prepare one, interrupt it or protect yourself.
    To give up, type `resign`.
help:
  kill:
    usage: kill <rival>
    summary: Starts striking a rival in the ring.
    example: kill Ana
    details: The blows go on by themselves each round, and whoever takes them hits back. Meanwhile, use your `skills`.
  cast:
    usage: cast <spell> [target]
    summary: Casts a spell in a fight.
    example: cast missile Ana
    details: Its name alone works too. It costs pes and then has a cooldown of some rounds. `skills` lists yours.
  flee:
    usage: flee
    summary: Tries to escape to another part of the ring.
    example: flee
    details: It may fail, and it takes your action for the round. To leave the fight altogether, type `resign`.
  map:
    usage: map
    summary: Shows the ring and where you are.
    example: map
    details: You walk the ring with the usual directions, such as `n` or `se`.
  skills:
    usage: skills [class]
    summary: Lists your skills, or another class's.
    example: skills mage
    details: In a fight, it says which are ready.
  class:
    usage: class [name]
    summary: Changes your class, outside a match.
    example: class mage
    details: You keep your level. Alone, it opens a menu of them all.
  level:
    usage: level <name> <number>
    summary: Sets a character's level.
    example: level Ana 50
experience:
  sheet: 'Experience: {#experience} of {#needed} for the next level.'
  gained: You gain {#amount} experience.
  level-up: '{bold yellow:You reach level {level}!}'
  none: 'This fight gives you no experience: {reasons}.'
  reduced: 'Not all the damage counts: {reasons}.'
  bots: bots give it only up to level {level}
  capped: you have already earned today's most, {#most}
growth:
  line: You gain {parts}.
  pvs: '{#more} pvs'
  pes: '{#more} pes'
  blow: '{more}% in damage and healing'
