opened: Each spin doubles what you hold {#chance}% of the time; otherwise you are left with nothing.
beat:
  - '{faint:The needle spins: double, nothing, double, nothing...}'
  - '{faint:It slows: double... nothing...}'
  - '{faint:And it stops on...}'
safe: '{bold bright-green:DOUBLE!} After spin {spin} you hold {bold:{#prize}} ({multiplier}).'
fell: '{bold bright-red:NOTHING!} Spin {spin} takes it all.'

amount: '{#amount}'
progress: 'Spins won: {won} of {count}.'

guide:
  spin: 'Type `spin`: your items are doubled or lost.'
  cash-out: Type `cashout` to take them.
  prize: { one: '{count} spin: {multiplier}.', other: '{count} spins: {multiplier}.' }

reasons:
  fell: by losing the spin
  cashed-out: by cashing out
  top: by winning every spin
  limit: by reaching the top prize
