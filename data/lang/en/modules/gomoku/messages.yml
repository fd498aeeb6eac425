disc: { first: black, second: white }
side: { first: black, second: white }

places:
  you: You play {bold:{square}}.
  they: '{name} plays {bold:{square}}.'
makes-line:
  you: You play {bold:{square}} and make a line on {squares}.
  they: '{name} plays {bold:{square}} and makes a line on {squares}.'
extent: A board of {size} by {size}, from a1 to {last}.

taken: There is already a stone on {square}. Type a free square.

guide:
  move: Type a free square, such as `{centre}`, to place a stone.
  stays: Stones are never moved or captured.
  line: Line up five or more stones in a row, a column or a diagonal.
  full-board: A full board with no line is a draw.

reasons:
  five-in-a-row: with five in a row
  full-board: with the board full
