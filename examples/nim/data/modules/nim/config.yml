# A game that is not enabled refuses new matches, and lets running ones finish.
enabled: true
# One name for everybody, or one for each language.
display-name: Nim
# Shown beside the name in lists.
icon: '|'
# What players type to name the game.
commands: [nim]

# The time for each move. When it runs out, any move is played.
turn-time: 30s
# The most that `reloj=5+3` may give: minutes for the game, and seconds for each move.
clock: { minutes: 180, seconds: 60 }
# The sticks in each heap: up to six heaps, of 1 to 9.
heaps: [3, 4, 5]

board:
  # One character for each kind of terminal, and its colour.
  stick: { unicode: '┃', ascii: '|', style: bold yellow }

# For clients that ask for sound: file|volume|pitch, or nothing for silence.
sounds:
  take: palenque-move.wav|0.6|1
