plays:
  you: You play {letter}.
  they: '{name} plays {letter}.'
plays-in-order:
  you: 'You play {letter}; from oldest to newest: {squares}.'
  they: '{name} plays {letter}; from oldest to newest: {squares}.'
marks:
  you: You mark {bold:{square}}.
  they: '{name} marks {bold:{square}}.'
marks-and-erases:
  you: You mark {bold:{square}}, and your mark on {squares} goes.
  they: '{name} marks {bold:{square}}, and their mark on {squares} goes.'
makes-line:
  you: You mark {bold:{square}} and make a line on {squares}.
  they: '{name} marks {bold:{square}} and makes a line on {squares}.'
will-erase:
  you: Unless this move wins, your mark on {square} will go.
  they: Unless {name} wins with this move, their mark on {square} will go.
moves-left:
  one: Draw in {count} move.
  other: Draw in {count} moves.

taken: 'Square {square} is taken. Type a free one: `{|free}`.'
not-gone-yet: 'Your mark on {square} stays until you place another. Type a free square: `{|free}`.'
no-such-cell: There is no square {typed}. Type a number from `1` to `9`, or a square such as `b2`.

legend:
  player: '{letter} {name}'
  player-with-marks: '{letter} {name}: {+squares}'
  fading: 'About to go: {square}'

guide:
  move: Type a square, such as `b2`, or its number, from `1` to `9`.
  three-marks: 'You keep only three marks: a fourth removes the oldest.'
  line: Line up three marks in a row, a column or a diagonal.
  oldest-counts: The mark that is about to go still counts towards a win.
  full-board: A full board with no line is a draw.

reasons:
  three-in-a-row: with three in a row
  full-board: with the board full
  move-limit: at the move limit
