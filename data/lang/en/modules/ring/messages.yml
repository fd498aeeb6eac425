# "mine" is told to whoever acts, "at-me" to whoever it is done to, and "seen" to anybody else.
rounds:
  one: '{count} round'
  other: '{count} rounds'
left:
  one: '{count} is left standing.'
  other: '{count} are left standing.'
more-fall:
  one: '{count} more falls.'
  other: '{count} more fall.'
unlisted: And {count} more.
quiet: Nothing happened in the last round.
ready: '{green:Ready again:} `{skills}`.'
health:
  - '{bold red:dying} ({health}%)'
  - '{red:staggering} ({health}%)'
  - '{yellow:badly hurt} ({health}%)'
  - '{yellow:wounded} ({health}%)'
  - '{green:scratched} ({health}%)'
  - '{green:unhurt} ({health}%)'
reasons:
  last-team: as no other team is left standing
  longest-streak: with the longest streak
  no-challenger: as the ring closed without anybody winning a bout
  last-standing: with no rival left standing
  all-fell: as the last fighters fell together
modes:
  last-standing: The last one standing wins. After {time}, the ring starts to hurt everyone.
guide:
  attack: '`kill <rival>` takes you to your rival and keeps striking. Use a skill by typing its name.'
  react: You get one action every {round}. When your rival prepares something, interrupt it or take cover.
start:
  no-skills: 'All your skills are barred in this fight: you have your blows, and `flee`.'
  watching: 'Ring: {bold:{ring}}.'
  skills: 'Your skills: `{skills}`. Type `skills` to learn what they do.'
  attack: '{bold:The gong sounds in {time}.} To attack, type `kill {name}`.'
  search: '{bold:The gong sounds in {time}.} Nobody is in sight: search with the directions and `map`.'
prompt:
  own: 'Pvs: {bold:{pvs}}/{maxPvs} Pes: {bold:{pes}}/{maxPes}'
  spoken: Pvs {pvs}, Pes {pes}
  rival: '{vitals}, {name}: {health}'
orders:
  attack: You make ready to attack {name}.
  chase: You go after {name}.
  skill: You will use `{skill}`.
  queued: You will use `{skill}` after what you are preparing.
  walk: You will go {way}.
  flee: You look for a chance to flee.
  wait: You give no order this round.
refusals:
  recovering:
    one: '`{skill}` needs {count} more round to recover. See what is ready with `skills`.'
    other: '`{skill}` needs {count} more rounds to recover. See what is ready with `skills`.'
  no-pes: '`{skill}` costs {cost} pes and you have {pes}. They come back slowly; see `skills`.'
  nobody: You see no such rival. Type `look`, then `kill <name>`.
  which: 'Whom? Add the name: {|choices}.'
  yourself: You cannot attack yourself. Find a rival with `look`.
  gone: '{name} is not fighting. Find another rival with `look`.'
  ally: '{name} is on your side. Find a rival with `look`.'
  unseen: You cannot see {name} from here. Walk the ring with the help of `map`.
  far: '{name} is not here. Close in with `kill {name}`.'
  not-yours: That is not one of your class's skills. You can use `{|yours}`.
  no-exits: There is no way out of here. Fight, or give up with `resign`.
  no-exit: There is no exit that way. You can go {|exits}.
  rooted: Something holds your feet. See for how long with `status`.
  calm: 'Nobody is fighting you: to leave, type a direction such as `north`.'
  engaged: 'You are in the thick of a fight: to leave you must `flee`.'
  not-fighting: You are not fighting now. Follow the fight with `score`.
  changes: You cannot change your order again this round. Give it in the next.
  started: The fight has already begun. You can follow it with `watch`.
  no-magic: '`{skill}` is a spell, and this fight has no magic. Use `kill`, or see what you have left with `skills`.'
  barred-class: 'This challenge only admits {|ids}. Change with `class`.'
clashes:
  one-room: '{name} needs a ring of several rooms. Choose another ring, such as `arena`, or drop the modifier.'
  one-blow: '{name} changes nothing where the first blow eliminates. Choose another type or drop the modifier.'
  in-satyr: "{name} is already one of Satyr's events. Keep Satyr, or pick the events one by one."
  all-spells: Without magic, none of those classes would have a skill left. Admit another class or drop `sin-magia`.
values:
  classes: 'There is no class "{typed}". Join any of these with `+`: `{ids}`.'
  none: 'That modifier takes no value: type its name alone.'
  number: The value must be a whole number from {least} to {most}, such as `{example}`.
  duration: The value must be a time from {least} to {most}, with its unit, such as `{example}`.
