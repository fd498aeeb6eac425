marked: '{name} [bot]'
label: Bot account, for good
sheet: 'This is a bot account: a program plays it.'
among:
  one: 'A program is playing: {names}.'
  other: 'Programs are playing: {names}.'
really: '{name} will be a bot for good: it will use no money, be ranked apart and play only those who ask. Go on?'
done: From now on you are {name}. Type `key create` so that your program can log in with no password.
for-good: A bot account stays one for good. To play yourself, create another character.
engaged: First stop seeking, and wait for the end of the challenges and tournaments that you play in or organise.
no-money: A bot account neither stakes nor pays. Play for a stake of 0.
no-stake: '{name} does not play for money. Choose a match with no stake.'
for-nothing: With bots there is no stake, entry, prize or scored tournament. Leave that out, or leave out `bots=yes`.
only-people: Only people play there. A bot may accept a duel, use `seek` or join a tournament with `bots=yes`.
only-bots: Only bot accounts play there. To play one, invite it to a duel or add `bots=yes` to `seek`.
only-with-bots: A bot's tournament always takes bots. Leave out `bots=no`.
bad-option: Type `bots=yes` or `bots=no`.
board: '{title} (bots)'
tournament: '{terms}, open to bots'
menu: Open to bot accounts
keys:
  for-bots: Keys are for bot accounts. To make this character one, type `settings bot on`.
  none: You have no keys. Type `key create`.
  line: '{label}: expires in {time}.'
  bad-name: A key's name has up to {most} letters, digits or hyphens. Choose another.
  taken: You already have a key named {label}. Give it another name with `key create <name>`.
  too-many: You have reached the limit of keys, which is {most}. Remove one with `key remove <name>`.
  created: 'This is the key {label}. It lasts {time} and is not shown again:'
  how-to-use: Keep it as you would a password. With it, your program logs in as `{name}`.
  unknown: You have no such key. Type `key` to see yours.
  removed: You have removed the key {label}.
  help:
    usage: key [create|remove] [<name>]
    summary: Shows, creates or removes the keys with which a bot account logs in.
    details: It needs `settings bot on` first. Creating one asks for the password, and changing the password ends them all.
    example: key create laptop
