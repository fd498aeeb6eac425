stake-warning: '{yellow:Beware: a MUD client can fire by itself with a trigger, and the server cannot tell. Stake only against people you trust.}'
ready: '{bold:Round {round}.} Take aim...'
dark: The targets are dark.
signal: '{bold black on-bright-green:NOW!}'
signal-word: '{bold black on-bright-green:{word}!}'
hit:
  you:
    one: You fire in {bold:{count}} millisecond.
    other: You fire in {bold:{count}} milliseconds.
  they:
    one: '{name} fires in {bold:{count}} millisecond.'
    other: '{name} fires in {bold:{count}} milliseconds.'
early:
  you: '{bold red:FALSE START!} You fire before the signal.'
  they: '{bold red:FALSE START!} {name} fires before the signal.'
missed:
  you: You do not fire in time.
  they: '{name} does not fire in time.'

between-rounds: That round is decided. Wait for the signal of the next.
not-lit: The targets are still dark. Wait for the signal.
one-shot: There is one try a round. Wait for the next.
wrong-word: That does not fire. Type `{word}`.

caption:
  waiting: '{faint:wait}'
  steady: held steady
  hit: '{bold:{ms} ms}'
  early: '{bold red:FALSE START}'
  missed: '{faint:no shot}'

guide:
  fire: When NOW! shows, press Enter or type `now`.
  type: When a word shows, type it.
  early: Go too soon and you lose the round.
  first: The first shot takes the round.