modifiers:
  nivel100:
    name: Level 100
    summary: Everyone fights at level 100.
  pvs:
    name: Fixed pvs
    summary: Everyone starts with the same pvs.
  meteorito:
    name: Meteorite
    summary: Every so often, after a warning, it destroys a room and whoever is still in it.
  clases:
    name: Classes
    summary: Only the chosen classes may sign up.
  sin-magia:
    name: No magic
    summary: There are no spells. Those who know nothing else, such as mages and clerics, are left with their blows.
  vampirismo:
    name: Vampirism
    summary: Each hit heals its dealer by a part of the damage.
  equipo:
    name: Gear
    summary: Each clone brings a copy of its owner's food and armour.
  niebla:
    name: Fog
    summary: For a while nobody is seen in other rooms, and more attacks miss.
  manantial:
    name: Spring
    summary: It rises in a room and for a while heals whoever stands there.
  tormenta:
    name: Storm
    summary: Lightning hurts whoever does not change rooms after the warning.
  remolino:
    name: Whirlwind
    summary: It throws everyone into a random room.
  frenesi:
    name: Frenzy
    summary: For a while every attack deals far more damage.
  satyr:
    name: Satyr's events
    summary: Every so often one of the six events falls at random.
notices:
  ring-hurts: '{bold red:Time is up: the ground is burning, and each round will burn more.}'
  meteorito-warning: '{bold yellow:Meteorite in {time}! It will wipe out a room: {place}.}'
  meteorito-falls: '{bold red:The meteorite strikes! {place}: only a crater is left.}'
  niebla-warning: '{bold yellow:Fog in {time}!} Note where everyone is.'
  niebla-falls: '{bold:Fog covers everything: you see no other room, and hits are harder to land.}'
  niebla-ends: The fog lifts.
  manantial-warning: '{bold cyan:A spring in {time}! It will heal in one room: {place}.} Find it with `map`.'
  manantial-falls: '{bold cyan:The spring rises: {place}.}'
  manantial-ends: The spring runs dry.
  tormenta-warning: '{bold yellow:Storm in {time}! Change rooms} with a direction or with `flee`.'
  tormenta-falls: '{bold:Lightning falls on those who have not moved.}'
  remolino-warning: '{bold yellow:Whirlwind in {time}!} It will throw you into any room.'
  remolino-falls: '{bold:The whirlwind has scattered everyone across the ring.}'
  frenesi-warning: '{bold yellow:Frenzy in {time}!} Save your best blow for it, or your defence.'
  frenesi-falls: '{bold red:Frenzy! Blood boils and damage soars.}'
  frenesi-ends: The frenzy dies down.
get-out:
  flee: '{bold red:A meteorite is coming for you!} Type `flee`.'
  walk: '{bold red:A meteorite is coming for you!} Leave in any direction.'
marks:
  niebla: '{yellow:Fog comes in {time}.}'
  niebla-active: '{yellow:Fog hides the other rooms for {time}.}'
  manantial: '{cyan:{place}: a spring rises in {time}.}'
  manantial-active: '{cyan:{place}: a spring heals for {time}.}'
  tormenta: '{bold red:In {time} lightning hits whoever has not moved.}'
  remolino: '{yellow:A whirlwind comes in {time}.}'
  frenesi: '{yellow:The frenzy begins in {time}.}'
  frenesi-active: '{red:The frenzy raises damage for {time}.}'
  meteorito: '{bold red:{place}: a meteorite hits in {time}.}'
falls:
  stranded:
    at-me: 'You can no longer return to your castle: you are out.'
    seen: '{name} can no longer return to their castle.'
  tormenta:
    at-me: '{bold red:The lightning strikes you down.}'
    seen: '{bold:Lightning strikes {name} down.}'
  slain:
    mine:
      - '{bold green:{name} collapses at your feet!}'
      - '{bold green:{name} sinks before you and does not rise!}'
    at-me: '{bold red:Your legs give way and all goes dark. {by} has beaten you.}'
    seen:
      - '{bold:{name} falls to {by}.}'
      - '{bold:{by} finishes {name} off.}'
  ring:
    at-me: "{bold red:The ring's fire consumes you.}"
    seen: "{bold:The ring's fire consumes {name}.}"
  meteorito:
    at-me: '{bold red:The meteorite crushes you.}'
    seen: '{bold:The meteorite crushes {name}.}'
  forfeit:
    at-me: You throw down your weapon and leave the fight.
    seen: '{name} throws down their weapon and leaves the fight.'
  together:
    at-me: '{bold:Your legs give way and all goes dark.}'
    mine: '{bold:{name} falls as you do.}'
