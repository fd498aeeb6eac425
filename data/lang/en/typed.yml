not-a-move: That is not a move. {syntax} Right now you could type `{example}`.
did-you-mean: Is your move `{move}`?
which-cell: Which cell?
cell: '{square}: row {row}, column {column}'
play-column: To play there, type `{name}`.
which-offer: You have two offers. Type `draw` or `undo` to accept one, or `no` to decline both.
draw:
  you-decline: You decline the draw.
  declines: '{name} declines the draw.'
takeback:
  you-decline: You decline the takeback.
  declines: '{name} declines the takeback.'
say-call: To see the bet, type `call`.
which-move: Which is your move?
not-followed:
  one: I did not follow that.
  other: 'I did not follow that: pick one of those moves, or type another.'
