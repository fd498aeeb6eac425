say:
  heard: '{bold:{name}} says: {words}'
  own: 'You say: {words}'
emote: '{faint:[emote]} {name} {words}'
on-chat: '{magenta:[chat]} {bold:{name}}: {words}'
tagged: '{yellow:[{tag}]} {text}'
tell:
  heard: '{green:{name} tells you:} {words}'
  own: '{green:You tell {to}:} {words}'
  kept: '{to} has lost their link. They will see your message if they return before their match ends.'
  self: That is your own name. Type `who` to see whom you can talk to.
  ignored: '{to} is not accepting your messages.'
  ignoring: You are ignoring {to}, who could not answer. Type `ignore {to}` first.
  nobody: Nobody has written to you yet with `tell <name> <message>`. To answer a letter, see `help mail`.
too-long: Your message has {#length} characters and the limit is {#most}. Split it up.
too-fast: You are writing too fast. Wait {wait} and send it again.
silenced: Staff have silenced you {term}. You can still play.
term:
  timed: for {time}
  open: until further notice
  bad: '"{text}" is not a duration. Write it with its unit, such as `30m`, `2h` or `7d`.'
channels:
  chat: { tag: chat, about: talk across the whole server }
  desafios: { tag: challenges, about: challenges being organised }
  mesas: { tag: tables, about: the game tables that open }
list:
  channel: Channel
  heard: Heard
  about: Carries
  hint: Type `channels <channel> on|off` to unmute or mute one.
muted: You no longer hear the {channel} channel. To undo it, type `channels {channel} on`.
unmuted: You now hear the {channel} channel.
chat-is-muted: You have muted the chat channel. Unmute it with `chat on`.
no-such-channel: There is no such channel. Choose {|names}.
ignore:
  list: You are ignoring {names}. Type `ignore <name>` to hear someone again.
  nobody: You are ignoring nobody. Type `ignore <name>` to stop hearing someone.
  added: You are now ignoring {name}. To undo it, type `ignore {name}` again.
  removed: You are no longer ignoring {name}.
  self: You cannot ignore yourself. Type another character's name.
  full: Your list is full (the limit is {most}). Take someone off with `ignore <name>`.
help:
  say:
    usage: say <message>
    summary: Talks to those in your room or your match.
    example: say I am looking for a duel
  emote:
    usage: emote <action>
    summary: Shows those around you what you do.
    example: emote tips their hat
  chat:
    usage: chat <message>
    summary: Talks to the whole server.
    example: chat Good evening
    details: '`chat off` mutes the channel and `chat on` brings it back.'
  channels:
    usage: channels [channel] [on|off]
    summary: Lists the channels, or mutes and unmutes one.
    example: channels challenges off
  tell:
    usage: tell <name> <message>
    summary: Sends a private message.
    example: tell Ana Meet me at the tavern
  reply:
    usage: r <message>
    summary: Answers the last private message.
    example: r On my way
  ignore:
    usage: ignore [name]
    summary: Stops you hearing someone, or lets you hear them again.
    example: ignore Ana
    details: It covers all that they say, and their invitations. Alone, it lists whom you ignore.