room:
  title: '{bold cyan:{name}}'
  exits: You can go {|exits}.
  no-exits: There are no exits.
  figure: '{bold:{name}} is here ({class}, level {level}): {,notes}.'
  casting: '{bold yellow:preparing something}'
  crowd: And {count} more.
  more: '{count} more'
  in: '{place}: {who}.'
  afar: 'Looking {way}, you see {bold:{who}} ({place}).'
unwritten:
  name: '{id}'
  summary: One of this server's own rings.
  description: Nothing marks this place but the traces of other fights.
map:
  here: 'Your room: {bold:{place}}.'
  elsewhere: And {count} more in other rooms.
  way: 'Going {way}: {place}.'
  way-on: 'Going {way}: {place}. Beyond it: {beyond}.'
  dead-end: 'Going {way}: {place}, a dead end.'
  route:
    one: '{place}: {count} step away, going {way}.'
    other: '{place}: {count} steps away, first going {way}.'
  craters:
    one: 'There is {count} crater: {places}.'
    other: 'There are {count} craters: {places}.'
  size:
    one: The ring has {count} room.
    other: The ring has {count} rooms.
  floor: Floor {floor}
  legend: '{faint:{,signs}}'
  signs:
    you: '@ you'
    fighters: '1-9 fighters (+ for more than 9)'
    unseen: '? out of sight'
    danger: '! danger'
    spring: '~ spring'
    banner: '* banner'
    stairs: '^ v stairs'
    crater: '### crater'
score:
  own: 'Kills: {kills}. Damage dealt: {damage}.'
  time: The ring starts to hurt in {time}.
  hurting: The ring is hurting everyone.
condition:
  vitals: You have {pvs} of {maxPvs} pvs and {pes} of {maxPes} pes.
  status: You are {status} for {rounds}.
columns:
  place: Place
  name: Name
  class: Class
  level: Level
  health: Health
  kills: Kills
  damage: Damage
skills:
  spell: spell
  feat: feat
  word: '`{word}`'
  quick: '{heading} ({kind}, {cost} pes, cooldown of {cooldown}): {effects}.'
  slow: '{heading} ({kind}, {cost} pes, cooldown of {cooldown}): after a round of preparation, {effects}.'
  ready: '`{word}`, {green:ready}'
  recovering: '`{word}`, {yellow:back in {rounds}}'
  no-pes: '`{word}`, {red:not enough pes}'
  forbidden: '`{word}`, {red:barred in this fight}'
  for-allies: '{sentence} Name an ally to use it on them.'
effects:
  damage: deals about {amount} damage
  finish: deals about {amount} damage, doubled if the rival is below {below}%
  heal: heals you by about {amount}
  cleanse: rids you of harmful effects
  interrupt: interrupts what the rival is preparing
  dispel: strips the rival's protections
  guard: stops {power}% of damage and interruptions for {rounds}
  evade: avoids {power}% of attacks for {rounds}
  fury: raises your damage by {power}% for {rounds}
  thorns: returns {power}% of each hit for {rounds}
  poison: poisons ({amount} a round) for {rounds}
  bleed: causes bleeding ({amount} a round) for {rounds}
  weak: lowers the rival's damage by {power}% for {rounds}
  root: pins the rival for {rounds}
statuses:
  guard: on guard
  evade: hidden
  fury: enraged
  thorns: wreathed in retribution
  poison: poisoned
  bleed: bleeding
  weak: weakened
  root: pinned
faded:
  guard: Your guard drops.
  evade: You are in plain sight again.
  fury: Your rage dies down.
  thorns: Your aura goes out.
  poison: The poison wears off.
  bleed: Your bleeding stops.
  weak: Your strength returns.
  root: You can move again.
harm:
  tormenta:
    mine: '{red:Lightning jolts you from head to foot} ({amount}).'
    seen: Lightning jolts {actor} ({amount}).
  poison:
    mine: '{magenta:Poison burns in your veins} ({amount}).'
    seen: Poison eats at {actor} ({amount}).
  bleed:
    mine: '{magenta:Your wound bleeds on} ({amount}).'
    seen: '{actor} loses blood ({amount}).'
  thorns:
    mine: '{magenta:Their aura returns the blow} ({amount}).'
    seen: The blow turns on {actor} ({amount}).
  ring:
    mine: '{red:The ground scorches you} ({amount}).'
    seen: The ground scorches {actor} ({amount}).
