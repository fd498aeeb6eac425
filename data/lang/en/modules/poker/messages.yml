cards: '{+cards}'
holding: '{cards}, {bold:{hand}}'
points: { one: '{#count} point', other: '{#count} points' }
your-cards: 'Your cards: {cards}.'
folded-cards: You folded {cards}.
you-have: You have {bold:{hand}}.
board: 'On the board: {cards}.'
no-board: There are no cards on the board.
pot: 'Pot: {#amount}.'
pot-parts:
  main: 'Main pot: {#amount}, for {names}.'
  side: 'Side pot {number}: {#amount}, for {names}.'

blinds:
  written: '{#small}/{#big}'
  spoken: '{#small} and {#big}'
  with-ante: '{blinds}, ante {#ante}'
  rose: '{bold yellow:New level: blinds {blinds}.}'
  now: Hand {number}, blinds {blinds}.
  next:
    one: '{now} Next hand they will be {next}.'
    other: '{now} In {count} hands they will be {next}.'

deal: '{bold:Hand {number}}, blinds {blinds}. {button}'
button: { you: You have the button., they: '{name} has the button.' }
dead-button: The button is on an empty seat.
move: '{move}.'
all-in: { you: '{move} and are {bold red:all-in}.', they: '{move} and is {bold red:all-in}.' }
actions:
  small-blind:
    you: You post a small blind of {#amount}
    they: '{name} posts a small blind of {#amount}'
  big-blind:
    you: You post a big blind of {#amount}
    they: '{name} posts a big blind of {#amount}'
  fold: { you: You fold, they: '{name} folds' }
  check: { you: You check, they: '{name} checks' }
  call: { you: 'You call {#amount}', they: '{name} calls {#amount}' }
  bet: { you: 'You bet {bold:{#amount}}', they: '{name} bets {bold:{#amount}}' }
  raise: { you: 'You raise to {bold:{#amount}}', they: '{name} raises to {bold:{#amount}}' }
returned:
  you:
    one: You take back {#count} point that nobody called.
    other: You take back {#count} points that nobody called.
  they:
    one: '{name} takes back {#count} point that nobody called.'
    other: '{name} takes back {#count} points that nobody called.'
street: '{bold:{street}}: {cards}. Pot: {#pot}.'
streets: { flop: Flop, turn: Turn, river: River }
shows: { you: 'You show {cards}.', they: '{name} shows {cards}.' }
pots: { only: the pot, main: the main pot, side: 'side pot {number}' }
takes:
  you: '{bold green:You take {pot}} of {#amount}.'
  they: '{bold:{name} takes {pot}} of {#amount}.'
wins:
  you: '{bold green:You win {pot}} of {#amount} with {hand}.'
  they: '{bold:{name} wins {pot}} of {#amount} with {hand}.'
best-five: '{hand} ({cards})'
split: '{bold:A tie for {pot}}, with {hand}: {shares}.'
share: { you: '{#amount} to you', they: '{#amount} to {name}' }
busted:
  you: '{red:You are out of points}, and finish in place {place}.'
  they: '{name} is out of points, and finishes in place {place}.'
left:
  you:
    one: You leave the table, and {#count} point goes out of play.
    other: You leave the table, and {#count} points go out of play.
  they:
    one: "{name}'s seat is empty, and {#count} point goes out of play."
    other: "{name}'s seat is empty, and {#count} points go out of play."

seat:
  facts: { you: 'You: {,facts}.', they: '{name}: {,facts}.' }
  button: button
  small: small blind
  big: big blind
  bet: a bet of {#amount}
  paid: plus {#amount} in the pot
  all-in: all-in
  folded: folded

choices:
  type: Type {|moves}.
  fold: '`fold`'
  check: '`check`'
  call: '`call` ({#call})'
  call-all-in: '`call` ({#call}, all that you have)'
  bet: '`bet N` ({#least} to {#most})'
  raise: '`raise to N` ({#least} to {#most})'
  all-in: '`all-in`'

# The drawing. `small` and `big` mark the blinds, in two letters.
table:
  heading: '{bold:Hand {number}}   Blinds {blinds}'
  rise: { one: '{now} {faint:(last)}', other: '{now} {faint:({count} hands)}' }
  pot: Pot {#amount}
  pots:
    one: 'Main pot: {#main}. Side pot: {#sides}.'
    other: 'Main pot: {#main}. Side pots: {#sides}.'
  board: '{cards}  {pot}'
  points: Points
  bet: Bet
  winnings: Wins
  amount: '{#amount}'
  won: +{#amount}
  small: SB
  big: BB
  actions:
    fold: folds
    check: checks
    call: calls
    bet: bets
    raise: raises
    all-in: '{bold red:all-in}'
  own: 'Your cards: {cards}'

refusals:
  wait: It is not your turn. Wait for the action to reach you.
  folded: You are no longer in this hand. Wait for the next.
  run-out: The betting is over in this hand. Wait for the cards to come.
  hand-over: The hand is over. Wait for the next deal.
  cannot-check: 'You cannot check: it costs {#call} to stay in. Type `call` or `fold`.'
  too-few-points: You have too little to raise. Type `call`, for your last {#call}, or `fold`.
  all-are-all-in: 'You cannot raise: everybody else is all-in. Type `call` ({#call}) or `fold`.'
  not-reopened: 'You cannot raise: an all-in of less than a full raise does not reopen the betting. Type `call` ({#call}) or `fold`.'
  too-much: You can only reach {#most}. Type a smaller amount or `all-in`.
  small-bet: The least bet is {#least}. Type `bet {least}` or more.
  small-raise: The least raise is to {#least} in all. Type `raise to {least}` or more.
  only-all-in: The least is {#least} and you can only reach {#most}. To put it all in, type `all-in`.
  bet-how-much: How much? Type the total, such as `bet {least}`, or `all-in`.
  raise-how-much: How much? Type the total, such as `raise to {least}`, or `all-in`.
  wrong-price: It costs {#call} to stay in. Type `call` alone, or `raise to N` to put in more.
  which-hand: Type `recap` for this hand, or `recap previous` for the one before.
  first-hand: This is the first hand. Type `recap` to go over it.

guide:
  moves: Type `check`, `call`, `bet 50`, `raise to 120`, `all-in` or `fold`.
  questions: Ask for `hand`, `pot`, `blinds`, `score` or `recap`.
  hand: The pot goes to the best five cards, from a player's two and the board's, or to whoever is left when the rest fold.
  order: 'From low to high: high card, pair, two pair, three of a kind, straight, flush, full house, four of a kind and straight flush.'
  match: Whoever gathers every point wins the match.

reasons:
  every-point: with every point on the table
  hand-limit: on points, at the limit of hands
