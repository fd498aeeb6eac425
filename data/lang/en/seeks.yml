ladder: Duels
with-options: '{game} ({options})'
rival: '{name} ({rating})'
line: '{name} ({rating}) seeks {title}, {stake}'
nobody: Nobody is seeking a rival. Be the first, for example with `seek chess`, or play a bot.
more:
  one: There is {count} more seek. Type `seek {next}` to see it.
  other: There are {#count} more seeks. Type `seek {next}` to go on.
already: You already seek a rival for {title}. Type `seek cancel` to stop.
not-seeking: You are not seeking a rival. Type `seek` to start.
unknown: No game has that name. Type `games` to see them, or `seek {duel}` for a duel.
wrong-seats: A seek for {game} is for {|counts} players. Change `seats=`.
no-partner: A seek cannot name a partner. Leave out `partner=`, or open a table with `create`.
only-ring: The only option of a duel is `ring=<name>`. For other rules, type `organize`.
identical: '{name} is already waiting at an identical table. To play there, type `cancel` and then `join {id}`.'
nothing-to-join: There is no table for you to join. Type `seek` to find a rival.
more-to-join: More tables are open. Type `tables 2` to go on.
menu:
  title: Find a rival
  duel: a duel on equal terms, for the duels ranking
  games: Table games
  stop: Stop seeking {title}, {stake}
  house-rules: With house rules
  bot: Play a bot
news:
  seeking: You seek a rival for {title}, {stake}. You are free meanwhile; `seek cancel` stops.
  asked: '{bold yellow:There is a match of {title}, {stake}, with {rivals}.} Type `accept` to leave what you are playing, or `decline`: you have {time}.'
  waiting: There is a match of {title} with {rivals}, if whoever is at another game accepts. They have {time}.
  accepted: You accept. Play on until the others answer.
  found: '{bold green:You play {title} with {rivals}}, {stake}.'
  resumed: That match is off. You still seek a rival for {title}.
  try-bot: To play a bot while you go on seeking, type `{line}`.
ended:
  cancelled: You stop seeking a rival for {title}.
  replaced: You stop seeking a rival for {title}, {stake}.
  expired: No rival turned up for {title}, and you stop seeking. Type `seek` to try again.
  declined: You decline the match, and stop seeking a rival for {title}.
  unanswered: You did not accept in time, and stop seeking a rival for {title}.
  unable: There was a rival for {title}, {stake}, but you cannot play it now, and stop seeking.
  playing: You have someone to play, so you stop seeking a rival for {title}.
  away: When your link ended you stopped seeking a rival for {title}.
help:
  usage: seek [<game>|versus [stake] [options] | cancel]
  summary: Pairs you with someone who seeks the same; alone, shows who seeks what.
  details: 'It looks for a similar rating first, and then for anyone. The stake is held only at the pairing. While you wait you can play a bot or at the casino: when there is a rival, type `accept`. A game takes the options of its table, and with `bots=yes` you also play bot accounts. `seek versus` is fought at level 100, takes `ring=` and counts for `ranking duels`.'
  example: seek chess 100
one-sided: A seek cannot choose `{name}=`, since your rival would want the same. Leave it out, or open a table with `create`.
bot-lines:
  duel: practice
  table: '{word} bot'
