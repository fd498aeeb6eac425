just-now: just now
ago: '{time} ago'
numbered: '{number}. {text}'
empty: You wrote nothing. Type the text, or `cancel`.
drafts:
  kept: '{why} Your text is kept in `drafts`.'
  found: 'You had this draft: {words}'
  use: Send it?
  heading: 'Texts of yours that were not sent:'
  row: '{n}. {words}'
  none: You have no drafts.
mail:
  stored: 'Letters: {held} in your mailbox, and {sent} of yours in others.'
  row: 'From {name}, {when}: {words}'
  new-row: '{yellow:New}, from {name}, {when}: {words}'
  prompt: 'Your letter to {name}, of up to {most} characters'
  none-unread: You have no unread letters. Type `mail` to see your mailbox.
  no-such: You have no letter with that number. See them with `mail`.
  letter: '{bold:Letter {number}, from {name}}, {when}: {words}'
  unread:
    one: 'You have an unread letter: `mail read`.'
    other: 'You have {count} unread letters: `mail read`.'
  removed-read:
    one: You delete one letter that you had read.
    other: You delete {count} letters that you had read.
  removed: You delete letter {number}.
  empty: Your mailbox is empty. Write to someone with `mail <name> <text>`.
  heading: '{bold:Your mailbox}, with {held} of {most}. Open a letter with `mail read <number>`.'
  full: 'The mailbox of {name} is full: the most is {most}. When there is room, type `mail {name}`.'
  too-many: 'The mailbox of {name} takes no more letters from you: the most is {most}. When one is deleted, type `mail {name}`.'
  sent: Your letter is in the mailbox of {name}.
  arrived: '{green:You have a letter from {name}.} Type `mail read`.'
  send-later: '{why} To send it as a letter, type `mail {name}`.'
  offer: Send it as a letter?
friends:
  stored: 'Friends and requests: {names}.'
  already-friend: '{name} is already your friend.'
  already-sent: You have already asked {name}, who has not answered yet.
  full: 'Your list of friends is full: the most is {most}. Make room with `friend remove <name>`.'
  too-many-requests: '{name} has too many unanswered requests: the most is {most}.'
  sent: You ask {name} to be your friend. They have yet to accept.
  received: '{green:{name} asks to be your friend.} Accept with `friend {name}`.'
  not-listed: '{name} is not on your list. See it with `friends`.'
  removed: You take {name} off your list of friends.
  joined: You and {name} are now friends.
  arrived: '{green:[friends]} {name} has just logged in.'
  row: '{bold:{name}} is {where}.'
  list-friend: 'Away: {names}.'
  list-received: 'Asking to be your friend: {names}. Answer with `friend <name>` or `friend remove <name>`.'
  list-sent: You are waiting to hear from {names}.
  none: Your list of friends is empty. Ask someone with `friend <name>`.
news:
  unread:
    one: 'There is an unread news item: `news`.'
    other: 'There are {count} unread news items: `news`.'
  none: There is no news.
  no-such: There is no news item with that number. See the latest with `news`.
  staff: the staff
  item: '{bold:News item {number}}, from {name}, {when}: {words}'
  prompt: 'The news item, of up to {most} characters'
  posted: You post news item {number}.
  arrived: '{yellow:There is news.} Type `news`.'
  removed: You remove news item {number}.
recent:
  too-many: You can ask for up to {most} lines.
  row: '{text} {faint:({when})}'
  none: You have heard nothing lately.
description:
  saved: Description saved. Whoever types `look {name}` or `sheet {name}` will read it.
  prompt: 'Your description, of up to {most} characters'
  line: 'Description: {words}'
  none: You have no description. Set one with `description <text>`.
