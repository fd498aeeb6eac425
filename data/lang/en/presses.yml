lay: lay it down
colour-later: choose the colour later
half-pot: half pot
pot: pot
bet: bet
raise: raise to
die: die showing {face}
dice:
  one: '{count} die'
  other: '{count} dice'
roll: roll
change-the-rest: change those not picked
oneself: yourself
dice-between: '{first}-{last} dice'
