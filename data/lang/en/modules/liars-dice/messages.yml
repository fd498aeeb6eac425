rolled: 'The cups are shaken: {inPlay} dice are in play.'
cup: 'Your dice: {dice}.'
no-cup: You have no dice in this match.
bids:
  you: You bid {bold:{bid}}.
  they: '{name} bids {bold:{bid}}.'
no-bids: Nobody has bid in this round.
calls:
  you: '{bold bright-red:Liar!} You doubt the bid of {bid}.'
  they: '{bold bright-red:Liar!} {name} doubts the bid of {bid}.'
shows:
  you: You had {dice}.
  they: '{name} had {dice}.'
'true': 'It was true: the cups hold {bold:{found}}. {loss}'
'false': 'It was a lie: the cups hold {bold:{found}}. {loss}'
loses:
  you: You lose a die and have {count} left.
  they: '{name} loses a die and has {count} left.'
loses-last:
  you: You lose your last die and are out.
  they: '{name} loses their last die and is out.'
left:
  you: You leave the match and take your dice.
  they: '{name} leaves the match and takes their dice.'
has: '{name} {count}'
counts: 'Dice: {,each}; {inPlay} in all.'

table:
  out: '{faint:out}'
  in-play: 'Dice in play: {inPlay}'
  in-play-wild: 'Dice in play: {inPlay} (ones are wild)'
  bid: 'Bid: {bid}'
  no-bid: 'Bid: none'
  found: 'Bid: {bid}. Found: {bold:{found}}.'

which-bid: A bid is a count and a face from 1 to 6. For three fives, type `bid 3 5`.
no-such-count: There are {inPlay} dice in play. Bid a count from 1 to {inPlay}, or type `liar`.
too-low: 'You must beat {bid}: more dice, or as many of a higher face. The least is `bid {count} {face}`.'
no-raise: There is no higher bid. Type `liar`.
no-bid-yet: There is no bid to doubt yet. Open with one, such as `bid 1 4`.
cups-lifted: The cups are lifted. Wait for the next round.

guide:
  bid: '`bid 3 5`, or `3 5`: the table holds at least three fives.'
  raise: Raise the count, or just the face.
  call: If you doubt it, `liar`.
  loser: '`liar` lifts every cup, and whoever was wrong loses a die.'
  last: The last player with dice wins.
  wild: Ones count as any face.

reasons:
  last-with-dice: as the last with dice
