dealt: The dealer shuffles and deals.
dealt-and-peeks: The dealer deals, and checks the hidden card for blackjack...
hand: 'You hold {cards}: {bold:{total}}.'
split-hand: 'Hand {number} holds {cards}: {bold:{total}}.'
now-playing: You are playing hand {number}, with {bold:{total}}.
bust: '{bold red:You go over {target}!}'
both-results: Hand 1 {first} and hand 2 {second}.

total:
  hard: '{total}'
  soft: '{low} or {total}'
  blackjack: blackjack

moved:
  hit: 'You hit and get {bold:{card}}: {bold:{total}}.'
  stand: You stand on {bold:{total}}.
  stand-both: You stand on both hands.
  double: 'You double to {#stake} and get {bold:{card}}: {bold:{total}}.'
  split: You split the pair, with {#stake} on each hand.

dealer:
  no-blackjack: The dealer has no blackjack.
  hides: The dealer has {cards} and a hidden card.
  holds: 'The dealer has {cards}: {bold:{total}}.'
  busts-with: 'The dealer has {cards}: bust with {bold:{total}}.'
  turns: 'The dealer turns over {bold:{card}}: {bold:{total}}.'
  draws: 'The dealer draws {bold:{card}}: {bold:{total}}.'
  busts: 'The dealer draws {bold:{card}}: {bold green:bust with {total}!}'

results:
  blackjack: is a blackjack
  win: wins
  push: ties
  lose: loses
  bust: is bust

# Under a split hand there is room for 15 columns.
table:
  dealer:
    hidden: '{bold:Dealer}: {total} + ?'
    shown: '{bold:Dealer}: {bold:{total}}'
    bust: '{bold:Dealer}: {bold:{total}}, bust'
  hand: '{bold:Your hand}: {bold bright-yellow:{total}}'
  split-hand: '{bold:No. {number}}: {bold bright-yellow:{total}}'
  doubled: '{yellow:Doubled: {#stake}}'
  status:
    playing: '{bold cyan:In play}'
    waiting: Waiting
    stood: Standing
    blackjack: '{bold green:Blackjack}'
    win: '{bold green:Wins}'
    push: '{yellow:Ties}'
    lose: '{red:Loses}'
    bust: '{red:Bust}'

refusals:
  peeking: The dealer is checking the hidden card. Wait a moment and repeat your move.
  revealing: Your turn is over. Wait to see the dealer's cards.
  late-double: You can only double on two cards. Type `hit` or `stand`.
  no-pair: You can only split your first two cards, if they are worth the same. Type `hit` or `stand`.
  second-split: You can only split once a round. Type `hit` or `stand`.
  one-hand: You have only one hand in play. Type `stand`.

guide:
  moves: Get close to 21 without going over, with `hit` and `stand`.
  double: '`double`: a second stake and just one more card.'
  split: '`split` a pair: a second stake and two hands.'
  values: Face cards count 10, and an ace 11 or 1.
  win: Beating the dealer pays 1:1.
  blackjack: A blackjack (21 on the deal) pays {odds}.
  push: A tie returns the stake.
  dealer: The dealer stands on any {stands}.

reasons:
  blackjack: with a blackjack
  win: by beating the dealer's total
  dealer-bust: as the dealer goes bust
  push: by matching the dealer's total
  lose: by falling short of the dealer's total
  dealer-blackjack: to the dealer's blackjack
  bust: by going over 21
  both-hands: over both hands
