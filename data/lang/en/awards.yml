topic:
  title: Achievements
  text: Matches earn achievements, and some achievements give a title. Each day's tasks pay gems, which you spend in the shop. None of it changes a result. A match that you give up or never move in does not count, nor does a rival that fair play rules out.
help:
  achievements:
    usage: achievements [group|earned|all]
    summary: Shows your achievements, and how far you are with the rest.
    example: achievements bots
  tasks:
    usage: tasks
    summary: Shows today's tasks, which pay gems.
    example: tasks
  shop:
    usage: shop [buy <name>]
    summary: Sells titles, and entrance lines for the ring.
    example: shop buy new face
  title:
    usage: title [name|remove]
    summary: Chooses the title that your sheet and `who` show.
    example: title new face
  entrance:
    usage: entrance [name|remove]
    summary: Chooses the line with which you enter the ring.
    example: entrance whistling
earned: '{bold:Achievement earned: {name}.} {text}.'
earned-title: '{bold:Achievement earned: {name}.} {text}. It is a title too: wear it with `title`.'
lost: Without that match, you lose the achievement {name}.
summary: '{bold:Achievements: {done} of {all}.}'
group-line: '`achievements {word}`: {done} of {all}.'
groups-hint: There are also `achievements earned` and `achievements all`.
unknown-group: The groups of achievements are {words}.
groups:
  bots: bots
  general: general
  ring: ring
  board: board
  cards: cards
  dice: dice
  quick: quick
  casino: casino
  all: all
  earned: earned
done: '{green:done}'
progress: '{progress} of {goal}'
line: '{bold:{name}}, {state}. {text}.'
line-title: '{bold:{name}}, {state}. {text}. Gives a title.'
tasks-title: "{bold:Today's tasks}"
task-line: '{bold:{name}}, {state}. {text}, for {sum}.'
task-open: '{bold:{name}}, {state}. {text}, for {sum}. Try `{line}`.'
tasks-note: People and bots both count. They change at the server's midnight.
no-tasks: There are no tasks today.
task-advances: 'Task {name}: {progress} of {goal}.'
task-paid: '{bold:Task done: {name}.} You get {sum} for the `shop`.'
task-unpaid: '{bold:Task done: {name}.} It pays nothing, because another character at your address was paid for it today.'
greeting:
  one: 'You have one task left today: type `tasks`.'
  other: 'You have {count} tasks today: type `tasks`.'
next: 'Next goal: {text}. Try `{line}`.'
lines:
  fight: practice {level}
  table: '{word} bot {level}'
  seek: seek
title:
  menu: Your titles
  worn: You wear the title {name}.
  off: You wear no title.
  none: You have no titles yet. Some `achievements` give one, and the `shop` sells others.
  unknown: You do not have that title. Type `title` to see yours.
  owned: You have {name} already. Type `title` to wear it.
  for: title, {sum}
  preview: 'You would wear it like this: {player}, {name}.'
entrance:
  menu: Your entrance lines
  worn: 'You will enter the ring like this: {player} {text}'
  off: You will enter the ring with no entrance line.
  none: You have no entrance lines yet. The `shop` sells them.
  unknown: You do not have that entrance line. Type `entrance` to see yours.
  owned: You have {name} already. Type `entrance` to use it.
  for: entrance line, {sum}
  preview: 'You would enter the ring like this: {player} {text}'
  said: '{player} {text}'
  titled: '{player}, {title}, {text}'
wearing: in use
take-off: Use none
yours: already yours
buy: Buy for {sum}?
bought: You buy {name} for {sum}.
not-sold: That is not for sale. Type `shop` to see what is.
shop-title: Shop
shop-note: The `tasks` pay what is spent here. Nothing here changes a result.
sheet:
  title: 'Title: {title}.'
  rating: '{title} {rating}'
  ratings: 'Best ratings: {ratings}.'
  streak: 'Streak against people: {now}; the best, {best}.'
  crowns: 'Crowns: {crowns}.'
  achievements: 'Achievements: {done} of {all}.'
data:
  earned: 'Achievements earned: {names}.'
  bought: 'Purchases: {names}.'
  tasks: 'Tasks done today, stored with your address: {names}.'
actions:
  menu:
    label: Tasks and achievements
    line: menu achievements
  tasks:
    label: Today's tasks
    line: tasks
  achievements:
    label: Achievements
    line: achievements all
  title:
    label: Title
    line: title
  entrance:
    label: Entrance line
    line: entrance
  shop:
    label: Shop
    line: shop
