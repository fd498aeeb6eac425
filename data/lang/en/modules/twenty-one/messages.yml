dealt: Each player gets one private card and one face up.
hides: 'You have {secret} in private and {cards} face up: {bold:{total}} in all.'
shows: '{name} has a private card and {cards}: {total} showing.'
holds:
  you: 'You have {cards}: {bold:{total}} in all.'
  they: '{name} has {cards}: {bold:{total}} in all.'
hits:
  you: 'You hit and get {bold:{card}}: {bold:{total}} in all.'
  they: '{name} hits and gets {bold:{card}}: {total} showing.'
stands:
  you: You stand on {bold:{total}}.
  they: '{name} stands.'
has-stood:
  you: You have stood.
  they: '{name} has stood.'
busts:
  you: '{bold red:You go over {target}!}'
  they: '{bold:{name} goes over {target}!}'
shown: The cards are turned.

already-stood: You have already stood. Wait for the cards to be turned.

caption:
  playing: '{bold:{name}}: {total}'
  stood: '{bold:{name}}: {total}, {yellow:stands}'
  bust: '{bold:{name}}: {total}, {bold red:bust}'
  whole: '{bold:{total}}'
  partial: '? + {total}'

guide:
  moves: Type `hit` for another card, or `stand`.
  secret: Your rival cannot see your first card.
  values: Court cards count 10, and an ace 11 or 1.
  closest: Get closer to 21 than your rival.
  bust: Go over and you lose at once.
  two-cards: A two-card 21 beats any other.

reasons:
  bust: as their rival goes over 21
  higher-total: by getting closer to 21
  two-card-21: with a two-card 21
  same-total: on the same total
