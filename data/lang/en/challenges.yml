folders:
  types:
    omiqs: { name: Omiqs }
    simples: { name: Singles }
    equipos: { name: Team fights }
    mesa: { name: Table games }
  modifiers:
    satyr: { name: Satyr's events }
  rings:
    pequenos:
      name: Small
    grandes:
      name: Large
types:
  versus:
    name: Versus
    summary: no sides; the last one standing wins
  rey:
    name: King of the ring
    summary: one against one; the winner stays on, unhealed
  equipos:
    name: Team duel
    summary: 2 to 4 teams; the last one standing wins
  desafio:
    name: Free-for-all
    summary: everybody against everybody
  satyr:
    name: Satyr's game
    summary: no sides, with his six events falling at random
  subita:
    name: Sudden death
    summary: the first blow that lands eliminates
  castillos:
    name: Castles
    summary: in teams; the fallen return while their banner stands
terms:
  friendly: '{type}, {players}'
  scored: '{type}, {players}, scored'
no-limit: no limit
counts-for-ranking: yes, it counts for the ranking
usual-title: "{name}'s challenge"
players: { one: '{count} player', other: '{count} players' }
no-modifiers: none
with-value: '{name} ({value})'
field: '{label}: {value}'
fields:
  id: Id
  title: Title
  type: Type
  ring: Ring
  modifiers: Modifiers
  players: Players
  teams: Teams
  deadline: Time to sign up
  scored: Scored
  guests: Invited
  organiser: Organiser
  state: State
  members: Signed up
  inside: In the ring
  per-match: Players per match
menu:
  heading: Organise a challenge
  types: Challenges
  rings: Rings
  teams: Teams
  modifiers: Modifiers
  players: Number of players
  title: Title
  current: Current settings
  finish: Finish
  path: '{above} / {name}'
  fixed: '{ring}, fixed by the type'
  active: '{name} {bold:[on]}'
  toggle: Choose one to turn it on or off, and `0` when you are done.
  ask-value: Value of {name} (Enter gives {usual}) >
  ask-title: Title, up to {most} characters (`back` leaves it as it is) >
  any-number: Or type any number of places.
  ask-scored: Is it scored? It will count for the ranking and take no bots.
  confirm-scored: Organise this scored challenge?
  confirm: Organise this challenge?
reset:
  done: Changing to {type} resets what no longer fits, namely {reset}.
  players: the number of players
  ring: the ring
  teams: the teams
  modifier: the modifier {name}
not-for-type:
  ring: '{type} uses no ring. Go on without one, or change the type.'
  modifiers: '{type} takes no modifiers. Go on without them, or change the type.'
  teams: '{type} is not a team challenge. Go on without choosing a team.'
  players: '{type} has no number of players: anybody enters, at any time. Go on without choosing one.'
  deadline: '{type} has no deadline, which is for omiqs. Leave `deadline` out.'
  scored: '{type} is not scored. Leave `scored` out.'
fixed-ring: '{type} has a fixed ring: {ring}. To use another, change the type.'
same-effect: You already chose {other}, and {id} has the same effect. Keep only one.
takes-no-value: The modifier {id} takes no value. Type just `{id}`.
wrong-count: '{type} is for {|counts} players. Type a number that it takes.'
needs-limit: '{type} cannot be played with no limit: it is for {|counts} players. Type a number.'
wrong-count-for-teams: 'With {teams} teams, {type} is for {|counts} players. Type one of those numbers, or change the teams.'
wrong-limit: Type a number of players from {least} to {#most}, or `no limit`.
wrong-deadline: The deadline goes from {least} to {most}. Type, for example, `deadline=5m`.
too-few-teams: It takes at least two different teams. Add another.
built-in: '{type} already includes {id}. Go on without adding it.'
long-title: That title has {length} characters and {most} fit. Type a shorter one.
no-permission: You have no permission to use {what}. The menu of `organize` shows what you may choose.
unknown:
  type: 'There is no type of challenge "{typed}". You may choose: {,ids}.'
  ring: 'There is no ring "{typed}". You may choose: {,ids}.'
  modifier: 'There is no modifier "{typed}". You may choose: {,ids}.'
  team: 'There is no team "{typed}". Choose {|names}.'
line:
  unknown: I do not understand "{key}". After the type come options such as `players=4`, `ring=foso`, `mod=nivel100`, `pace=slow`, `guests=Ana,Bea` or `title="The grand final"`.
  empty: The value of {key} is missing. Type it after `{key}=`.
  twice: You gave {key} twice. Keep only one.
  alone: The option {key} takes no value. Type just `{key}`.
  open-quote: The quotes of {key} are not closed. Type `{key}="your text"`.
with-interval: '{name} every {time}'
pace: how long each round lasts
usual-omiq-title: "{name}'s omiq"
