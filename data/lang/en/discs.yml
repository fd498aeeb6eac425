plays:
  you: You play {side}.
  they: '{name} plays {side}.'
