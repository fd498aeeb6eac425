title: What to do
nothing: There is nothing on that list right now. Type `menu` to see what else you can do.
bell: Terminal bell on your turn and for alerts
help:
  usage: menu [bot|level|tables|open|challenges|tournaments|slots|watch|achievements|go|more]
  summary: Shows what you can do now, to be chosen by number.
  example: menu bot
leave:
  label: Leave
  line: leave
walk:
  label: Go somewhere
  line: menu go
go:
  label: '{name}'
  line: go {id}
go-to:
  label: 'Go to: {name}'
  line: go {id}
watch:
  label: Watch a match
  line: menu watch
watch-one:
  label: '{game}: {names}'
  line: watch {id}
stop-watching:
  label: Stop watching
  line: leave
accept-draw:
  label: Accept the draw
  line: draw
accept-takeback:
  label: Allow the takeback
  line: undo
play-on:
  label: Decline
  line: no
take-back:
  label: Take back
  line: undo
offer-draw:
  label: Offer a draw
  line: draw
give-up:
  label: Resign
  line: resign
accept:
  label: Accept {name}
  line: accept {which}
decline:
  label: Decline {name}
  line: decline {which}
rematch:
  label: 'Rematch: {game}'
  line: rematch
bot:
  label: Play a bot
  line: menu bot
bot-game:
  label: '{game}'
  line: '{word} bot'
tables:
  label: Tables
  line: menu tables
open:
  label: Open a table
  line: menu open
open-game:
  label: '{game}'
  line: '{word} create'
sit:
  label: '{game} with {host}, {stake}'
  line: join {id}
start-table:
  label: Start now
  line: start
fill-table:
  label: Fill with bots
  line: fill
seek:
  label: Find a rival
  line: seek
stop-seeking:
  label: Stop seeking
  line: seek cancel
practise:
  label: Fight a bot
  line: practice
challenges:
  label: Challenges
  line: menu challenges
organise:
  label: Organise a challenge
  line: organize
sign-up:
  label: Sign up for a challenge
  line: signup
sign-up-to:
  label: Accept challenge {id}
  line: signup {id}
enter:
  label: Enter ring {id}
  line: enter {id}
withdraw:
  label: Withdraw from challenge {id}
  line: withdraw {id}
start-challenge:
  label: Start challenge {id}
  line: start {id}
fill-challenge:
  label: Fill with bots
  line: fill
dissolve:
  label: Dissolve challenge {id}
  line: dissolve {id}
casino:
  label: Casino
  line: casino
again:
  label: Again ({stake})
  line: again
change-bet:
  label: Change bet
  line: change bet
slots:
  label: Slots
  line: menu slots
machine:
  label: '{name}'
  line: slots {id}
spin:
  label: 'Spin: {name}'
  line: spin
press:
  label: 'Spin: {name}'
  line: press button
tournaments:
  label: Tournaments
  line: menu tournaments
new-tournament:
  label: Organise a tournament
  line: tournament create
join-tournament:
  label: 'Join tournament {id}: {title}'
  line: tournament join {id}
bracket:
  label: 'How tournament {id} stands: {title}'
  line: tournament {id}
own-bracket:
  label: Your tournament
  line: tournament {id}
follow:
  label: Watch {names}
  line: watch {id}
leave-tournament:
  label: Withdraw from tournament {id}
  line: tournament leave {id}
cancel-tournament:
  label: Cancel tournament {id}
  line: tournament cancel {id}
start-tournament:
  label: Start tournament {id}
  line: tournament start {id}
fill-tournament:
  label: Fill tournament {id} with bots
  line: tournament fill {id}
people:
  label: People
  line: people
repeat-chips:
  label: Same chips
  line: repeat
sign-up-to-own:
  label: Sign up for your challenge {id}
  line: signup {id}
more:
  label: Help and more
  line: menu more
help-topics:
  label: Help
  line: menu help
first-steps:
  label: First steps
  line: help
help-topic:
  label: '{title}'
  line: help {word}
look:
  label: Look around
  line: look
who:
  label: Who is on
  line: who
sheet:
  label: Your sheet
  line: sheet
inventory:
  label: Inventory
  line: inventory
rankings:
  label: Rankings
  line: menu rankings
main-ranking:
  label: Overall
  line: ranking
ranking:
  label: '{title}'
  line: ranking {word}
history:
  label: History
  line: history
replays:
  label: Replays
  line: menu replays
replay:
  label: '{game}: {result}, {when}'
  line: replay {id}
step-back:
  label: Back
  line: back
step-on:
  label: Next
  line: next
last-step:
  label: To the end
  line: end
settings:
  label: Settings
  line: menu settings
all-settings:
  label: See how they stand
  line: settings
option:
  label: '{label}'
  line: menu settings {option}
set-option:
  label: '{label}'
  line: settings {option} {word}
disconnect:
  label: Disconnect
  line: disconnect
bot-levels:
  label: Choose the bot's level
  line: menu level
bot-level:
  label: '{name}'
  line: menu level {level}
  title: 'Play a bot: {name}'
bot-game-at:
  label: '{game}'
  line: '{word} bot {level}'
practise-at:
  label: 'Fight a bot: {name}'
  line: practice {level}
