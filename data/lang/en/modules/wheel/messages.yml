standing: The wheel has {segments} segments, and its top prize is {highest}.
beat:
  - The wheel sets off at full speed...
  - 'It is slowing down: tick, tick, tick...'
  - Tick... tick...
landed: The wheel stops on {bold:{multiplier}}.

guide:
  play: Type `spin`, and collect the segment that stops under the pointer.
  weights: Some segments come up more than others. Each prize is listed with its chance.
  prize: '{bold:{multiplier}} ({#chance}%).'

reasons:
  landed: as the wheel stopped
