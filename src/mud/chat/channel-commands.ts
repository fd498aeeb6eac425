import { refuse } from '../../base/refusal.js';
import { msg, type Text, verbatim } from '../../base/text/message.js';
import { columnsOf, table } from '../../base/text/table.js';
import { fold, matching, parseYesNo, splitFirstWord } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import type { Command } from '../commands/command.js';
import { namesOf, usage } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import { type Channel, CHANNELS, type Channels, CHAT, hears, tune } from './channels.js';
import type { Talk, TalkKind } from './talk.js';

const ON_CHAT: TalkKind = {
  channel: CHAT.id,
  heard: 'chat.on-chat',
  own: 'chat.on-chat',
  kept: false,
};

function wordFor({ names }: Channel): Text {
  return verbatim({ es: names.es[0], en: names.en[0] });
}

function switchChannel(player: Player, channel: Channel, heard: boolean): Reply {
  tune(player, channel.id, heard);
  player.show(msg(heard ? 'chat.unmuted' : 'chat.muted', { channel: wordFor(channel) }));
  return DONE;
}

function listChannels(player: Player): Reply {
  const heading = columnsOf('chat.list', ['channel', 'heard', 'about']);
  const rows = CHANNELS.map((channel) => [
    wordFor(channel),
    msg(hears(player, channel.id) ? 'common.yes' : 'common.no'),
    msg(`chat.channels.${channel.id}.about`),
  ]);
  player.show([table(heading, rows), msg('chat.list.hint')]);
  return DONE;
}

export const channelsCommand: Command = {
  names: { es: ['canales'], en: ['channels'] },
  help: 'chat.help.channels',
  topic: 'talk',
  talk: true,
  run(player: Player, args: string): Reply {
    if (args === '') return listChannels(player);
    const [word, state] = splitFirstWord(args);
    const [channel] = matching(word, CHANNELS, namesOf);
    if (!channel) {
      return refuse('not-found', 'chat.no-such-channel', { names: CHANNELS.map(wordFor) });
    }
    const heard = state === '' ? !hears(player, channel.id) : parseYesNo(state);
    return heard === null ? usage(channelsCommand) : switchChannel(player, channel, heard);
  },
};

export function chatCommand(talk: Talk, channels: Channels): Command {
  const help = 'chat.help.chat';
  return {
    names: CHAT.names,
    help,
    topic: 'talk',
    talk: true,
    run(speaker: Player, words: string): Reply {
      if (words === '') return usage({ help });
      // Only these two switch it: "si" and "no" are things that people say.
      const word = fold(words);
      if (word === 'on' || word === 'off') return switchChannel(speaker, CHAT, word === 'on');
      if (!hears(speaker, CHAT.id)) return refuse('wrong-state', 'chat.chat-is-muted');
      return talk.speak(ON_CHAT, { speaker, words, listeners: channels.tunedTo(CHAT.id) });
    },
  };
}
