# The full-screen client, `palenque play`, which reads the shipped file and no override.
title: '{bold:PALENQUE}'
log: Messages
more: more ›
your-turn: Your turn {time}
their-turn: "{name}'s turn {time}"
vitals: 'HP {bold:{hp}}/{maxhp} · MP {mp}/{maxmp}'
money: '{currency} {bold bright-yellow:{#amount}}'
keys: Tab completes · PgUp/PgDn scroll · Ctrl-C quits
scrolled: '{bold yellow:There is more below: PgDn, or Esc to go to the end}'
guide: 'Rules: `guide`'
put-away: Esc puts the board away
offline: '{bold red:Offline} > '
retrying: '{bold yellow:The link was lost. Reconnecting…}'
waiting: '{bold yellow:The server closed the link. Press Enter to log back in.}'
not-sent: '{yellow:There is no link, so that was not sent. The up arrow brings the line back.}'
rows-hidden: '↕ {rows} more rows (wheel)'
too-narrow: '→ Widen the window'
closing: Closes in {time}