reports:
  stored:
    one: One report of yours to the staff.
    other: '{count} reports of yours to the staff.'
  prompt-player: 'Say what happened, in up to {most} characters'
  prompt-bug: 'Say what went wrong, in up to {most} characters'
  prompt-idea: 'Give your idea, in up to {most} characters'
  self: You cannot report yourself. Type the name of another character.
  too-many: 'You have too many open reports: the most is {most}. Wait for the staff to close one.'
  filed-player: The staff have your report, number {number}, with the last that reached you from that character. To hear no more of them, use `ignore <name>`.
  filed-bug: Thank you. The staff have the bug as report {number}.
  filed-idea: Thank you. The staff have your idea as report {number}.
  arrived: '{yellow:New report from {name}.} Type `reports {number}`.'
  row-player: '{number}. {name} reports {subject}, {when}: {words}'
  row-bug: '{number}. Bug seen by {name}, {when}: {words}'
  row-idea: '{number}. Idea from {name}, {when}: {words}'
  none: There are no open reports.
  no-page: There is no such page. The last is {pages}.
  open:
    one: 'There is one open report:'
    other: 'There are {count} open reports:'
  more: Go on with `reports page {page}`.
  hint: Read one with `reports <number>`, and close it with `reports close <number>`.
  place: 'Place: {place}.'
  place-and-match: 'Place: {place}, in match {match}.'
  no-quotes: Nothing from that character had reached them lately.
  quote: 'By {channel}, {when}: {words}'
  was-closed: Closed by {name} {when}.
  already-closed: Report {number} is already closed.
  closed: You close report {number}.
  dealt-with: The staff have dealt with your report {number}.
  no-such: There is no report with that number. See them with `reports`.
greeting:
  then: '{text} {next}'
  entry: '"{title}" in {time}'
  today: 'On the `calendar` today: {items}.'
  others:
    one: one more
    other: '{count} more'
  friends: 'Friends online: {names}.'
  requests:
    one: 'You have a friend request: `friends`.'
    other: 'You have {count} friend requests: `friends`.'
  reports:
    one: 'There is an open report: `reports`.'
    other: 'There are {count} open reports: `reports`.'
menu:
  title: People
  unread:
    one: one unread
    other: '{count} unread'
  mail: Mail
  friends: Friends
  news: News
  recent: What you last heard
  description: Change your description
  report: Report someone
  bug: Report a bug
  idea: Suggest an idea
  who: 'Name of the character (or `cancel`):'
  write: Write a letter
  letter: Letter from {name}
  answer: Answer
  delete: Delete it
  add: Ask someone
  accept: Accept their request
  remove: Take off the list
  state-friend: away
  state-sent: has not answered yet
  state-received: asks to be your friend
help:
  people:
    usage: people
    summary: Opens the menu of mail, friends and news.
    example: people
  drafts:
    usage: drafts [delete]
    summary: Shows your texts that could not be sent.
    example: drafts
    details: To send a letter that was kept, type `mail <name>` with no text.
  mail:
    usage: mail [<name> <text> | read [number] | delete <number>|read]
    summary: Writes to someone even if they are away, or reads your letters.
    example: mail Ana I am playing at ten tomorrow
    details: By itself it shows your mailbox. `mail read` opens the oldest unread letter.
  friends:
    usage: friends [<name> | remove <name>]
    summary: Shows what your friends are doing, or asks someone to be one.
    example: friend Ana
    details: It takes both of you. From then on you hear when they log in.
  news:
    usage: news [number | post <text> | remove <number>]
    summary: Shows what the staff have posted.
    example: news
    details: It shows those that you have not read, or else the latest. Posting and removing need permission.
  recent:
    usage: recent [channel|tells] [number]
    summary: Repeats what you last heard.
    example: recent tells 5
  description:
    usage: description [<text> | delete]
    summary: Changes what people read when they look at you.
    example: description Wears a red poncho
  report:
    usage: report <name> <reason>
    summary: Tells the staff that someone is a nuisance.
    example: report Ana Insults me in every match
    details: It goes with your room, your match and the last that reached you from that character, who is not told.
  bug:
    usage: bug <text>
    summary: Tells the staff of a bug.
    example: bug The board is cut off
  idea:
    usage: idea <text>
    summary: Suggests an idea to the staff.
    example: idea A truco tournament on Fridays
  reports:
    usage: reports [number | close <number> | page <number>]
    summary: Shows and closes reports, bugs and ideas.
    example: reports close 3
asking: '{question} (or `cancel`):'
