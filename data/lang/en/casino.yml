doing: playing {game} at the casino
percent: '{#value}%'
begins: '{bold:Round {id}: {game}.} You stake {stake}. RTP: {rtp}.'
blocked: Leave the game with `{word} leave` first.
not-playing: You are not in a round of that game. Type `casino` to see the games.
unknown-game: The casino has no game of that name. Type `casino` to see them.
disabled: '{game} is disabled for now. Type `casino` to see the other games.'
all-closed: Every casino game is disabled. Type `games` to see the table games.
no-currency: You have no currency that you may stake. Type `balance` to see your purse.
ask-stake: You have {held}. How much do you stake? (at least {#least}, or `cancel`)
only-a-stake: This game only needs an amount. Type, for example, `{word} 100`.
stake-too-low: The smallest stake is {#least}. Type a larger amount.
stake-too-high: The largest stake is {#most}. Type a smaller amount.
too-soon: You have only just bet. Wait {wait} and try again.
cannot-raise: That move costs {needed} more, which you do not have. The round goes on; type `moves` to choose another.
settled-meanwhile: 'Your casino round {id} was settled as you left it:'
refunded-meanwhile: Your casino round {id} was cancelled when the server restarted, and you got back your stake of {sum}.
catalogue:
  title: Casino
  detail: '`{word}`, RTP {rtp}'
  hint: Choose a game, or bet straight away with its command and an amount.
croupier:
  greeting: 'The croupier smooths the baize. "Place your bets. What will it be?"'
  whom: Only the croupier answers to that, with `talk croupier`. For anyone else, use `say` or `tell`.
  elsewhere: There is no croupier here. Type `go {room}` to find one, or `casino` to play from here.
  look: A black waistcoat, a bow tie and hands that never rest. He has seen fortunes won and lost without raising an eyebrow. Type `talk croupier` to play.
items:
  none: This game is played for an item, and you carry none. They are won at the `slots`.
  unknown: This game is played for an item, and I do not know that one. See yours with `inventory`.
  not-enough: You want to stake {needed} and have {#held}. See what you carry with `inventory`.
  which: Which item do you stake?
  how-many: You have {held}. How many do you stake? (or `cancel`)
frame:
  title: '{bold bright-yellow:{game}}'
  stake: '{stake} · RTP {rtp}'
plaque:
  win: YOU WON {net} ({multiplier})
  draw: TIE
  loss: YOU LOST {lost}
verdict:
  win: '{bold green:YOU WON} {net} {reason}: you collect {paid} ({multiplier}).'
  draw: '{bold:TIE} {reason}: you get {paid} back.'
  loss: '{bold red:YOU LOST} {lost} {reason}.'
  partial-loss: '{bold red:YOU LOST} {lost} {reason}: you get {#back} of {#staked} back ({multiplier}).'
again:
  title: Another round?
  offer: Another round? Type `again` ({stake}), `change bet` or `leave`.
  confirm: The round is over. Stake {stake} on another?
  too-late: The round is over. Type `again` if you want to play another.
  words: { again: again, change: change bet, leave: leave }
limit:
  none: You have no loss limit. You can set a daily one with `limit 500`.
  is: Your loss limit is {limit} a day. Today's losses come to {#lost}.
  will-rise: It rises to {limit} in {wait}, when the day changes.
  will-end: It goes away in {wait}, when the day changes.
  would-pass: That could pass your loss limit of {limit} a day. Today you may risk at most {#left} more.
  reached: You have reached your loss limit of {limit} a day. You can bet again in {wait}.
seed:
  promise: 'The seed of your next round is already fixed. This is its SHA-256 hash:'
  phrase: 'It will be mixed with your phrase: {phrase}'
  no-phrase: Type `seed <phrase>` to mix a phrase of your own into it.
  too-long: A phrase may have up to {most} characters. Type a shorter one.
stats:
  game: Game
  rounds: Rounds
  took: Took
  paid: Paid
  return: Return
  none: No round has ended yet.
page:
  title: '{bold:{game}}, against the house. RTP: {rtp}.'
  money: Type `{word} 100` to bet, and `{word} leave` to settle the round.
  item: Type `{word}` to stake an item, and `{word} leave` to settle the round.
topic:
  title: Casino
  text: >-
    You play against the house from anywhere, in a private booth. The RTP is the share of what is staked that comes back in the long run, and a multiplier includes the stake. If you leave, let time run out or lose your link, the round is settled as it stands.
help:
  casino:
    usage: casino
    summary: Lists the casino's games for you to choose one.
    example: casino
  game:
    usage: <game> [amount] [option]
    summary: Bets on a casino game; whatever is missing is asked.
    details: '`<game> leave` settles the round as it stands.'
    example: mines 100 3
  hablar:
    usage: talk croupier
    summary: Asks the casino's croupier to show you the games.
    example: talk croupier
  limite:
    usage: limit [amount|off] [currency]
    summary: Sets how much you may lose in a day at the casino and the slot machines.
    details: Lowering it works at once. Raising or removing it waits for the next day, in the server's time.
    example: limit 500
  semilla:
    usage: seed [phrase|off]
    summary: Gives the hash of your next round's seed, and mixes a phrase into it.
    details: The seed is shown when the round ends. Check it with `export <id>` and `palenque verify`. The phrase can be read in the record.
    example: seed four-leaf clover
  casinoadmin:
    usage: casinoadmin reload|stats
    summary: Reloads the configuration, or shows what each game took and paid.
    example: casinoadmin stats
at-least: from {rtp}
ask-option: '{question} (or `cancel`)'
