opens-nothing: 'The calendar only takes commands that open something: {|forms}.'
forms:
  omiq: organize <omiq>
  event: events start <event>
not-an-omiq: '"{type}" is not an omiq, and on the calendar `organize` only opens omiqs: {|ids}. For another type, use an event or a tournament.'
heading: '{bold:Calendar}, in the time of {zone}. Change it with `settings timezone`.'
heading-for-console: 'Calendar, in the time of {zone}:'
empty: There is nothing on the calendar.
empty-for-staff: There is nothing on the calendar. Add something with `calendar create "every friday 22:00" events start duelos`.
entry: '"{title}", on {time}.'
entry-with-notes: '"{title}", on {time} ({,notes}).'
minimum: with at least {minimum} online
for-staff: '{id}. {entry} By {name}: {line}'
broken: '{id}. {red:It would not open.} By {name}: {line}. {why}'
added: 'On the calendar as number {id}: {entry}'
removed: 'You take number {id} off the calendar: {line}'
no-such-entry: That number is not on the calendar. See them with `calendar`, and type `calendar remove <number>`.
how-to-create: It needs when and what, as in `calendar create "friday 22:00" minimum=4 events start duelos`.
bad-minimum: The minimum is a number of people online, as in minimum=4.
too-often: That is too often. The most often is every {least}.
full: 'The calendar is full: it holds {most}. Make room with `calendar remove <number>`.'
reminder: '"{title}" opens in {time}.'
skipped: '"{title}" does not open this time. {why}'
too-few: It needs {minimum} online, and has {online}.
server-was-down: The server was down at the time.
failed: Your number {id} on the calendar did not open ({line}). {why}
help:
  usage: calendar [create "<when>" [minimum=N] <command> | remove <number>]
  summary: Shows the omiqs, events, gauntlets and tournaments to come.
  example: calendar
  details: |-
    Times are in your time zone, which you choose with `settings timezone Buenos Aires`. Reminders come on the challenges channel.
    With the permission agenda.edit, `calendar create "every friday 22:00" minimum=4 events start duelos` opens it each week if at least 4 are online, even if you are not. The command may also organize an omiq, start a gauntlet or create a tournament, and it has the permissions that you have at that time.
    When is written like this: in 30m, 22:00, tomorrow 8pm, friday 22:00, 15/1 21:30, 2027-01-15 21:30, every friday 22:00, every day 8pm or every 2h.
    To change an entry, remove it and create it again. A tournament's start= counts from when it opens; with none, it takes entries for a while and then starts.
author-banned: '{name} is banned.'
starts: starts on {time}
fixed-start: That start does not suit every time that it repeats. Give a time of day, such as start=21:00, or a wait, such as start="in 30m".
