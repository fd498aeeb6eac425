which-target: Where do you cash out? A multiplier, such as `2`, or `manual`.
bad-target: The automatic cash-out goes from 1.01 to {ceiling}, with two decimals at most. Type a number, such as `2` or `1.5`, or `manual`.

opened: The rocket takes off in {time}. Have `cashout` typed, and press Enter when you want to collect.
launched: '{bold:Lift-off!}'
height: '{bold:{multiplier}}'
prize: '{#prize}'
dud: '{bold bright-red:BOOM!} The rocket blows up on take-off.'
crashed: '{bold bright-red:BOOM!} The rocket blows up at {bold:{multiplier}}.'
called-off: You cash out before take-off.
cashed-out: You cash out at {bold:{multiplier}}
target: Automatic cash-out at {bold:{multiplier}}
ceiling: '{bold bright-yellow:The rocket goes all the way!} You cash out at {bold:{multiplier}}.'
would-crash: '{told}; the rocket would have blown up at {multiplier}.'
would-last: '{told}; the rocket would have gone all the way, to {multiplier}.'

on-the-pad: The rocket has not taken off yet.
flying: The rocket is past {multiplier}, which is worth {#prize}.
will-cash-out: Automatic cash-out at {multiplier}, for {#prize}.

caption:
  worth: '{bold bright-green:{multiplier}} = {bold:{#prize}}'
  crashed: '{bright-red:Blown up at {multiplier}}'
  target: 'Automatic: {multiplier} = {#prize}'

guide:
  climb: The multiplier rises until the rocket blows up.
  cash-out: Type `cashout` first, or lose it all.
  target: 'With `crash 100 2` you cash out automatically at ×2.'
  pays: 'You are paid the multiplier of that instant. It reaches:'
  chance: '{multiplier}, {#chance}%.'

reasons:
  crashed: when the rocket blew up
  cashed-out: by cashing out in time
  called-off: by cashing out before take-off
  target: with the automatic cash-out
  ceiling: by going all the way
