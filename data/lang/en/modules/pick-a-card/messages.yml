dealt:
  one: 'Each player gets {count} card. The pile opens on {bold:{card}}.'
  other: 'Each player gets {count} cards. The pile opens on {bold:{card}}.'
plays:
  you: You play {bold:{card}}.
  they: '{name} plays {bold:{card}}.'
plays-to-one:
  you: You play {bold:{card}} and {bold yellow:have one card left!}
  they: '{name} plays {bold:{card}} and {bold yellow:has one card left!}'
calls:
  you: You call {bold:{colour}}.
  they: '{name} calls {bold:{colour}}.'
drew:
  you: You draw {bold:{cards}}.
  they: '{name} draws a card.'
punished:
  you: You draw {bold:{cards}}, and lose your turn.
  they:
    one: '{name} draws {count} card and loses the turn.'
    other: '{name} draws {count} cards and loses the turn.'
nothing-to-draw:
  you: There is nothing left to draw, and you lose your turn.
  they: There is nothing left to draw, and {name} loses the turn.
passed:
  you: You pass.
  they: '{name} passes.'
skipped:
  you: You lose your turn.
  they: '{name} loses the turn.'
reversed: Play changes direction.
reshuffled: The discards are shuffled into the deck.
left: "{name}'s cards go back to the deck."

top: 'On the pile: {card}.'
top-wild: 'On the pile: {card}, with {colour} called.'
hand:
  one: 'You have {count} card: {cards}.'
  other: 'You have {count} cards: {cards}.'
no-hand: You have no cards.
counts: 'Cards, in order of play: {,players}.'
count: '{name} {count}'
can-play: You can play `{|cards}`.
must-draw: 'None of your cards fits: type `draw`.'
drawn-fits: 'It fits: type `{cards}` to play it, or `pass`.'
drawn-no-fit: It does not fit.
which-colour: Which colour do you call? Type `red`, `yellow`, `green` or `blue`.
which-card: Which card do you play?
no-shout: 'No need to call it: the table says when you have one card left. To play a 1, type `1`.'

refusals:
  not-held: You have no {card}. Type `hand` to go over your cards.
  none-held: None of your cards is {what}. Type `hand` to go over them.
  no-fit: 'Your {card} does not fit: it takes {fitting}. Play another card or type `draw`.'
  only-drawn: After drawing you may only play the card you drew, if it fits. Otherwise type `pass`.
  call-first: 'Your wild needs a colour: type `red`, `yellow`, `green` or `blue`.'
  no-wild: A colour is only called with a wild, as in `wild red`.
  already-drew: You draw only one card a turn. Play it if it fits, or type `pass`.
  draw-first: You must draw before you pass. Type `draw`.

table:
  deck: 'Deck: {count}'
  colour: 'Colour:'
  no-colour: to be called
  hand: 'Your hand:'
  last-card: '{bold yellow:last card!}'

guide:
  match: Play a card of the same colour, number or sign, such as `red 5` or `blue skip`.
  wild: 'Wilds always fit: `wild green`, `+4 red`.'
  draw: Otherwise type `draw`.
  empty: Be the first to have no cards.
  actions: A skip takes the next player's turn, and a reverse changes direction.
  penalties: After +2 or +4, the next player draws and loses the turn.

reasons:
  empty-hand: by playing their last card
  turn-limit: at the turn limit
