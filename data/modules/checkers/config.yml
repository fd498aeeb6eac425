# A game that is not enabled refuses new matches, and lets running ones finish.
enabled: true
# One name for everybody, or one for each language.
display-name: { es: Damas, en: Checkers }
# Shown beside the name in lists.
icon: '◎'
# What players type to name the game, besides its id.
commands: [damas, draughts]

# The time for each move. When it runs out, a legal move is played.
turn-time: 30s
# A draw after this many moves in a row, counting both players', in which only kings moved and
# nothing was taken.
quiet-draw-after: 80
# A draw after this many moves in all, counting both players'.
draw-after: 200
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
board:
  # The lines between the squares of the small board, which is drawn where there is no colour.
  lines: plain
  # The letters and numbers round the board.
  coordinates: bold
  # The brackets round both ends of the last move, and the asterisks round a piece that must capture.
  last-move: bold bright-yellow
  # The square of a piece that must capture.
  highlight: on-red
  # The squares that are never played on.
  light-squares: on-white
  # The squares that are.
  dark-squares: on-green
  # A free dark square: one character in Unicode and one in ASCII. The large board shows the
  # square's number instead, in this style.
  empty: { unicode: ·, ascii: ., style: faint black }
  # Where the last move took a piece.
  taken: { unicode: ×, ascii: '*', style: bold bright-yellow }
  # The first player's pieces.
  black:
    # A piece that is not crowned.
    man:
      # One character for the small board, in Unicode.
      unicode: ●
      # The same in ASCII.
      ascii: x
      # Its colour, on both boards.
      style: black
      # Two rows of two characters for the large board, in Unicode and in ASCII.
      # The browser page spreads a ⬤ or ◯ at the top left over the whole square.
      large: { unicode: ['⬤ ', '  '], ascii: ['xx', 'xx'] }
    # A crowned piece, with the same keys.
    king:
      unicode: ♛
      ascii: X
      style: black
      large: { unicode: ['♛ ', '▀▀'], ascii: ['WW', 'XX'] }
  # The second player's pieces, with the same keys.
  white:
    man:
      unicode: ○
      ascii: o
      style: bold bright-white
      large: { unicode: ['◯ ', '  '], ascii: ['oo', 'oo'] }
    king:
      unicode: ♕
      ascii: O
      style: bold bright-white
      large: { unicode: ['♕ ', '▀▀'], ascii: ['WW', 'OO'] }

# For clients that ask for sound: file|volume|pitch, or nothing for silence.
sounds:
  # The match begins.
  start: palenque-turn.wav|0.8|0.75
  # A piece steps.
  move: palenque-move.wav|0.6|1
  # A piece jumps.
  capture: palenque-capture.wav|0.8|1
  # A man is crowned.
  crown: palenque-capture.wav|0.9|1
