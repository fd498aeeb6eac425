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
board: Board
amount: Amount
mute: Mute
turn:
  mine: Your turn
  theirs: Waiting for {names}
  many: Waiting for the others
  closing: Closes in
link:
  connecting: Connecting…
  retrying: The connection was lost. Reconnecting…
  closed: The connection has closed.
  reconnect: Connect again
groups:
  answers: Your answer
  moves: Your moves
  actions: What to do next
  link: Connection
# Each button shows its label and types its line.
actions:
  yes: { label: Yes, line: yes }
  no: { label: No, line: no }
  back: { label: Back, line: back }
  cancel: { label: Cancel, line: cancel }
  other-language: { label: Español, line: idioma es }
  help: { label: Help, line: help }
