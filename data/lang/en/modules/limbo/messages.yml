question: Which multiplier is your target? Such as `2` or `1.5`.
bad-target: The target goes from 1.01 to {most}, with two decimals at most. Type a number, such as `2` or `1.5`.
example: reached {#chance}% of the time
standing: Your target is {multiplier}, which is reached {#chance}% of the time.
landed: 'The result is {bold:{result}}: {verdict}.'
reached: it reaches your target of {multiplier}
missed: it falls short of your target of {multiplier}
caption: Target {bold bright-yellow:{multiplier}}
guide:
  play: 'Set a target as you bet: `limbo 100 2`.'
  result: A multiplier is drawn at random.
  pays: If it reaches your target, you are paid {bold:{multiplier}}.
  chance: That happens {#chance}% of the time.
reasons:
  landed: as the number came up
beat:
  - The number starts to climb...
  - It climbs, wavers, trembles...
