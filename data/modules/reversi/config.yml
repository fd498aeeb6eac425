# A game that is not enabled refuses new matches, and lets running ones finish.
enabled: true
# One name for everybody, or one for each language.
display-name: Reversi
# Shown beside the name in lists.
icon: '◐'
# What players type to name the game, besides its id.
commands: [othello, otelo]

# The time for each move. When it runs out, the move that flips most discs is played.
turn-time: 30s
# Raises the last-resort time limit, which follows from the times above. A shorter one is ignored.
# time-limit: 2h

# What a host may set for one table. Set one to null to withdraw it.
house-rules:
  # The host's colour. Seat 0 is the host's, and black moves first.
  color:
    es: color
    sets: [first-seat]
    values: [{ es: negras, en: black, is: 0 }, { es: blancas, en: white, is: 1 }]
    unrated: true
# The most that `reloj=5+3` may give: minutes for the game, and seconds for each move.
clock: { minutes: 180, seconds: 60 }

guide:
  # Whether how to play and how to win are shown beside the board.
  enabled: true

# A style is words such as "red", "bold bright-yellow", "black on-white" or "plain".
# What sentences call each colour is in this game's language files.
board:
  # Behind the discs.
  background: on-green
  # The lines between the squares.
  lines: black on-green
  # The letters and numbers round the board.
  coordinates: bold
  # The brackets round the last move.
  last-move: bold bright-yellow
  # The first player's disc.
  first:
    # One character, in Unicode.
    unicode: '●'
    # The same in ASCII.
    ascii: 'X'
    # Its colour.
    style: black
  # The second player's disc, with the same keys.
  second:
    unicode: '○'
    ascii: 'O'
    style: bold bright-white
  # A square with no disc, with the same keys.
  empty:
    unicode: '·'
    ascii: '.'
    style: black
  # A square where the player to move may play, with the same keys.
  legal:
    unicode: '+'
    ascii: '*'
    style: bright-yellow

# For clients that ask for sound: file|volume|pitch, or nothing for silence.
sounds:
  # The match begins.
  start: palenque-turn.wav|0.8|0.75
  # A disc is placed and others are flipped.
  place: palenque-card.wav|0.6|1
  # A player has no move, and is passed over.
  pass: palenque-move.wav|0.7|0.7
  # The match is won on the board, for the winner and the watchers.
  win: palenque-win.wav|1|1
  # The same, for the loser.
  lose: palenque-lose.wav|1|1
