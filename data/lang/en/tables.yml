friendly: for no stake
for-stake: for {sum}
no-stake: friendly
taken: '{taken} of {seats}'
seats: { one: '{count} seat', other: '{count} seats' }
seat-range: '{least} to {most}'
with-icon: '{icon} {name}'
command: '`{word}`'
families: { board: board, cards: cards, dice: dice, quick: quick }
states:
  open: open
  duel: by invitation
  countdown: about to start
  running: in play
columns:
  id: Id
  game: Game
  command: Command
  family: Kind
  players: Players
  host: Host
  stake: Stake
  state: State
  table: Table
  room: Place
  with: With
  result: Result
  when: When
  rating: Rating
  sum: Net
doing:
  waiting: waiting at table {id}
  playing: playing at table {id} ({game})
games-hint: Type a game's command to see how it is played, or try it now with `<command> bot`.
tables-hint: Type `join <id>` to sit at an open table, or `watch <id>` to follow one in play.
no-tables: There are no tables. Type `games` to choose one and open your own.
more-tables:
  one: There is {count} more table. Type `tables {next}` to see it.
  other: There are {#count} more tables. Type `tables {next}` to go on.
lobby:
  title: '{bold:{game}}, for {players} players.'
  commands: |-
    Open a table with `{word} create [stake]`.
    Invite someone with `{word} duel <name> [stake]`.
    Practise with `{word} bot [easy|normal|hard]`.
    Change the rules with `{word} options`.
ask-stake: 'Stake (0 is friendly; otherwise {#least} or more; you have {held}; or `cancel`):'
how-many-seats: How many seats?
unknown-game: There is no such game. Type `games` to see them.
disabled: '{game} is turned off just now. Type `games` to see the others.'
wrong-seats: '{game} takes {|counts} players. Change the seats or the guests.'
stake-too-low: The smallest stake is {#least}. Type that or more, or `0` for a friendly game.
no-stake-with-bots: Bots play for no stake. Open a table with a stake of `0`, or wait for someone.
own-table: You are already at table {id}. Type `cancel` to leave it.
already-started: Table {id} takes nobody else. Type `watch {id}` to follow it.
not-started: Table {id} has not started. Type `join {id}` to sit down.
not-invited: Table {id} is only for its guests. Type `tables` to see the open ones.
seat-kept: The last seat is for {name}. Type `tables` to see others.
no-such-table: There is no table {id}. Type `tables` to see them.
no-invitation: You have no invitation. Type `tables` to see the open ones.
which-invitation: 'Say whose invitation, too: {|names}.'
host-only: That is up to {name}, who opened the table. Type `leave` to get up.
about-to-start: The match is about to start. Type `leave` if you no longer want to play.
too-few: '{game} takes {|counts}, and the table has {taken}. Wait for someone else, or type `fill`.'
nothing-to-cancel: You are not waiting at a table. To leave a match, type `resign`; to call off a challenge, `dissolve`.
no-last-table: You have not played at a table yet. Type `games` to choose one.
request:
  seats: Seats are a number, as in `seats=4`.
  pace: The pace is `pace=slow` or `pace=normal`.
  too-many: Only the currency follows the stake, as in `100 gold`. Names come before it, and seats are asked for with `seats=N`.
duel:
  nobody: Say whom you invite, as in `duel Ana 100`.
  seats: A duel has a seat for you and one for each guest. Leave out `seats=`.
  oneself: You cannot invite yourself. Type someone else's name.
  twice: You named {name} twice. Type each name once.
  ignored: '{name} does not take your invitations. Invite someone else.'
  needs-all: A duel starts when all its guests accept. Wait, or type `cancel`.
partner:
  no-pairs: '{game} for {seats} is not played in pairs. Leave out `partner=`.'
  not-a-guest: Your partner must be someone else and, in a duel, a guest. Change `partner=`.
news:
  you-open: You open table {id} of {game}, {stake} ({taken} of {seats}). Wait for someone, or close it with `cancel`.
  you-invite: You invite {guests} to table {id} of {game}, {stake}. They have {time} to accept; `cancel` closes it.
  invited: '{bold yellow:{host} invites you to play {game}, {stake}.} Type `accept` or `decline`: you have {time}.'
  opens: '{host} opens a table of {game}, {stake}. Type `join {id}`.'
  sits-at-spot: '{host} sits down to play {game}, {stake}. Type `sit {spot}`.'
  spot-open: 'Table {spot}: {names}, waiting for a rival, {stake} ({taken} of {seats}). Type `sit {spot}`.'
  spot-in-play: 'Table {spot}: {names}, playing. Type `watch {id}`.'
  you-sit: You sit at table {id} of {game}, {stake} ({taken} of {seats}).
  sits: '{name} sits down ({taken} of {seats}).'
  you-stand: You get up from table {id}.
  stands: '{name} gets up ({taken} of {seats}).'
  waiting: 'Table {id} of {game}, {stake} ({taken} of {seats}): {names}. Type `leave` to get up.'
  countdown: The match starts in {time}.
  you-close: You close table {id}.
  you-decline: You decline the invitation from {host}.
  refunded: You get back {sum}.
  closed:
    left: '{name} leaves, and table {id} closes.'
    declined: '{name} declines the invitation, and table {id} closes.'
    expired: Table {id} did not fill in time, and closes.
  reopened: Table {id} is open again ({taken} of {seats}).
  you-are-removed: '{name} removes you from table {id}.'
  you-remove: You remove {name} from table {id}.
pot:
  won: '{bold green:You take {sum}} (a pot of {#pot}, less a fee of {#fee}). You have {balance}.'
  lost: You lose {sum}. You have {balance}.
  returned: You get back {sum}. You have {balance}.
spots:
  free: 'Free tables: {names}. Type for example `sit {example}`.'
  none-here: There are no tables here. Type `go taberna`, or `games` to open one where you are.
  which: 'Say which table to sit at: {|names}.'
  other-stake: That table plays for {sum}. Type `sit {spot}` to accept that.
  none: No table has been placed.
  unknown: There is no table of that name. Type `table list` to see them.
  bad-name: A table's name has up to {most} letters, digits or hyphens, and starts with a letter. Type another.
  name-taken: There is already a table {name}. Type another name after the game.
  which-room: "Type the game, the table's name and the place, which may be {|names}."
  placed: 'You put the table {name} in this place: {room}.'
  removed: 'You take the table {name} from this place: {room}.'
history:
  several: '{name} and {count} more'
  wins: '{green:win}'
  draws: draw
  losses: '{red:loss}'
  none: '{name} has not finished a match yet.'
  hint: Type `replay <id>` to step through one.
  annulled: annulled
  gained: won {sum}
  lost: lost {sum}
  record: won {wins}, drawn {draws}, lost {losses}
  totals: 'Matches: {record}.'
  casino: 'Casino rounds: {record}.'
  rival: 'Against {name}: {record}.'
replay:
  title: '{bold:Replay of match {id}: {game}.} Enter steps on; `back`, a number, `end`, `board` and `leave` work too.'
  prompt: Step {index} of {last} >
  over: End of the replay.
  unknown: There is no match {id} to replay. Type `history` to see yours.
  too-long: Match {id} has over {#most} moves, the most that is replayed here. Type `export {id}` to get its record.
  game-gone: Match {id} is of a game that this server does not have, so it cannot be replayed here.
topic:
  title: Tables
  text: >-
    A table plays for the pot: everyone puts in the same stake and the winner takes it, less a fee. A draw, or leaving before the start, returns it all. The host can `start` before the table is full or, with no stake, `fill` it with bots.
games-topic:
  title: Table games
  text: Each game has its command, which alone explains how it is played.
help:
  juegos:
    usage: games
    summary: Lists the table games.
    example: games
  mesas:
    usage: tables [page]
    summary: Lists the tables that are open or in play.
    example: tables
  game:
    term: <game>
    usage: <game> [create|duel <names>|bot] [stake] [currency]
    summary: Opens a table of a game, invites someone, or plays a bot.
    details: 'Options: `seats=N`, `pace=slow` (turns three times as long) and, in pairs, `partner=<name>`. `<game> options` lists the house rules, such as `points=30`, `clock=5+3` or `rated=no`.'
    example: chess duel Ana 100
  unirse:
    usage: join [id]
    summary: Seats you at a table and holds the stake; alone, lists the open ones.
    example: join 3
  aceptar:
    usage: accept [name]
    summary: Accepts an invitation, and holds the stake.
    example: accept Ana
  rechazar:
    usage: decline [name]
    summary: Declines an invitation.
    example: decline Ana
  cancelar:
    usage: cancel
    summary: Leaves the table where you wait; if it is yours, closes it.
    example: cancel
  sentarse:
    usage: sit <table> [stake]
    summary: Seats you at one of the room's tables, for all to see.
    example: sit chess
  revancha:
    usage: rematch
    summary: Offers or accepts your last table again, for the same stake.
    example: rematch
  historial:
    usage: history [name]
    summary: Lists the latest matches.
    example: history
  repeticion:
    usage: replay <id>
    summary: Steps through a finished match.
    example: replay 3
  mesa:
    usage: table place <game> [name] [place] | remove <name> | list
    summary: Places, removes or lists the standing tables.
    example: table place chess window
barred: You cannot go back to table {id}. Type `tables` to see others.
ignored: '{name} does not take you at their table. Type `tables` to see others.'
