sides: { black: Black, white: White }
pieces:
  black-man: black man
  black-king: black king
  white-man: white man
  white-king: white king

plays:
  you: You play {side}.
  they: '{name} plays {side}.'
moves:
  you: You move from {from} to {bold:{to}}.
  they: '{name} moves from {from} to {bold:{to}}.'
moves-and-crowns:
  you: You move from {from} to {bold:{to}} and get a king.
  they: '{name} moves from {from} to {bold:{to}} and gets a king.'
jumps:
  you: You jump from {from} to {bold:{to}} and take {taken}.
  they: '{name} jumps from {from} to {bold:{to}} and takes {taken}.'
jumps-and-crowns:
  you: You jump from {from} to {bold:{to}}, take {taken}, and get a king.
  they: '{name} jumps from {from} to {bold:{to}}, takes {taken}, and gets a king.'
forced: 'You must capture: `{|moves}`.'
draw-in:
  one: Draw in {count} move.
  other: Draw in {count} moves.

has:
  you: 'You, as {side}: {pieces}.'
  they: '{name}, as {side}: {pieces}.'
no-pieces: no pieces
counted:
  men: { one: '{count} man', other: '{count} men' }
  kings: { one: '{count} king', other: '{count} kings' }
placed:
  men: { one: 'a man on {squares}', other: 'men on {,squares}' }
  kings: { one: 'a king on {squares}', other: 'kings on {,squares}' }

from:
  moves: 'From {square}: `{|moves}`.'
  empty: There is no piece on {square}.
  others: The piece on {square} cannot move now; the one on `{|squares}` can.
  none: The piece on {square} cannot move now.
which-way: There is more than one way. Which do you jump?

refused:
  no-such-number: There is no square {typed}. Type numbers from `1` to `32`, or squares such as `c3-d4`.
  light: '{square} is a light square, and play is on the dark ones. Type `moves` to see yours.'
  empty: There is no piece on {from}. You can move the one on `{|squares}`.
  not-yours: The piece on {from} is your rival's. You can move the one on `{|squares}`.
  unfinished: 'A chain of jumps is played to its end: type `{|moves}`.'
  crowning-ends: 'Crowning ends the move: type `{move}`.'
  backwards: Only kings go backwards. You can play `{|moves}`.
  must-capture: 'Capturing is compulsory: type `{|moves}`.'
  blocked: The piece on {from} is blocked. You can move the one on `{|squares}`.
  occupied: Square {to} is taken. You can play `{|moves}`.
  out-of-reach: '{to} is out of reach from {from}: a piece takes one diagonal step. You can play `{|moves}`.'

legend:
  player: '{name}, {side} {+tallies}'
  tally: '{sign} {count}'

guide:
  move: 'Take one diagonal step: `{from}-{to}`.'
  ask: Type just `{from}` to see where it can go.
  capture: You must capture when you can, to the last jump.
  win: Leave your rival with no pieces or no moves.
  crown: On the far row a man becomes a king, and can go backwards.

reasons:
  all-taken: by taking every piece
  blocked: by leaving their rival no move
  no-progress: after only kings moved and nothing was taken
  move-limit: at the move limit
