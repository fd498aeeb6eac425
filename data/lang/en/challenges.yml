folders:
  types:
    omiqs: { name: Omiqs }
    simples: { name: Singles }
    equipos: { name: Team fights }
    mesa: { name: Table games }
  modifiers:
    satyr: { name: Satyr's events }
types:
  versus:
    name: Versus
    summary: no sides; the last one standing wins
usual-title: "{name}'s challenge"
players: { one: '{count} player', other: '{count} players' }
no-modifiers: none
with-value: '{name}: {value}'
field: '{label}: {value}'
fields:
  id: Id
  title: Title
  type: Type
  ring: Ring
  modifiers: Modifiers
  players: Players
  guests: Invited
  organiser: Organiser
  state: State
  members: Signed up
  inside: In the ring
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
  confirm: Organise this challenge?
reset:
  done: Changing to {type} resets what no longer fits, namely {reset}.
  players: the number of players
  ring: the ring
  modifier: the modifier {name}
not-for-type:
  ring: '{type} uses no ring. Go on without one, or change the type.'
  modifiers: '{type} takes no modifiers. Go on without them, or change the type.'
  teams: '{type} is not a team challenge. Go on without choosing a team.'
  deadline: '{type} has no deadline: its ring opens when every place is taken. Leave `deadline` out.'
  scored: '{type} is not scored. Leave `scored` out.'
fixed-ring: '{type} has a fixed ring: {ring}. To use another, change the type.'
same-effect: You already chose {other}, and {id} has the same effect. Keep only one.
takes-no-value: The modifier {id} takes no value. Type just `{id}`.
wrong-count: '{type} is for {|counts} players. Type a number that it takes.'
needs-limit: '{type} cannot be played with no limit: it is for {|counts} players. Type a number.'
long-title: That title has {length} characters and {most} fit. Type a shorter one.
no-permission: To use {what} you need the permission {permission}. The menu of `organize` shows what you may choose.
unknown:
  type: 'There is no type of challenge "{typed}". You may choose: {,ids}.'
  ring: 'There is no ring "{typed}". You may choose: {,ids}.'
  modifier: 'There is no modifier "{typed}". You may choose: {,ids}.'
line:
  unknown: I do not understand "{key}". After the type come options such as `players=4`, `ring=foso`, `mod=nivel100`, `guests=Ana,Bea` or `title="The grand final"`.
  empty: The value of {key} is missing. Type it after `{key}=`.
  twice: You gave {key} twice. Keep only one.
  alone: The option {key} takes no value. Type just `{key}`.
  open-quote: The quotes of {key} are not closed. Type `{key}="your text"`.
