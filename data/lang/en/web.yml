title: Palenque
title-turn: Your turn! · Palenque
no-script: This page needs JavaScript. Turn it on, or connect by telnet.
log: What happens in the game
buttons: Buttons
line: Command or answer
send: Send
health: pvs
energy: pes
play: play {move}
some-moves: '{shown} of {total}. What you type narrows them down.'
turn:
  mine: Your turn
  theirs: Waiting for {names}
  many: Waiting for the others
link:
  connecting: Connecting…
  retrying: The connection was lost. Reconnecting…
  closed: The connection has closed.
  reconnect: Connect again
groups:
  answers: Your answer
  moves: Your moves
  shortcuts: Shortcuts
  exits: Exits
  games: Choose a game
  tables: Open tables
  invitation: You are invited to play
  ring: Your ring is ready
  link: Connection
# Each button shows its label and types its line.
actions:
  yes: { label: Yes, line: yes }
  no: { label: No, line: no }
  back: { label: Back, line: back }
  cancel: { label: Cancel, line: cancel }
  other-language: { label: Español, line: idioma es }
  organize: { label: Organise, line: organize }
  list: { label: List, line: list }
  signup: { label: Sign up, line: signup }
  enter: { label: Enter, line: enter }
  practice: { label: Practise, line: practice }
  games: { label: Games, line: games }
  tables: { label: Tables, line: tables }
  help: { label: Help, line: help }
  board: { label: Board, line: board }
  leave: { label: Leave, line: leave }
  join: { label: 'Join {host} (table {id})', line: 'join {id}' }
  accept: { label: 'Play with {host}', line: 'accept {host}' }
  decline: { label: Decline, line: 'decline {host}' }
  enter-ring: { label: Enter the ring, line: 'enter {id}' }