brief:
  line: '{+parts}'
  dealt: '{green:You deal {amount}.}'
  taken: '{red:You take {amount}.}'
  healed: '{green:You heal {amount}.}'
  nothing: Nobody lands a hit.
  below-half: '{bold yellow:Below half health!}'
  below-quarter: '{bold red:Below a quarter!}'
  pvs: '{pvs} pvs.'
  flee: '{bold red:Meteorite!} Type `flee`.'
  walk: '{bold red:Meteorite! Get out.}'
  storm: '{bold yellow:Storm! Change rooms.}'
  cast:
    one: '{bold yellow:{name} prepares {skill}!}'
    other: '{bold yellow:{count} prepare attacks!}'
  interrupted: '{red:{name} interrupts you.}'
  engaged:
    one: '{red:{name} attacks you.}'
    other: '{red:{count} attack you.}'
  cornered: You cannot escape.
  dropped: Order lost.
  steady: Your interruption fails.
  fizzle: Your rival is gone.
  room: '{cyan:{place}.}'
  here:
    one: '{name} is here.'
    other: '{count} rivals are here.'
  seen: You see {name}.
  exits: You can go {|ways}.
  beaten:
    one: '{bold green:You beat {name}!}'
    other: '{bold green:You beat {count}!}'
  falls:
    one: '{name} falls.'
    other: '{count} fall.'
  preparing: You prepare {skill}.
  using: You use {skill}.
  uses: '{name} uses {skill}.'
  ready: 'Ready: `{skills}`.'
  vitals: '{pvs} of {maxPvs} pvs, {pes} pes.'
  rival:
    here: '{name}: {,notes}.'
    away: '{name}, in another room.'
    none: None. Try `kill {name}`.
    unseen: None in sight.
  notices:
    ring-hurts: '{bold red:The ground burns!}'
    meteorito-warning: 'Meteorite coming: {place}.'
    meteorito-falls: The meteorite lands.
    niebla-warning: Fog coming.
    niebla-falls: Fog falls.
    niebla-ends: The fog lifts.
    manantial-warning: 'Spring coming: {place}.'
    manantial-falls: The spring flows.
    manantial-ends: The spring dries.
    tormenta-warning: Storm coming.
    tormenta-falls: Lightning strikes.
    remolino-warning: Whirlwind coming.
    remolino-falls: Whirlwind!
    frenesi-warning: Frenzy coming.
    frenesi-falls: Frenzy!
    frenesi-ends: The frenzy ends.
  start:
    team: Team {team}.
    skills: 'Skills: `{skills}`.'
    attack: Gong in {time}. Ask `pvs`, `rival` or `guide`. Type `kill {name}`.
    search: 'Gong in {time}. Nobody in sight: search with `map`.'
    raze: Gong in {time}. Attack a banner with `raze`, or defend yours.
    bout: Gong in {time}.
  evaded:
    one: '{name} misses with {skill}.'
    other: You dodge {count} skills.
  missing: You miss with {skill}.
tone:
  mine: '{cyan:{deed}}.'
  at-me: '{red:{deed}}.'
  seen: '{deed}.'
  alert: '{bold yellow:{deed}!}'
  hit-mine: '{green:{deed}} ({amount}).'
  hit-at-me: '{red:{deed}} ({amount}).'
  hit-seen: '{deed} ({amount}).'
parts:
  - shoulder
  - side
  - thigh
  - chest
  - arm
  - hip
  - knee
blows:
  light:
    mine:
      - You graze {target}'s {part} with {blow}
      - You catch {target}'s {part} with {blow}
    at-me:
      - '{actor} grazes your {part} with {blow}'
      - '{actor} catches your {part} with {blow}'
    seen: '{actor} grazes {target} with {blow}'
  solid:
    mine:
      - You land {blow} on {target}'s {part}
      - You wound {target}'s {part} with {blow}
      - You drive {blow} into {target}'s {part}
    at-me:
      - '{actor} lands {blow} on your {part}'
      - '{actor} wounds your {part} with {blow}'
      - You take {blow} from {actor} in the {part}
    seen: '{actor} lands {blow} on {target}'
  critical:
    mine:
      - "{bold:You mangle {target}'s {part} with {blow}}"
      - "{bold:You ravage {target}'s {part} with {blow}}"
    at-me:
      - '{bold:{actor} mangles your {part} with {blow}}'
      - '{bold:{actor} ravages your {part} with {blow}}'
    seen: '{actor} rocks {target} with {blow}'
