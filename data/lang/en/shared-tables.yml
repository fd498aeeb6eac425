doing: at the {game} table
begins: '{bold:Throw {id}: {game}, for {currency}.}'
hash: '{faint:Seed hash: {digits}}'
sign: Throw {id}, {currency}
detail: '`{word}`, shared table, RTP {rtp}'
phase:
  open: 'Place your bets: `bet {amount} {bet}`, and then `ready`.'
  closed: '{bold:No more bets!}'
  void: There was no throw.
betting:
  one: Betting closes in {count} second.
  other: Betting closes in {count} seconds.
chip: '{#amount} on {bet}'
chip-of: Chip of {#amount}
row: '{name}: {chips}'
more: 'and {count} more: `chips`'
laid:
  you: You put {chips}.
  they: '{name} puts {chips}.'
lifted:
  you: You take your chips back.
  they: '{name} takes their chips back.'
ready:
  you: You are ready.
  they: '{name} is ready.'
has:
  you: You have {chips}.
  they: '{name} has {chips}.'
bare: There are no chips on the table.
in-all: In all there is {#amount} on the table.
history: 'The last results, newest first: {results}.'
no-history: This table has no results yet.
left: You leave the table.
next-soon: The next throw is about to begin.
too-late: 'No more bets: betting has closed. Wait for the next throw.'
already-ready: You have already said that you are ready. Wait for the next throw.
no-chips: You have no chips on the table. Lay some with `bet`.
too-many-chips: You can lay up to {most} chips on a throw. Take them back with `lift`, or type `ready`.
too-many-changes: You have changed your bet too many times. Wait for the next throw.
how-to-bet: It takes an amount and a bet. Type, for example, `bet {amount} {bet}`.
nothing-to-repeat: You have not played a throw at this table yet. Lay chips with `bet`.
full: The table is full. Try at the next throw.
sit-first: Here bets are laid at the table. Type `{word}` to sit down, and then `bet`.
returned: 'Throw {id} was never made, and you got your chips back: {sum}.'
settled-meanwhile: 'Your chips played in throw {id}:'
verdict:
  win: '{bold green:YOU WON} {net}: you laid {#staked} and collect {#paid}.'
  draw: '{bold:EVEN}: you get back what you laid, {#paid}.'
  loss: '{bold red:YOU LOST} {net}: you laid {#staked} and collect {#paid}.'
  watched: You had no chips on this throw.
  no-throw: There is no throw, and you leave the table.
data:
  one: You have bet on {#count} throw at shared tables.
  other: You have bet on {#count} throws at shared tables.
guide:
  lay: Lay chips with `bet {amount} {bet}`.
  verbs: Then `ready`, `lift` or `repeat`.
page:
  title: '{bold:{game}}, at a shared table. RTP of the best bet: {rtp}. Sit down with `{word}`.'
  verbs: '`ready` brings the throw forward, `lift` takes your chips back and `repeat` lays your last ones. `chips` says who bets on what, and `score` the last results.'
help:
  usage: <table> [currency|leave]
  summary: Seats you at a shared casino table, with one throw for everyone.
  example: live-roulette
own-row: 'You: {chips}'
own-total:
  one: 'You: {count} chip of {#amount}'
  other: 'You: {count} chips, total {#amount}'
plaque:
  win: YOU WON {net}
  draw: TIE
  loss: YOU LOST {net}
