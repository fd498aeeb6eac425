pairs: It is {first} against {second}.
dealt:
  you: '{bold:Hand {handNumber}.} You lead.'
  they: '{bold:Hand {handNumber}.} {name} leads.'
laid:
  you: 'You play the {bold:{tile}}. Ends: {ends}.'
  they: '{name} plays the {bold:{tile}}. Ends: {ends}.'
drew:
  one: '{name} draws a tile.'
  other: '{name} draws {count} tiles.'
took: You draw {tiles}.
passed:
  you: 'You pass: you have no {ends}.'
  they: '{name} passes, with no {ends}.'
out:
  you: '{bold green:Domino!} You go out: {prize}.'
  they: '{bold:Domino!} {name} goes out: {prize}.'
blocked: '{bold:Blocked.} The fewest pips win: {prize}.'
tied: '{bold:Blocked} and tied: nobody scores.'
prize:
  one: '{count} point to {names}'
  other: '{count} points to {names}'
left:
  you: Your tiles are out of play.
  they: "{name}'s tiles are out of play."
left-pair:
  you: Your tiles will play themselves for your partner.
  they: "{name}'s tiles will play themselves for their partner."
titles:
  tiles: Tiles
  points: To {target}
  passed: Passed
  ends: Ends
  hand: Your tiles
end: the {on} end
ends: 'Ends: {ends}.'
no-tiles: No tile has been played yet.
chain: 'From left to right: {tiles}.'
hand: 'Your tiles: {tiles}.'
no-hand: You have no tiles.
holds:
  one: '{name} has one tile.'
  other: '{name} has {count} tiles.'
boneyard:
  one: One tile is in the boneyard.
  other: '{count} tiles are in the boneyard.'
has-passed:
  you: You have passed on {numbers}.
  they: '{name} has passed on {numbers}.'
no-passes: Nobody has passed in this hand.
side-score: '{names}, {points}'
scores: 'Score, to {target}: {scores}.'
which-end: The {tile} fits both ends. Which one?
left-end: on the {on}, at the left
right-end: on the {on}, at the right
not-held: You do not hold the {tile}. You can play `{|fitting}`.
does-not-fit: The {tile} has no {ends}. You can play `{|fitting}`.
wrong-end: The {tile} does not fit there. Type just `{tile}`.
no-such-tile: The tiles go from `0-0` to `6-6`.
automatic: 'Drawing and passing are automatic: on your turn, you have a tile that fits.'
guide:
  lay: Type a tile, such as `6-4`, or `6-4 on 6` if it fits both ends.
  automatic: Drawing and passing are automatic.
  questions: Ask `ends`, `hand`, `passes` or `chain`.
  hand: Go out, or hold the fewest pips in a block, to score your rivals' pips.
  target: The first to {target} wins.
reasons:
  points: on points
  hand-limit: at the limit of hands
