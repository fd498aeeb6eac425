topic:
  title: Tournaments
  text: |-
    A tournament sets its players against each other two at a time, in a fight or a table game, until there is a champion. `tournaments` lists them, `tournament join <id>` signs you up and `tournament` opens a menu to run your own.
    When your game is due you are seated without typing anything. If you are busy or away you are waited for a while, and then lose that game. Whoever misses another is out.
    The entries make a pot for the top places, and come back if you leave before the start or the tournament is called off.
help:
  torneo:
    usage: tournament [<id> | create <game> [options] | join <id> | leave | start <id>]
    summary: Shows your tournament or a menu to run one; with a number, its bracket or table.
    example: tournament create chess format=swiss
    details: |-
      `format=` is knockout, swiss, league or arena. It also takes `places=8`, `games=3` (best of), `entry=100`, `bots=yes`, `start=22:00`, `title="My cup"`, `rounds=5` in a Swiss, `duration=30m` in an arena, and the game's own options. `prize=` and `scored` need a permission.
      Truco is played in pairs with `players=4`: each partner types `tournament join <id> partner=<name>`.
      In an arena, `tournament pause` gives you a rest and `tournament join <id>` ends it.
      The organiser uses `tournament start <id>`, `tournament fill <id> [level]` to add bots, and `tournament cancel <id>`.
      Staff use `tournament disqualify <id> <name>` and `tournament result <id> <name> wins|loses|draws`.
  torneos:
    usage: tournaments
    summary: Lists the tournaments that are open, running or lately ended.
    example: tournaments
usual-title: '{game} tournament'
heading: 'Tournament {id}: {title} ({terms}). {state}.'
doing: in match {id} of tournament {tournament}
terms:
  free: '{game}, {format}'
  paid: '{game}, {format}, entry {sum}'
formats:
  eliminatoria:
    name: knockout
    summary: whoever loses is out
  suizo:
    name: Swiss
    summary: each round, against someone on your score
  liga:
    name: league
    summary: everyone meets everyone
  arena:
    name: arena
    summary: one game after another until time is up
states:
  signup: Signing up
  running: Running
  round: Round {round} of {rounds}
  over: Over
  cancelled: Called off
fields:
  id: Id
  title: Title
  terms: Game
  state: State
  format: Format
  rounds: Rounds
  duration: Duration
  games: Games a pairing
  entry: Entry
  prize: Prize
  start: Start
  places: Places
  players: Signed up
  left: Time left
  champion: Won by
options:
  rounds: rounds
  games: games
  places: places
  prize: prize
by-hand: when {name} says
taken: '{taken} of {places}'
in-play: '{first} against {second}, in play: `watch {match}`.'
to-play: '{first} against {second}, yet to begin.'
none: There are no tournaments now. Run one with `tournament create`.
how-to-join: '`tournament <id>` shows one, and `tournament join <id>` signs you up.'
join-alone: To sign up, type `tournament join {id}`.
join-in-pairs: "It is played in pairs: each partner types `tournament join {id} partner=<the other's name>`."
not-in-pairs: 'Tournament {id} is for single players: type just `tournament join {id}`. One of truco in pairs is made with `players=4`.'
partner-cannot: Right now {name} cannot join tournament {id}. Typing `tournament join {id}` will tell them why.
calendar-form: '`tournament create <game>`'
which: Give the tournament's number, which `tournaments` shows.
not-found: There is no tournament {id}. `tournaments` lists those there are.
wrong-stage:
  running: Tournament {id} has already started. Follow it with `tournament {id}`.
  over: Tournament {id} is over. `tournaments` lists the others.
  cancelled: Tournament {id} was called off. `tournaments` lists the others.
already-organising: You already run tournament {id}. Wait for its end or, if it has not started, type `tournament cancel {id}`.
too-many: There are {most} tournaments already, which is the most. Join one from `tournaments`.
organiser-only: Only {name}, who runs the tournament, can do that.
players-only: Only a character can do that.
no-bots: 'Tournament {id} takes no bots: they only play in one with no entry, prize or scoring.'
bots-need-company: Bots need someone signed up and connected. Sign up with `tournament join {id}`.
no-room-for-bots: Bots only fill up to {most} places, and those are taken. Type `tournament start {id}`.
finish-first: You are playing a game of the tournament. Finish it or give it up, and then type `tournament leave`.
no-pausing: Only an arena can be paused. To withdraw, type `tournament leave`.
not-in: You are not playing in that tournament. `tournaments` lists those there are.
too-late: Tournament {id} takes nobody now. Follow it with `tournament {id}`, or find another with `tournaments`.
full: All {places} places of tournament {id} are taken. Find another with `tournaments`, or run one with `tournament create`.
already-in: You are in tournament {id} already, and can play only one at a time. `tournament leave` takes you out.
barred: You are out of tournament {id} for good. Find another with `tournaments`.
not-invited: Tournament {id} is not open to you. Find another with `tournaments`.
nobody-named: Nobody called {name} plays in tournament {id}. `tournament {id}` shows who does.
how-to-disqualify: Type `tournament disqualify <id> <name>`.
how-to-correct: Type `tournament result <id> <name> wins`, or `loses`, or `draws`.
no-pairing: Only the present round can be corrected, and {name} has no rival in it.
still-playing: Match {match} is still in play. Wait for its end, or type `annul {match}` first.
no-draws: 'In a knockout someone must go through: type `wins` or `loses`.'
wrong:
  option: I do not understand "{key}". After the game come `format=`, `places=`, `games=`, `rounds=`, `duration=`, `entry=`, `prize=`, `start=`, `title=`, `scored` and the game's own options.
  no-game: Name the game, as in `tournament create chess format=swiss`.
  format: The format is `knockout`, `swiss`, `league` or `arena`.
  count: The value of {option} is a number from {least} to {most}.
  rounds: Rounds are only chosen with `format=swiss`.
  not-an-arena: The duration is only chosen with `format=arena`.
  duration: An arena lasts from {least} to {most}, as in `duration=30m`.
  deadline: A tournament has a start and no deadline, as in `start=22:00`.
  sides: A tournament sets two players or two pairs against each other, and {type} is not played so with those options. Try `versus`, or use `places=` for how many may sign up.
  large: You may run a tournament of up to {most} places. More needs the staff's permission.
  entry: The entry is 0, or an amount from {least} to {most}.
  far: The start can be {most} away at most.
  color: In a tournament the format gives out the colours. Leave out `color=`.
  prize: Setting `prize=` needs the staff's permission. With `entry=`, those who sign up make the pot.
  before-opening: The start must come after the opening, which is on {time}.
