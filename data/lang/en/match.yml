begins: '{bold:Match {id} begins: {game}.}'
seed-hash: '{faint:Fingerprint: {digits}}'
seed: '{faint:Seed: {digits}}'
seed-hash-asked: 'SHA-256 of the seed: {digits}.'
your-turn:
  one: '{bold yellow:Your turn.} You have {count} second.'
  other: '{bold yellow:Your turn.} You have {count} seconds.'
their-turn:
  one: Waiting for {names}, with {count} second.
  other: Waiting for {names}, with {count} seconds.
no-turns: Nobody is on the clock just now.
hurry:
  one: '{yellow:{count} second left, and then a move is played for you.}'
  other: '{yellow:{count} seconds left, and then a move is played for you.}'
hurry-or-settle:
  one: '{yellow:You have {count} second left; then the round is settled as it stands.}'
  other: '{yellow:You have {count} seconds left; then the round is settled as it stands.}'
timed-out: Time runs out, and the round is settled as it stands.
you-ran-out: Your time runs out and a move is played for you.
you-are-absent: A move is played for you. Your turns will be short until you type something.
ran-out: '{name} runs out of time and a move is played for them.'
moves: 'You can play: {,moves}.'
some-moves: 'You can play: {,moves} and {more} more, which `moves` lists.'
no-moves: You have no move now. Type `turn` to see whose turn it is.
unknown-level: There are no bots of level "{typed}". Type `easy`, `normal` or `hard`.
not-a-move: That is not a move in this game. Type `moves` to see yours.
nothing-after: That question is typed with nothing after it.
no-such-question: 'This game has no such thing. You can ask: {,names}.'
really-give-up: If you give up, you lose. Give up?
playing-on: You play on.
you-give-up: You give up.
gives-up: '{name} gives up.'
out: The match goes on without you. Type `watch {id}` to follow it.
win:
  one: '{names} wins {reason}.'
  other: '{names} win {reason}.'
