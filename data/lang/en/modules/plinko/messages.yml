question: At what risk do you play?
no-such-risk: There is no such risk. Type `low`, `medium` or `high`.
range: from {lowest} to {highest}
risk: 'Risk: {bold:{risk}}'
risks:
  bajo: low
  medio: medium
  alto: high

standing: You are playing at {risk} risk, on a board with {rows} rows of pegs.
landed: The ball lands in slot {slot}, which pays {bold:{multiplier}}.

guide:
  play: Type `drop`. The ball bounces left or right at each of the {rows} rows.
  slots: The slots run from A, at the edges, to G, in the centre.
  prize: '{name} {bold:{multiplier}} ({#chance}%).'

reasons:
  landed: as the ball landed
