# The operator console, `palenque console`.
title: '{bold:PALENQUE} · Console'
rate: Commands a second
delay: Event-loop delay
milliseconds: '{#count} ms'
log: Log
more: and {#count} more
empty: Nothing for now
keys: Tab completes · PgUp/PgDn scroll · Ctrl-C quits
scrolled: '{bold yellow:There is more below: PgDn, or Esc to go to the end}'
online: Running
offline: '{bold bright-white on-red: The server does not answer }'
not-sent: The server does not answer, so the command was not run.
panels:
  players: Players
  challenges: Challenges
  matches: Matches
  money: Money in play
link-down: link down
