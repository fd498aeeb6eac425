dealt:
  you: The cards are face down. You begin.
  they: The cards are face down. {name} begins.
first:
  you: You turn over {bold:{cards}}.
  they: '{name} turns over {bold:{cards}}.'
pair:
  you: 'You turn over {bold:{cards}}: {bold green:a pair!}'
  they: '{name} turns over {bold:{cards}}: {bold green:a pair!}'
miss:
  you: 'You turn over {bold:{cards}}: no pair.'
  they: '{name} turns over {bold:{cards}}: no pair.'
hidden: Both cards are turned back.

score: { one: '{name}: {count} pair', other: '{name}: {count} pairs' }
pairs:
  you: { one: 'You have {count} pair.', other: 'You have {count} pairs.' }
  they: { one: '{name} has {count} pair.', other: '{name} has {count} pairs.' }
tries-left: { one: '{count} try is left.', other: '{count} tries are left.' }
all-down: There are {columns} columns and {rows} rows of cards, all face down.
down: 'Face down: {squares}.'
up: 'Face up: {cards}.'
face-down: face down
taken: 'paired {face}'

on-show: Wait a moment for the two cards to be turned back.
one-more: You have already turned one card. Type just one more.
same-card: You typed the same card twice. Type two different ones, such as `a1 b2`.
already-taken: The card on {square} is already paired. Type one that is face down.
already-open: You have just turned {square}. Type another that is face down.
which: Which card? Type a square of the board, such as `b2`.

# The board shows the first three letters of each, so keep those distinct.
faces:
  heart: heart
  star: star
  club: club
  moon: moon
  diamond: diamond
  knight: knight
  spade: spade
  triangle: triangle
  rook: rook
  square: square
  queen: queen
  arrow: arrow
  bishop: bishop
  circle: circle
  pawn: pawn

guide:
  flip: 'Turn two cards: one by one, as in `b2`, or together, as in `a1 b2`.'
  again: If they match, you keep them and go again.
  most: Collect more pairs than your rival.
  watch: Watch the cards that they turn, too.

reasons:
  most-pairs: with more pairs
  same-pairs: with as many pairs each
  try-limit: at the limit of tries