news:
  opened: 'Tournament {id} is open, run by {name}: {title} ({terms}). Sign up with `tournament join {id}`.'
  you-open: You open tournament {id}. `tournament start {id}` sets it going, and `tournament fill {id}` adds bots.
  you-join: You join tournament {id} ({taken} of {places}). You will be told when it is your turn to play.
  joins:
    one: Tournament {id} is joined by {names} ({taken} of {places}).
    other: Tournament {id} is joined by {names} ({taken} of {places}).
  you-propose: You ask {name} to be your partner in tournament {id}. You will both be signed up when they agree.
  proposed: For tournament {id} ({terms}), {name} wants you as a partner. Agree with `tournament join {id} partner={name}`.
  filled:
    one: Tournament {id} gains {names}. Type `tournament start {id}`.
    other: Tournament {id} gains {names}. Type `tournament start {id}`.
  you-leave: You leave tournament {id}.
  dropped: 'Tournament {id} started without you: players had to be connected.'
  refunded: 'Your entry to tournament {id} comes back: {sum}.'
  started: Tournament {id} begins. `tournament {id}` shows how it stands.
  paired: 'Tournament {id}, {round}: you play {rival} in {wait}.'
  paired-in-arena: 'Tournament {id}: you play {rival} in {wait}. `tournament pause` gives you a rest.'
  next-game: 'Tournament {id}: game {game} against {rival} begins in {wait}.'
  called: Your game in tournament {id} is due. You have {wait} to finish what you are doing, or you lose it.
  waiting:
    one: 'Tournament {id}: {names} is missing. The wait is {wait} at most.'
    other: 'Tournament {id}: {names} are missing. The wait is {wait} at most.'
  absent: 'Tournament {id}: you lose a game by not turning up.'
  absent-and-out: 'Tournament {id}: you lose by not turning up, and your absences put you out.'
  bye: 'Tournament {id}: you have a bye in {round}.'
  won: 'Tournament {id}: you beat {rival}.'
  won-unplayed: 'Tournament {id}: you beat {rival} without playing.'
  drew: 'Tournament {id}: you draw with {rival}.'
  lost: 'Tournament {id}: you lose to {rival}.'
  knocked-out: 'Tournament {id}: you go out to {rival} in {round}.'
  paused: You take a rest from tournament {id}. To come back, type `tournament join {id}`.
  unpaused: You are back in tournament {id}.
  unpaired: 'Tournament {id}: your rival takes a rest. Another will be found.'
  champions:
    one: Tournament {id} is won by {names}!
    other: Tournament {id} is won by {names}!
  no-champion: Tournament {id} ends with no champion.
  your-place: You finish tournament {id} in place {place} of {of}.
  prize: 'Your prize in tournament {id}: {sum}.'
  called-off:
    too-few: 'Tournament {id} is called off: it needed at least two.'
    expired: 'Tournament {id} is called off: nobody started it.'
    by-hand: Tournament {id} is called off.
    not-on-offer: 'Tournament {id} is called off: its game is off the offer.'
  you-disqualify: You disqualify {names} from tournament {id}.
  disqualified: You are disqualified from tournament {id} by {name}.
  you-correct: You correct the result in tournament {id}.
  corrected: Your result in tournament {id} is corrected by {name}.
  paired-again: 'Tournament {id}: a result has been corrected, so {round} is paired again.'
  prize-raised: The correction of tournament {id} pays you {sum}.
  prize-lowered: The correction of tournament {id} takes back {sum}.
menu:
  heading: Tournament
  join: Join an open one
  game: Game
  more: Title and rules
  finish: Open sign-up
  as-needed: by the number of players
  rules:
    heading: The tournament's games
    confirm: Play the tournament like this?
    confirm-scored: Play the tournament like this, scored?
  ask:
    places: How many places?
    games: Best of how many games?
    entry: How much is the entry? 0 makes it free.
    start: When does it start? For example, `22:00` or `in 30m`. Left blank, when you say.
    rounds: How many rounds?
    duration: How long does it last? For example, `30m`.
    prize: What prize does the champion take?
  asking: '{question} (or `back`)'
  play-too:
    free: Will you play too?
    paid: Will you play too, for {sum}?
  only-organising: You only organise it. If you change your mind, type `tournament join {id}`.
page: Page {number} of {pages}. Type `tournament {id} {next}` for another.
moved-on: '{name} is in tournament {id} by now, and would have to leave it to come back to this one.'
rounds:
  numbered: round {round}
  quarterfinals: the quarter-final
  semifinals: the semifinal
  final: the final
prize-spent: '{name} is {sum} short of giving the prize back, so nothing is corrected. You can cover it with `economy give`.'
