name: Palenque
rooms:
  sala:
    name: Challenge Hall
    article: the
    description: |-
      A stone hall with a floor of sand. The banners of those who won here hang from the beams, and there is still room for yours.
      Type `practice` to fight now, `organize` to issue a challenge or `list` to see those on offer.
    things:
      arena: It is raked every morning, and full of footprints again every night.
      vigas: Beams of blackened oak, from wall to wall. They bear the roof and the banners.
  sala2:
    name: Upper Hall
    article: the
    description: |-
      A loft of worn boards, away from the shouting below. Scores that need no audience are settled here.
      It has challenges of its own: type `list`, `organize` or `practice`.
    things:
      tablas: They creak at every step. The sand below shows through the cracks.
  plaza:
    name: Town Square
    article: the
    description: |-
      A fountain murmurs among arcades and orange trees. Everyone passes through, and every victory grows a little with each telling.
      Type `say hello` to talk, or `who` to see who is about.
    things:
      fuente: Four bronze spouts and a mossy basin. The coins at the bottom were left by people on their way to the casino.
      soportales: They shade the gossips. Challenges are chalked on the columns.
      naranjos: They smell of blossom. The oranges are bitter, as everyone finds out once.
  taberna:
    name: Rooster Tavern
    article: the
    description: |-
      It smells of wood smoke and stew. The oak tables bear the notches of a thousand games, and someone is always ready to add another.
      Type `games` to see what is played, or `tables` to see who wants a rival.
    things:
      mesas: Solid oak, with a notch for every game won. Type `tables` to see who wants a rival.
      guiso: The pot has been on the fire since the tavern opened. Nobody asks what is in it.
      gallo: It is made of tin and presides over the bar. It lost half its comb in a bet.
  casino:
    name: Casino
    article: the
    description: |-
      Brass lamps shine on green baize and on the curtains of the booths. At the back, a croupier counts chips.
      Type `talk croupier` or `casino` to play against the house.
    things:
      lamparas: They give the same golden light by day and by night. There are no clocks here.
      tapetes: Green cloth, worn where elbows rest. Type `casino` to pick a game.
      reservados: Behind each velvet curtain is a table for one. Nobody sees what you win or lose.
      fichas: They are stacked by colour, nearly all on the side of the house.
  juegos:
    name: Games Yard
    article: the
    description: |-
      A yard of paper lanterns and striped awnings. The ground is worn by people coming back with one last coin.
      Type `slots` to see every machine.
    things:
      farolillos: They are made of coloured paper, and tremble whenever a pot is won.
      toldos: Red and white stripes, faded by the sun.
      suelo: Feet have worn a groove that leads straight to the machine. Not one coin is left.
with-article: '{article} {name}'
without-article: the {name}
directions:
  norte: '`north`'
  sur: '`south`'
  este: '`east`'
  oeste: '`west`'
  noreste: '`northeast`'
  noroeste: '`northwest`'
  sureste: '`southeast`'
  suroeste: '`southwest`'
  arriba: '`up`'
  abajo: '`down`'
title: '{bold yellow:{name}}'
exit: '{direction} ({name})'
exits: 'Exits: {ways}.'
no-exits: There are no exits. Type `go` to pick somewhere.
present: 'Here: {names}.'
crowd:
  one: 'Here: {,names} and {count} other.'
  other: 'Here: {,names} and {#count} others.'
first-steps: Type `help` to take your first steps, or `seek` to find a rival.
logs-in: '{name} enters the game.'
logs-out: '{name} leaves the game.'
walks-off: '{name} goes {towards}.'
goes-off: '{name} leaves for {room}.'
arrives: '{name} arrives from {room}.'
appears: '{name} arrives.'
comes-back: '{name} is in {room} again.'
back-in: You are back in the {bold:{room}}.
room-gone: The place where you were has vanished.
no-way: There is no exit leading {towards}. {exits}
beyond: Looking {towards}, you see the {room}.
not-here: '{name} is not here. Type `sheet {name}` to see their sheet.'
nothing-like-that: You see nothing like that here. Type `look` alone, or with a name, a thing or a direction.
places: '{bold:Places.} Type `go <place>`:'
place-here: '{name} (you are here)'
already-there: You are already in {room}.
which-place: That could be {|places}. Type a few more letters.
no-such-place: There is no such place. Type `go` to see them all.
place-typo: There is no such place. Did you mean `go {place}`?
in-room: in {room}
link-down: '{doing}, disconnected'
status: '{bold:{name}}, you are {where}.'
offer-to-disconnect: You are not in a match. Do you want to disconnect?
sheet:
  rank: 'Rank: {rank}.'
  age: Came to Palenque {age} ago.
  online: Now {where}.
  offline: Not in the game now.
who:
  count:
    one: 'There is {count} person in the game:'
    other: 'There are {#count} people in the game:'
  name: Name
  where: Where
  ranked: '{name} ({rank})'
  more:
    one: '{count} name is left out. Type `who <letters>` to see those that start with them.'
    other: '{#count} names are left out. Type `who <letters>` to see those that start with them.'
  nobody: Nobody in the game has a name that starts like that. Type `who` to see who is here.
  titled: '{name}, {title}'
commands:
  look:
    usage: look [name|thing|direction]
    summary: Describes the room, someone or something in it, or what lies past an exit.
    details: In a match, it shows how things stand.
    example: look south
  walk:
    usage: north|south|east|west|northeast|northwest|southeast|southwest|up|down
    summary: Walks through that exit. So do `south`, `east`, `up`...
    details: The short forms are `n`, `s`, `e`, `w`, `ne`, `nw`, `se`, `sw`, `u` and `d`. Type `look` to see the exits.
    example: south
  go:
    usage: go [place]
    summary: Takes you to a place in town. Alone, it lists them.
    example: go plaza
  who:
    usage: who [letters]
    summary: Says who is in the game, and where.
    details: With some letters, it shows only the names that start with them.
    example: who
  sheet:
    usage: sheet [name]
    summary: Shows your sheet or any character's.
    details: They need not be in the game.
    example: sheet Ana
  status:
    usage: status
    summary: Says where you are and what you have in hand.
    example: status
  leave:
    usage: leave
    summary: Leaves whatever you are playing or watching.
    details: If you are in nothing, it asks whether you want to disconnect.
    example: leave
  disconnect:
    usage: disconnect
    summary: Closes the connection. Your character is saved.
    details: In a match you keep your place while it lasts, but the clock keeps running.
    example: disconnect
thing-elsewhere: That is not here but in {room}. Type `go {id}`.
