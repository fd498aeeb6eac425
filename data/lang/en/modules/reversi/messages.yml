disc: { first: black, second: white }
side: { first: black, second: white }

places:
  you: You play {bold:{square}} and flip {flipped}.
  they: '{name} plays {bold:{square}} and flips {flipped}.'
passes:
  you: '{bold:You have no move, and pass.}'
  they: '{bold:{name} has no move, and passes.}'
your-moves: You can play `{|moves}`.
score: 'Score: {counts}.'
has:
  you: { one: 'you have {count} disc', other: 'you have {count} discs' }
  they: { one: '{name} has {count} disc', other: '{name} has {count} discs' }
legend: '{name}: {bold:{count}}'

taken: Square {square} is taken. You can play `{|moves}`.
flips-nothing: From {square} you close in no rival disc. You can play `{|moves}`.
no-passing: You only pass when you have no move, and that is automatic. Type `moves` to see yours.

guide:
  move: Type a square, such as `f5`.
  flip: You must close in a line of rival discs between the new one and another of yours, and they turn to your colour.
  marked: Your moves are marked {mark}.
  listed: Type `moves` to hear where you can play.
  most: Have more discs than your rival when nobody can move.
  pass: With no move, you pass automatically.

reasons:
  most-discs: with more discs
  equal-discs: with as many discs each
