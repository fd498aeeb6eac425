// What staff say to everyone, and to each other.

import { Refusal } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { type Actor, Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import { Broadcast } from '../chat/broadcast.js';
import { quotable, type Talk, type TalkKind } from '../chat/talk.js';
import type { StaffCommand } from '../commands/command.js';
import { usage } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';

export function announceCommand(players: Players, limits: Setting<Limits>): StaffCommand {
  const help = 'staff.help.announce';
  return {
    names: { es: ['anunciar'], en: ['announce'] },
    help,
    topic: 'staff',
    permission: 'staff.announce',
    run(actor: Actor, args: string): Reply {
      const words = quotable(args, limits());
      if (words instanceof Refusal) return words;
      if (words === '') return usage({ help });
      const line = msg('staff.announcement', { by: actor.name, words });
      const broadcast = new Broadcast({ channel: 'anuncio', talker: actor.name, line, kept: true });
      for (const player of players.all()) broadcast.reach(player);
      if (actor.rank === 'console') actor.tell(line);
      return DONE;
    },
  };
}

const STAFF_TALK: TalkKind = {
  channel: 'staff',
  heard: 'sanctions.channel',
  own: 'sanctions.channel',
  kept: true,
};

export function staffChannelCommand(
  players: Players,
  talk: Talk,
  limits: Setting<Limits>,
): StaffCommand {
  const [help, permission] = ['sanctions.help.channel', 'staff.channel'];
  return {
    names: { es: ['staff'], en: ['staff'] },
    help,
    topic: 'staff',
    permission,
    talk: true,
    run(actor: Actor, args: string): Reply {
      const words = quotable(args, limits());
      if (words instanceof Refusal) return words;
      if (words === '') return usage({ help });
      const listeners = [...players.all()].filter((player) => player.can(permission));
      if (actor instanceof Player)
        return talk.speak(STAFF_TALK, { speaker: actor, words, listeners });
      const { channel, heard, kept } = STAFF_TALK;
      const line = msg(heard, { name: actor.name, words });
      const broadcast = new Broadcast({ channel, talker: actor.name, line, kept });
      for (const player of listeners) broadcast.reach(player);
      actor.tell(line);
      return DONE;
    },
  };
}