weapons:
  sword:
    light:
      - the tip of the sword
      - a hasty backhand
    solid:
      - a thrust
      - a two-handed cut
      - a backhand cut
    critical:
      - a brutal cut
      - a full lunge
  dagger:
    light:
      - the dagger's edge
      - a quick jab
    solid:
      - a stab
      - a slice
      - a low cut
    critical: a stab to the hilt
  hammer:
    light:
      - the hammer's haft
      - a glancing swing
    solid:
      - a hammer blow
      - a heavy swing
    critical: a shattering hammer blow
  staff:
    light:
      - the butt of the staff
      - a spark from the staff
    solid:
      - a crack of the staff
      - a jolt
    critical: a blinding jolt
  flail:
    light:
      - the flail's chain
      - a short swing
    solid:
      - a swing of the flail
      - a lash of chain
    critical: the flail's full weight
  spear:
    light:
      - the spear's shaft
      - a short prod
    solid:
      - a spear thrust
      - a hard jab
    critical: a savage spear thrust
beats:
  aiding:
    mine: 'You begin to heal {target}.'
    at-me: '{actor} begins to heal you.'
    seen: '{actor} begins to heal {target}.'
  aid:
    mine: '{green:You heal {target} for {amount} pvs.}'
    at-me: '{green:{actor} heals you for {amount} pvs.}'
    seen: '{actor} heals {target} for {amount} pvs.'
  raze:
    mine:
      [
        '{green:You splinter the banner pole} ({amount}).',
        '{green:You tear the banner} ({amount}).',
        '{green:You make the pole creak} ({amount}).',
      ]
    seen: '{actor} strikes the banner ({amount}).'
  miss:
    mine:
      - Your blow passes a hand's breadth from {target}.
      - You swing at {target} and cut only air.
    at-me:
      - '{actor} just misses you.'
      - "{actor}'s blow whistles past your ear."
    seen: '{actor} misses {target}.'
  parry:
    mine:
      - '{target} parries your blow.'
      - Your weapon meets {target}'s in a shower of sparks.
    at-me:
      - You parry {actor}'s blow.
      - You turn {actor}'s weapon aside at the last instant.
    seen: "{target} parries {actor}'s blow."
  dodge:
    mine:
      - '{target} dodges your attack.'
      - '{target} slips under your blow.'
    at-me:
      - You dodge {actor}'s attack.
      - You leap back and {actor} strikes nothing.
    seen: '{target} dodges {actor}.'
  engage:
    mine: '{target} turns to face you.'
    at-me: '{bold red:{actor} is upon you!} You turn to fight.'
    seen: '{actor} sets upon {target}.'
  interrupt:
    mine: '{bold green:You interrupt {target}!}'
    at-me: '{bold red:{actor} interrupts you, and your effort is lost!}'
    seen: '{actor} interrupts {target}.'
  steady:
    mine: '{target} is on guard and cannot be interrupted.'
    at-me: 'Your guard holds: {actor} cannot interrupt you.'
    seen: '{actor} fails to interrupt {target}.'
  dispel:
    mine: You strip {target}'s protections.
    at-me: '{red:{actor} strips your protections.}'
    seen: '{actor} strips {target} of every protection.'
  skill:
    mine: You use {skill}
    at-me: '{actor} uses {skill} on you'
    seen: '{actor} uses {skill}'
    aimed: '{actor} uses {skill} on {target}'
  cast:
    mine: You begin to prepare {skill}
    at-me: '{actor} is preparing {skill} against you'
    seen: '{actor} is preparing {skill}'
    aimed: '{actor} prepares {skill} against {target}'
  evaded:
    mine: You use {skill}, but miss {target}.
    at-me: '{actor} uses {skill}, but misses you.'
    seen: '{actor} uses {skill}, but misses {target}.'
  fizzle:
    mine: Your rival is gone, and {skill} is wasted.
    seen: '{actor} wastes {skill}: the rival is gone.'
  heal:
    mine: '{green:You regain {amount} pvs.}'
    seen: '{actor} regains {amount} pvs.'
  walk:
    mine: You head {way}.
    seen: '{actor} heads {way}.'
  flee:
    mine: '{bold:You flee {way}!}'
    seen: '{bold:{actor} flees {way}!}'
  arrive:
    seen: '{bold:{actor}} arrives.'
  cornered:
    mine: '{red:You try to flee, but your way is cut off.}'
    seen: '{actor} tries to flee, and fails.'
  lost:
    mine: You have lost sight of {target}.
  dropped:
    mine: Your order can no longer be carried out.
  support:
    mine: '{green:You help {target} with {skill}.}'
    at-me: '{green:{actor} helps you with {skill}.}'
    aimed: '{actor} helps {target} with {skill}.'
watch:
  health: '{cyan:Health: {,figures}.}'
  more:
    one: '{faint:And {count} more move.} Follow somebody with `watch <name>`.'
    other: '{faint:And {count} more moves.} Follow somebody with `watch <name>`.'
