dealt: '{round}: two cards are dealt face down.'
peeked: Each player looks at their card…
face-down: Both cards are face down.
holds:
  you: You have {bold:{card}}.
  they: '{name} has {bold:{card}}.'
no-rounds: No round has finished yet.

guide:
  no-moves: 'There is nothing to type: the cards turn by themselves.'
  order: You see yours first, and then your rival's.
  higher: The higher card takes the round. Aces are high and suits do not count.
