how-many: How many mines? From `1` to `{most}`; more mines pay more.
bad-count: There is room for 1 to {most} mines. Type a number, such as `3`.

opened:
  one: There is {count} mine hidden in the field.
  other: There are {count} mines hidden in the field.
beat: '{faint:You uncover {square}...}'
safe: 'A {bright-green:gem} on {square}: you are at {bold:{multiplier}} ({#prize}).'
fell: '{bold bright-red:BOOM!} There was a mine on {square}.'

already-open: You have already uncovered {square}. Type another square, or `cashout`.
which-square: The square is missing. Type its letter and its number, from `a1` to `e5`.

tally: 'Mines: {count}   Gems: {found} of {gems}'
field: 'A field from a1 to e5. Mines: {count}. Gems found: {found} of {gems}.'
gems-at: { one: 'A gem on {squares}.', other: 'Gems on {squares}.' }
mines-at: { one: 'The mine was on {squares}.', other: 'The mines were on {squares}.' }
faces:
  covered: covered
  safe: gem
  hazard: mine
  blast: exploded mine

guide:
  pick: Type a square, such as `b2`, to uncover it.
  risk: Each gem raises the prize; a mine loses it all.
  cash-out: Type `cashout` to collect.
  prize: { one: '{count} gem: {multiplier}.', other: '{count} gems: {multiplier}.' }

reasons:
  fell: by stepping on a mine
  cashed-out: by cashing out
  top: by finding every gem
  limit: by reaching the top prize
