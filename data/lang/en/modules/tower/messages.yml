which-level: Which difficulty?
bad-level: There is no such difficulty. Type `easy`, `medium`, `hard` or `expert`.
levels:
  facil: Easy
  medio: Medium
  dificil: Hard
  experto: Expert
level-detail:
  one: '{tiles} tiles and {count} bomb a floor'
  other: '{tiles} tiles and {count} bombs a floor'

opened:
  one: Each floor has {count} bomb under tiles {tiles}.
  other: Each floor has {count} bombs under tiles {tiles}.
beat: '{faint:You step on tile {tile} of floor {floor}...}'
safe: 'Tile {tile} {bright-green:holds}: floor {floor}, and you are at {bold:{multiplier}} ({#prize}).'
fell: '{bold bright-red:BOOM!} There was a bomb under tile {tile} of floor {floor}.'

which-tile: There is no such tile. Type `{|tiles}`.
wrong-floor: Floor {floor} is next. Type just the letter, such as `{tile}`.

height: 'Floors climbed: {climbed} of {floors}.'
path: You have stepped on {squares}.
bombs-at: Bombs on {squares}.
faces:
  covered: untrodden
  safe: firm tile
  hazard: bomb
  blast: exploded bomb

guide:
  pick: 'Pick one tile on each floor: `{|tiles}`.'
  risk: Each floor raises the prize; a bomb loses it all.
  cash-out: Type `cashout` to collect.
  prize: 'Floor {count}: {multiplier}.'

reasons:
  fell: by stepping on a bomb
  cashed-out: by cashing out
  top: by reaching the top of the tower
  limit: by reaching the top prize
