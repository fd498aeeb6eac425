symbols:
  cherry: cherry
  lemon: lemon
  plum: plum
  bell: bell
  bar: bar
  seven: seven
  wild: wild
  blank: blank
lever: Lever
standing: Three reels and one line, which pays up to {highest}.
turning: The reels spin...
stopped: Reel {reel} stops on {bold:{symbol}}...
landed: 'The line is {symbols}: {verdict}.'
pays: it pays {bold:{multiplier}}
nothing: no prize
guide:
  play: Type `spin`.
  runs: Two or three alike in a row pay, from the left.
  wild: The wild stands for any symbol.
  pays: 'Times the stake, for two and for three:'
  prize: '{symbol}: {#two} and {bold:{#three}}.'
reasons:
  landed: as the reels stopped
button: spin