achievements:
  bot-fight:
    name: First Round
    text: Finish a fight against a bot
  bot-families:
    name: Curious Soul
    text: Play bots in the ring and at board, card, dice and quick games
  bot-win:
    name: Sparks
    text: Beat a bot
  bot-ten-games:
    name: Table to Table
    text: Try 10 different games against bots
  bot-five-wins:
    name: Five Ways
    text: Beat bots at 5 different games
  bot-twenty-games:
    name: Table Hopper
    text: Try 20 different games against bots
  bot-damage:
    name: Denter
    text: Deal 2,000 damage to bots
  bot-normal:
    name: Raising the Bar
    text: Beat a normal or hard bot
  bot-streak:
    name: Short Circuit
    text: Win 3 matches in a row against bots
  bot-hard:
    name: Bane of Machines
    text: Beat a hard bot
  bot-hard-draw:
    name: Watertight
    text: Draw at tic-tac-toe with a hard bot
  first-match:
    name: Pleased to Meet You
    text: Finish a match against another person
  first-win:
    name: First Win
    text: Beat another person
  ten-wins:
    name: Good Hand
    text: Win 10 matches against people
  fifty-wins:
    name: Legend of the Palenque
    text: Win 50 matches against people
  regular:
    name: Regular
    text: Finish 100 matches against people
  streak-three:
    name: On a Roll
    text: Win 3 matches in a row against people
  streak-seven:
    name: Unstoppable
    text: Win 7 matches in a row against people
  all-rounder:
    name: All-Rounder
    text: Beat people in the ring and at board, card, dice and quick games
  crowd:
    name: Against the Field
    text: Win a match against 3 or more people
  ring-win:
    name: Baptism of Sand
    text: Win a fight against a person
  ring-ten:
    name: Ruler of the Ring
    text: Win 10 fights against people
  ring-damage:
    name: Heavy Hand
    text: Deal 5,000 damage to people
  ring-kills:
    name: Scourge of Clones
    text: Fell 20 clones of other people
  board-win:
    name: Good Move
    text: Beat a person at a board game
  board-five:
    name: Strategist
    text: Beat people at 5 different board games
  board-draw:
    name: Honours Even
    text: Draw with a person at a board game
  checkmate:
    name: Checkmate
    text: Checkmate a person at chess
  admiral:
    name: Admiral
    text: Win 3 games of battleship against people
  cards-win:
    name: Good Cards
    text: Beat a person at cards
  cards-four:
    name: Card Sharp
    text: Beat people at 4 different card games
  poker-face:
    name: Poker Face
    text: Win a game of poker against people
  spanish-deck:
    name: Spanish Deck
    text: Beat people at truco and at escoba
  dice-win:
    name: Good Roll
    text: Beat a person at dice
  dice-all:
    name: Golden Cup
    text: Beat people at 3 different dice games
  liar:
    name: Without Blinking
    text: Win 3 games of liar's dice against people
  quick-win:
    name: In a Flash
    text: Beat a person at a quick game
  quick-all:
    name: Lightning
    text: Beat people at 3 different quick games
  casino-win:
    name: The House Loses
    text: Win a round in the casino
  casino-tour:
    name: Just Looking
    text: Try 3 casino games
tasks:
  fight:
    name: Into the Ring
    text: Finish a fight
  damage:
    name: Trading Blows
    text: Deal 200 damage in the ring
  board:
    name: Two Boards
    text: Play 2 different board games
  in-a-row:
    name: In a Row
    text: Win at tic-tac-toe, four in a row or gomoku
  cards:
    name: Shuffle and Deal
    text: Play 2 different card games
  cards-win:
    name: Winning Hand
    text: Win a game of cards
  dice:
    name: Let Them Roll
    text: Finish 2 games of dice
  quick:
    name: Hurry Up
    text: Play 2 different quick games
  variety:
    name: A Bit of Everything
    text: 'Play 3 kinds of game: ring, board, cards, dice or quick'
  wins:
    name: Three Wins
    text: Win 3 matches
shop:
  new-face:
    name: New Face
  night-owl:
    name: Night Owl
  good-loser:
    name: Good Sport
  old-fox:
    name: Old Fox
  eminence:
    name: Eminence
  whistle:
    name: Whistling
    text: strolls in whistling, hands in pockets.
  bow:
    name: Bow
    text: greets the stands with a long bow.
  drums:
    name: Drums
    text: steps onto the sand to a roll of drums.
  thunder:
    name: Thunder
    text: appears with a thunderclap that hushes the stands.
task-missed: 'That does not count for the task {name}: {reasons}.'
missed:
  gave-up: a match must be played to its end
  idle: you made no move
  games: this game has already counted today
  families: this kind of game has already counted today
  asks: it asks you to "{text}"
learn: Reach level {level} to learn {skill}
too-dear: It costs {sum} and you have {held}. Earn more with `tasks`.
