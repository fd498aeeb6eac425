dealt: The machine deals five cards. Which do you hold?
hand: 'Your cards, by position: {cards}.'
numbered: '{card} at {position}'
face-down: a card face down
makes: You have {bold:{hand}}.
paid: '{bold bright-green:It pays {multiplier}}: {#prize}.'
unpaid: No prize.
held:
  none: You change all five cards.
  all: You hold all five cards.
  some:
    one: You hold {cards}, and change the other one.
    other: You hold {cards}, and change the other {count}.
turned: Out comes {bold:{card}}.
drawn: 'You get {cards}: you have {bold:{hand}}.'

refusals:
  drawing: You have chosen, and there is only one draw. Wait to see the new cards.
  unread: It is not clear which cards you mean. Type their positions, as in `hold 1 3`, or their names, as in `hold kings`.
  position: A number alone is a position, from 1 to 5. To name cards, type `hold sevens` or `hold 7 of spades`.
  absent: None of your cards is "{typed}". Type `hand` to go over them.
  repeated: You named "{typed}" more times than you hold it. Type each position once, as in `hold 1 3`.
  vague: '"{typed}" could be card {|positions}. Type its position or its suit, or the plural for all of them.'

guide:
  hold: '`hold 1 3`, or just `13`, keeps those cards and changes the rest.'
  names: You can also type `hold kings`, `hold spades` or `discard 5`.
  ends: '`all` keeps them all; `none` changes them all.'

prizes:
  royal-flush: '{bold:{multiplier}} royal flush.'
  straight-flush: '{bold:{multiplier}} straight flush.'
  four-of-a-kind: '{bold:{multiplier}} four of a kind.'
  full-house: '{bold:{multiplier}} full house.'
  flush: '{bold:{multiplier}} flush.'
  straight: '{bold:{multiplier}} straight.'
  three-of-a-kind: '{bold:{multiplier}} three of a kind.'
  two-pair: '{bold:{multiplier}} two pair.'
  pair: '{bold:{multiplier}} pair of jacks or better.'

reasons:
  royal-flush: with a royal flush
  straight-flush: with a straight flush
  four-of-a-kind: with four of a kind
  full-house: with a full house
  flush: with a flush
  straight: with a straight
  three-of-a-kind: with three of a kind
  two-pair: with two pair
  pair: with a pair of jacks or better
  nothing: with less than a pair of jacks
