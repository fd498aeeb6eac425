plays:
  you: Juegas con las {side}.
  they: '{name} juega con las {side}.'