draw: A draw {reason}.
pays: The round pays ×{#times} {reason}.
ending: '{bold:{verdict}}'
ending-won: '{bold green:Victory! {verdict}}'
ended-elsewhere: Match {id}, in which you played, has ended.
cancelled:
  dissolved: The challenge was dissolved. It counts for nobody.
  annulled: The staff annulled the match. It counts for nobody.
  time-limit: The match passed its time limit and is cancelled. It counts for nobody.
  deserted: Only bots are left, so the match closes.
  failed: The match is cancelled because of a fault in the server. It counts for nobody.
already-over: That match is already over for you.
resumed: You are still {doing}.
paused: The match is paused after a server restart. It will go on when the missing players are back or the wait runs out.
goes-on: '{bold:The match goes on.}'
link-down: '{name} has lost their link, but stays in the match.'
link-back: '{name} is connected again.'
watching: You are watching match {id} ({game}). Type `leave` to stop.
stopped-watching: You stop watching the match.
not-found: There is no match {id}. Type `tables`, or `list` in a challenge hall, to see what is on.
finished: Match {id} is over. Type `export {id}` to get its record.
still-running: Match {id} is still being played, and its seed is still secret. Type `watch {id}` to follow it.
no-such-format: 'Match {id} cannot be exported in that format. Type `export {id}` followed by `{|names}`.'
record-secret: The record of match {id} would give away what its players never showed, so it is only for them. Type `replay {id}` to see it as a watcher.
record-too-long: The record is over {#most} bytes, the most that is sent here. Ask the staff to run `export {id}` on the console.
not-playing: You are not in a match. Type `practice` in a challenge hall to start one.
not-following: You are neither playing nor watching a match. Type `watch <id>` to follow one.
cannot-annul: 'You cannot annul that match: {name} is playing it, and does not rank below you.'
private: Match {id} is private. Once it is over you can see it with `replay {id}`.
never-annulled: Match {id} is played against the house and may be decided already. Kicking its player settles it as it stands.
annulled: Match {id} annulled.
draws:
  not-in-this-game: This game has no agreed draws. Play on, or type `resign`.
  bots-decline: A bot never accepts a draw. Play on, or type `resign`.
  already-offered: You have already offered a draw. Wait for the answer.
  you-offer: You offer a draw.
  offers: '{name} offers a draw. Answer `yes` or `no`, or play on.'
  too-soon:
    one: You have offered a draw already. You can offer again in {count} move.
    other: You have offered a draw already. You can offer again in {count} moves.
guide:
  play: '{bold:How to play}'
  win: '{bold:How to win}'
  pays: '{bold:What it pays}'
  play-in-prose: '{bold:How to play:} {+texts}'
  win-in-prose: '{bold:How to win:} {+texts}'
  pays-in-prose: '{bold:What it pays:} {+texts}'
  command: '"{words}"'
options:
  brief: Brief combat
  guide: Guide beside the board
  fingerprint: Fingerprint and seed in every match
topic:
  title: Matches
  text: >-
    In a match, just type your move. Asking costs no turn, and neither does a move that is refused. If your time runs out or your link drops, a move is played for you.
and-more: '{#more} more'
team-talk:
  heard: '{cyan:[Team]} {name}: {words}'
  own: '{cyan:[Team]} You say: {words}'
  no-team: You are not playing in a team now. To talk, use `say`.
help:
  grupo:
    usage: team <message>
    summary: Talks only to your team or your partner.
    example: team going north
  jugar:
    usage: play <move>
    summary: Makes a move; typing the move alone works too.
    example: play b2
  abandonar:
    usage: resign [yes]
    summary: Gives up; with "yes" it does not ask first.
    example: resign yes
  tablas:
    usage: draw
    summary: Offers or accepts a draw, in games that have them.
    example: draw
  ver:
    usage: watch <id|name>
    summary: Watches a match, or the one that someone is in. Its players do not hear you.
    example: watch 1
  guia:
    usage: guide [on|off]
    summary: Repeats how to play, or shows or hides the guide beside the board.
    example: guide off
  breve:
    usage: brief [on|off]
    summary: Sums up each round of a fight in one line.
    example: brief on
  tablero:
    usage: board
    summary: Shows the board or, with a screen reader, describes it.
    example: board
  fila:
    usage: row <number>
    summary: Says what is in a row.
    example: row 3
  columna:
    usage: column <letter>
    summary: Says what is in a column.
    example: column c
  casilla:
    usage: square <square>
    summary: Says what is on a square.
    example: square b2
  mano:
    usage: hand
    summary: Says which cards or dice you hold.
    example: hand
  jugadas:
    usage: moves
    summary: Lists the moves that you can make.
    example: moves
  ultima:
    usage: last
    summary: Repeats the last move.
    example: last
  turno:
    usage: turn
    summary: Says whose turn it is and how long they have.
    example: turn
  marcador:
    usage: score
    summary: Says how the match stands.
    example: score
  huella:
    usage: fingerprint
    summary: Gives the hash of the seed that decides the match's luck.
    details: Once the match is over it gives the seed too. If its SHA-256 is this fingerprint, nobody changed it on the way. `settings fingerprint on` shows both always.
    example: fingerprint
  exportar:
    usage: export <id> [format]
    summary: Gives the record of a finished match.
    details: Save it to a file and check it with `palenque verify <file>`. Some games also have a format of their own, such as `pgn` for chess.
    example: export 1
  anular:
    usage: annul <id>
    summary: Cancels a running match, or takes back a finished one's points, rating and record.
    example: annul 7
  deshacer:
    usage: undo
    summary: Asks to take your last move back, or lets your rival do so.
    details: It works in board games without chance or secrets, against a bot or at an unrated table with no stake. A bot always agrees.
    example: undo
  espectadores:
    usage: watchers
    summary: Says who is watching the match.
    example: watchers
  comentar:
    usage: comment <message>
    summary: Talks only to those who watch the same match as you.
    example: comment what a move
cannot-show: '{red:A fault in the server kept this from being shown.} The match goes on.'
ended-meanwhile: Match {id} ({game}) ended.
clock:
  face: '{name} {time}'
  prompt: '[{,clocks}]'
  your-turn: '{bold yellow:Your turn.} Clocks: {,clocks}.'
  their-turn: '{name} to move. Clocks: {,clocks}.'
  hurry:
    one: '{yellow:You have {count} second left on your clock.}'
    other: '{yellow:You have {count} seconds left on your clock.}'
  your-flag: You run out of time.
  flag: '{name} runs out of time.'
takebacks:
  not-in-this-game: Moves cannot be taken back in this game, only in board games without chance or secrets.
  not-here: Moves cannot be taken back in this match. They can against a bot, or at an unrated table with no stake.
  no-move: You have no move to take back.
  too-many:
    one: A match allows only {count} takeback.
    other: A match allows only {count} takebacks.
  already-asked: You have already asked for a takeback. Wait for the answer.
  too-soon:
    one: You already asked for a takeback. You can ask again in {count} move.
    other: You already asked for a takeback. You can ask again in {count} moves.
  you-ask: You ask {name} to let you take your last move back.
  asks:
    one: '{name} asks to take their last move back. Answer `yes` or `no`, or play on.'
    other: '{name} asks to take the last {count} moves back. Answer `yes` or `no`, or play on.'
  done:
    one: The last move is taken back, and {name} moves again.
    other: The last {count} moves are taken back, and {name} moves again.
how-to-check: '{faint:Chance is already fixed: check it with `fingerprint`.}'
seed-asked: |-
  Seed: {digits}.
  Type `export {id}` for the record.
your-move: '{bold yellow:Your turn.}'
plays-nothing: '{name} is not in a match. Type `tables` to see those there are.'
rematch: A rematch begins for {names}. Type `watch {id}` to watch it.
watchers:
  heard: '{cyan:[Watchers]} {name}: {words}'
  own: '{cyan:[Watchers]} You say: {words}'
  none: Nobody is watching this match.
  list:
    one: '{names} is watching.'
    other: '{names} are watching.'
  only: Only watchers comment. Type `watch <name>` to watch a match, or talk with `say`.
levels:
  facil:
    word: easy
    name: Easy
  normal:
    word: normal
    name: Normal
  dificil:
    word: hard
    name: Hard
