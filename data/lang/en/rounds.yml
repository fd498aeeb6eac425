title: '{bold:Round {round}}'
wins: '{name} {count}'
score: 'Score: {,scores}.'
tied: '{yellow:The round is tied.}'
taken:
  you: '{bold green:You take the round!} {score}'
  they: '{bold:{name} takes the round.} {score}'
goal:
  one: The first to take {count} round wins.
  other: The first to take {count} rounds wins.
limit: If nobody has after {count}, it is a draw.
