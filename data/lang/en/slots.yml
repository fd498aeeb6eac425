machines:
  comida:
    name: The Larder
    theme: It smells of orchards and rings like a till. It pays in food, which heals in the ring.
  armaduras:
    name: The Armoury
    theme: Its reels drop like hammers on an anvil. It pays in pieces of armour.
  minerales:
    name: The Seam
    theme: It rattles like a cart down a mine. It pays in minerals to collect.
plain:
  name: '{id}'
  theme: A machine of the house.
columns:
  word: Type
  machine: Machine
  cost: Spin
  pot: Pot
  symbol: Symbol
  cell: In each cell
  line: In each line
word: '`{id}`'
pick: Open one with `slots <name>`, as in `slots {id}`.
none: There are no machines.
unknown: No machine has that name. Type `slots` to see them.
none-open: You have no machine open. See them with `slots` and open one with `slots <name>`.
no-button: There is no button here. Type `slots` to play from where you are.
still-turning: The reels are still turning. Wait for them to stop, then spin again.
too-poor: A spin costs {cost} and you have {held}. Find another machine with `slots`, or try asking for your `allowance`.
title: '{bold yellow:{name}}'
share: '{#percent}%'
one-in: 1 in {#tries}
pays: >-
  There are {lines} lines: rows, columns and diagonals. Each one of three alike gives that item and returns {sum} from the pot, while it lasts. Nine alike also take the whole pot.
odds: >-
  A spin has {#mean} lines on average, {#percent}% of spins have one, and the pot falls once in {#tries}.
house: The house keeps {percent}% of each spin.
sign: 'Total: {bold:{total}}. Pot: {bold yellow:{pot}}.'
signboard: 'Its sign says: {sign}'
invite: Type `spin` to play for {cost}.
stands: 'A slot machine, {bold:{name}}, stands here: `press button` costs {cost}.'
statistics: |-
  {bold yellow:{name}} (`{id}`)
    Highest pot: {highest}
    Current pot: {pot}
    Total played: {total}
    Spins: {#spins}
    Last jackpot winner: {winner}
nobody: nobody yet
start: Spin {spin}. You put {cost} in {name} and the reels turn.
column: '  Column {number}: {,symbols}'
lines:
  top: the top row
  middle: the middle row
  bottom: the bottom row
  left: the left column
  centre: the centre column
  right: the right column
  falling: the falling diagonal
  rising: the rising diagonal
  all: every direction
won:
  one: '{bold green:You win {winnings}} with a line in {places}'
  other: '{bold green:You win {winnings}} with {count} lines, in {places}'
lost: No line
verdict: '{verdict}.'
spoken: '{verdict}; top, {top}; middle, {middle}; bottom, {bottom}.'
pot-short: The pot held no more than that.
after: '{balance} Total: {total}. Pot: {pot}.'
seen:
  won: '{player} presses the button and wins {winnings}. Total: {total}. Pot: {pot}.'
  lost: '{player} presses the button, with no luck. Total: {total}. Pot: {pot}.'
jackpot:
  own: '{bold yellow:Nine alike! Amid fireworks, you take the pot: {sum}.}'
  news: '{bold yellow:Fireworks! {player} takes the pot of {name}: {sum}.}'
topic:
  title: Slot machines
  text: >-
    They pay items, and each has a pot that grows with everybody's spins. They can be played from anywhere. See what you have won with `inventory`.
help:
  mgui:
    usage: mgui machines|machine <name>|stats [name]
    summary: Lists the slot machines, opens one or shows its statistics.
    example: mgui machine comida
  tragaperras:
    usage: slots [name]
    summary: Lists the machines, or opens one.
    example: slots comida
  girar:
    usage: spin
    summary: Pays for a spin of the machine that you have opened.
    example: spin
  pulsar:
    usage: press button
    summary: Pays for a spin of the machine in the room, in view of everybody.
    example: press button
case:
  played: '{bold:{name}} is a glass case, three by three, with a button on its right. The last spin floats inside:'
  idle: '{bold:{name}} is a glass case, three by three, with a button on its right. Its symbols float inside, waiting for a spin:'
  spoken: Top, {top}; middle, {middle}; bottom, {bottom}.
  invite: Type `press button` to spin for {cost}, or `slots {id}` to see what it pays.
reasons:
  no-line: with no line
  lines: with three alike in a line
  jackpot: with nine alike, which also take the pot
detail: '`slots`, for a pot and items'
