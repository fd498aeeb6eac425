try-practice: '{bold:First time here?} Type `practice` to fight a bot right now.'
go-to-hall: That is done in a challenge hall. Type `go {room}` ({hall}).
no-halls: No challenge hall is open to you. Type `help` to see what else there is.
reserved: You have no permission to use this hall. Type `go` to look for another.
elsewhere: 'Challenge {id} belongs to another hall: {hall}. Type `go {room}`.'
empty: There are no challenges in this hall. Make one with `organize`, or type `practice`.
not-an-id: '"{typed}" is not the number of a challenge. Type `list` to see them.'
not-found: There is no challenge {id}, or it is over. Type `list` to see those there are.
not-started: Challenge {id} has not started yet. Type `details {id}` to see how it stands.
no-types: There is no type of challenge that you may organise. Type `list` to see other people's.
full: This hall is at its limit of challenges, {#most}. Join one with `signup`, or go to another hall.
already-organising: You already organise challenge {id} in this hall. Wait for it to end, or type `dissolve {id}`.
not-organising: You organise no challenge in this hall. Make one with `organize`.
not-yours: Challenge {id} is {name}'s, and not yours to manage. To give up your place, type `withdraw`.
dissolve-which: You organise several challenges here. Type `dissolve` followed by {|ids}.
already-signed-up: You already have a place in challenge {id}. To give it up, type `withdraw`.
not-signed-up: You have no place in any challenge. Type `signup` to choose one.
not-a-member: You have no place in challenge {id}. Take one with `signup {id}`.
not-invited: Challenge {id} is by invitation only. Type `signup` to see those open to you.
newer-class: That class did not exist when the challenge was organised. Choose another with `class`, or another challenge.
begin-which: You have several omiqs open for sign-up. Type `start` followed by {|ids}.
not-an-omiq: Challenge {id} is not an omiq, and starts by itself when everybody is there. If it is not scored, `fill` completes it with bots.
needs-two: Omiq {id} needs at least two players. Wait for them to sign up or, if it is not scored, type `fill`.
needs-teams: Omiq {id} needs players in two different teams. Wait for them to sign up or, if it is not scored, type `fill`.
no-sign-up: Challenge {id} has no sign-up. Type `enter {id}` to join the queue.
no-bots-when-scored: Challenge {id} is scored and takes no bots. Wait for it to fill, or type `dissolve {id}`.
queue-is-full: There are enough fighters in challenge {id}. Type `fill` when the queue is shorter.
team-full: The {team} team is full. Type `signup {id}` followed by {|others}.
team-line: 'Team {team}: {names}'
open-places: { one: '{count} player', other: '{#count} players' }
how-to-walk-in: Type `enter {id}` to join the queue.
no-places:
  ring: Challenge {id} is already full or has closed its sign-up. Type `list` to see others.
  running: Challenge {id} has already started. Type `watch {id}` to watch it.
event:
  no-picks: In an event the teams are made for you. Type just `signup {id}`.
  needs-two: The event needs at least two players. Wait for them to sign up, or type `dissolve {id}`.
  no-filling: An event adds any bots it needs by itself. Type `start {id}` once two have signed up.
  starts-itself: Challenge {id} is a stage of the gauntlet and starts on time. Type `gauntlet` to see how it stands.
  others-play-on: '{bold:Other matches are still being played.}'
  no-prize-when-idle: You made no move, so this win has no reward.
  heat: 'With `watch {id}` you follow {names}.'
duel:
  oneself: A duel takes two. Challenge someone else, or type `practice`.
  ignored: '{name} does not take your challenges. Type `organize` to open one to anybody.'
places: '{taken} of {needed}'
nobody: nobody yet
sheet: '{bold:Challenge {id}}'
how-to-watch: Type `watch {id}` to watch it.
states:
  signup: sign-up open
  ring: ring open
  running: in play
doing:
  waiting: waiting in the ring of challenge {id}
  playing: in challenge {id}
  heat: in match {id} of "{title}"
menu:
  title: Challenges with a place for you
  detail: '{type}, {places}'
  empty: No challenge has a place for you now. Make one with `organize`.
  teams: Choose a team
  any-team: Whichever evens the levels
  more: There may be more. Type `list` to see them all.
ring:
  in-sight: '{yellow:The ring of challenge {id} stands here.} If you have a place, type `enter`.'
  many-in-sight: '{yellow:{#rings} rings stand here.} If you have a place in one, type `enter`.'
  open-to-all: '{yellow:The ring of challenge {id}, {type}, stands here.} Type `enter {id}` to join the queue.'
  which: Several rings are open. Type `enter` followed by {|ids}.
  still-signing-up: Omiq {id} is still open for sign-up. You will be told to type `enter` when its ring rises.
  no-moves-yet: That is not a command, and challenge {id} has not started yet. Type `look` to see who is missing.
  not-yet:
    one: 'Challenge {id} has no ring yet: {count} place is free. You will be told when it is full.'
    other: 'Challenge {id} has no ring yet: {count} places are free. You will be told when it is full.'
  waiting:
    one: You wait in the ring of challenge {id}. {names} has yet to enter. `leave` gives up your place.
    other: You wait in the ring of challenge {id}. {names} have yet to enter. `leave` gives up your place.
news:
  event: '{bold yellow:Event!} {name} calls "{title}". {prize} {how}'
  event-too-few: The event "{title}" is called off for lack of rivals.
  made:
    event: You open the event "{title}", which is challenge {id}. To play it too, type `signup {id}`; `start` closes sign-up.
    places: You have organised challenge {id}, "{title}". To play in it yourself, type `signup {id}`; with `fill` you play it against bots.
    omiq: You have organised omiq {id}, "{title}". To play in it yourself, type `signup {id}`; `start` closes sign-up.
    walk-in: You have organised challenge {id}, "{title}", and its ring is open. To play in it yourself, type `enter {id}`.
    duel: You challenge {guests}. The ring will open when they accept.
    scored: You have organised challenge {id}, "{title}". To play in it yourself, type `signup {id}`.
  how:
    places: Type `go {room}` ({hall}) and then `signup {id}`.
    omiq: Type `signup {id}` wherever you are.
    by: 'Type `signup {id}` wherever you are: you have {time}.'
    walk-in: Type `go {room}` ({hall}) and then `enter {id}`.
    duel: To accept, type `go {room}` and then `signup {id}`.
  how-here:
    places: Type `signup {id}` to play it.
    walk-in: Type `enter {id}` to join the queue.
    duel: To accept, type `signup {id}`.
  invited:
    organised: '{bold:{name} invites you to challenge {id}}, "{title}" ({terms}). {how}'
    duel: '{bold:{name} challenges you to a duel!} It is challenge {id} ({hall}). {how}'
  private:
    organised: '{name} organises challenge {id}, "{title}" ({terms}), by invitation only.'
    duel: '{name} calls out {guests} in challenge {id}.'
  public: '{name} organises "{title}" ({terms}). {how}'
  omiq: '{bold yellow:Omiq!} {name} calls everybody to "{title}" ({terms}). {how}'
  you-sign-up: You sign up to challenge {id} ({places}).
  signs-up: '{name} signs up to challenge {id} ({places}).'
  you-sign-up-team: You sign up to challenge {id}, in the {team} team ({places}).
  signs-up-team: '{name} signs up to challenge {id}, in the {team} team ({places}).'
  no-team-yet: You will get a team at the start, by level. To choose one, type `signup {id}` and its name.
  crowd:
    signup: Challenge {id} has {#taken} sign-ups so far.
    ring: '{#inside} of {#expected} have entered the ring of challenge {id}.'
  you-withdraw: You give up your place in challenge {id}.
  withdraws: '{name} gives up their place in challenge {id}.'
  filled:
    one: The bot {names} completes challenge {id}.
    other: The bots {names} complete challenge {id}.
  ring-opens: The ring of challenge {id} rises.
  your-ring:
    here: '{bold yellow:The ring of challenge {id} rises!} Type `enter`: you have {time}.'
    away: '{bold yellow:The ring of challenge {id} rises!} Come back with `go {room}` and type `enter`: you have {time}.'
    busy: '{bold yellow:The ring of challenge {id} rises.} If you finish within {time}, type `go {room}` ({hall}) and `enter`; if not, you only lose your place.'
    busy-omiq: '{bold yellow:The ring of challenge {id} rises.} If you finish within {time}, type `enter`; if not, you only lose your place.'
  you-enter:
    one: You enter the ring. {names} has yet to come.
    other: You enter the ring. {names} have yet to come.
  enters: '{name} enters the ring of challenge {id}.'
  you-are-late: You did not enter in time, and lose your place in challenge {id}.
  late:
    one: '{names} has not entered the ring of challenge {id} in time.'
    other: '{names} have not entered the ring of challenge {id} in time.'
  reopened: The ring of challenge {id} vanishes and sign-up opens again.
  started: Challenge {id} starts, with {names}. Type `watch {id}` to watch it.
  ended: Challenge {id} is over. {verdict}
  expired: Challenge {id} expires unfilled. You can make another with `organize`.
  your-team: '{bold:You are in the {team} team:} {names}. Talk to it with `team`.'
  first-in: '{names} awaits a rival in challenge {id}. Type `enter {id}` to fight, or `watch {id}` to watch.'
  too-few: Omiq {id} is called off for want of rivals.
  you-dissolve: You dissolve challenge {id}.
  dissolved: '{name} dissolves challenge {id}.'
  you-are-removed: '{name} removes you from challenge {id}.'
  you-remove: You remove {name} from challenge {id}.
  you-close-queue: You close the queue of challenge {id}. The bout in play is the last, and the streaks stand.
  queue-closed: '{name} closes the queue of challenge {id}. The bout in play is the last, and the streaks stand.'
boards:
  overall: scored challenges
  type: '{type}, scored challenges'
  scored: '{bold:Challenge {id} is scored.} Type `ranking` to see the standings.'
  no-rivals: Challenge {id} scores nothing, since there were no rivals.
record:
  none: This hall has no record yet.
  unfair: 'Not all your wins count towards the record: {reasons}.'
  standing:
    one: '{type} record ({hall}): {name}, with {count} win.'
    other: '{type} record ({hall}): {name}, with {count} wins in a row.'
  broken:
    one: '{bold yellow:A new {type} record ({hall})!} {name}, with {count} win.'
    other: '{bold yellow:A new {type} record ({hall})!} {name}, with {count} wins in a row.'
topic:
  title: Challenges
  text: |
    Anybody can organise a challenge in a hall: a fight in a ring, or a table game. A clone of yours does the fighting, so you lose nothing.
    There are two ways to sign up: `signup` alone opens a menu of the challenges open to you, and `signup 3` takes a place in number 3 of `list`.
    When the last place is taken a ring rises in the hall. Type `enter`: the challenge starts when everybody is inside.
    King of the ring has no sign-up: `enter` joins the queue. An omiq is a challenge for everybody, and `signup` and `enter` work for it from anywhere.
help:
  organizar:
    usage: organize [type] [options]
    summary: Makes a challenge, by a menu or in one line.
    example: organize versus players=4 ring=foso mod=nivel100,pvs:500
    details: |
      Alone it opens the menu, where `8` and `yes` are enough for a Versus for two.
      Options: `players=4`, `ring=arena`, `mod=meteorito:30s`, `title="The grand final"` and `guests=Ana,Bea`, which closes sign-up to everybody else.
      Organising does not sign you up: use `signup` or `fill`.
      With teams: `teams=red,blue,green`. In an omiq: `players=no limit` and `deadline=5m`. With `scored` it counts for the ranking, if you have the permission.
  retar:
    usage: challenge <name>
    summary: Proposes a duel to someone.
    example: challenge Ana
  practicar:
    usage: practice [easy|normal|hard]
    summary: Fights a bot of your level right now.
    example: practice normal
  listar:
    usage: list [page]
    summary: Shows the challenges in this hall.
    example: list
  detalles:
    usage: details [number]
    summary: Shows how a challenge is set up and who is in it.
    example: details 3
  inscribirse:
    usage: signup [number] [team]
    summary: Takes a place in a challenge; with no number, opens a menu.
    example: signup 3
    details: You may have a place in one challenge in each hall, and do other things until the ring rises. Where there are teams, `signup 3 red` chooses yours or changes it.
  desinscribirse:
    usage: withdraw
    summary: Gives up your place, with no penalty.
    example: withdraw
  entrar:
    usage: enter [number]
    summary: Enters the ring of your challenge.
    example: enter
    details: Whoever does not enter in time loses their place, and sign-up opens again; an omiq starts with those who enter. In King of the ring it joins the queue.
  rellenar:
    usage: fill [easy|normal|hard]
    summary: Completes your challenge with bots, signing you up if need be.
    example: fill hard
  empezar:
    usage: start [number]
    summary: Closes sign-up to your omiq and raises its ring.
    example: start
  disolver:
    usage: dissolve [number]
    summary: Cancels your challenge before it starts, or closes its queue.
    example: dissolve 3
  echar:
    usage: remove <name>
    summary: Removes someone from your challenge or table before it starts.
    example: remove Ana
  asignar:
    usage: assign <name> <team>
    summary: Moves someone in your challenge to a team before the start.
    details: If the team is full, they swap with its last member to sign up.
    example: assign Ana red
more:
  one: There is {count} more challenge. Type `list {next}` to see it.
  other: There are {#count} more challenges. Type `list {next}` to go on.
barred: You cannot go back to challenge {id}. Type `list` to see others.
ignored: '{name} does not take you in their challenges. Type `list` to see others.'
too-many-entries: You have entered challenge {id} as often as is allowed, {most}. Type `watch {id}` to watch it.
lopsided: Challenge {id} is scored and its teams are more than one player apart. Even them with `assign <name> <team>`.
assign:
  not-with-you: '{name} is in no challenge of yours that has yet to start.'
  already: '{name} is already in the {team} team.'
  full: The {team} team is full.
  moved: 'Challenge {id}: {name} moves to the {team} team.'
  unplaced: 'Challenge {id}: {name} makes room, and will get a team at the start.'
place-lost: After the restart you do not keep your place in challenge {id}. {why}
sign-up-gone: Its sign-up has closed.
