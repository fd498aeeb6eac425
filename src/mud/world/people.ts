import type { Clock } from '../../base/clock.js';
import { spokenDuration } from '../../base/duration.js';
import { refuse } from '../../base/refusal.js';
import { type Text, msg } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { table } from '../../base/text/table.js';
import { fold } from '../../base/words.js';
import type { Account, Accounts } from '../accounts/accounts.js';
import type { Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import type { Activities } from '../activity/activities.js';
import type { Command } from '../commands/command.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Sheets } from './sheets.js';
import type { World } from './world.js';

export interface PeopleParts {
  readonly clock: Pick<Clock, 'now'>;
  readonly accounts: Accounts;
  readonly players: Players;
  readonly activities: Activities;
  readonly world: World;
  readonly sheets: Sheets;
}

/** Completes "Estás ..." and "Está ...". */
function whereabouts({ activities, world }: PeopleParts, player: Player): Text {
  const doing = activities.of(player)?.doing;
  if (!doing) return msg('world.in-room', { room: world.roomAround(player).inSentence });
  return player.session ? doing : msg('world.link-down', { doing });
}

export function sheetOf(parts: PeopleParts, account: Account): Output {
  const { name, rank, createdAt } = account;
  const player = parts.players.named(name);
  return [
    msg('world.title', { name }),
    rank === 'jugador' ? [] : msg('world.sheet.rank', { rank }),
    parts.sheets.linesOf(account),
    msg('world.sheet.age', { age: spokenDuration(parts.clock.now() - createdAt) }),
    player
      ? msg('world.sheet.online', { where: whereabouts(parts, player) })
      : msg('world.sheet.offline'),
  ];
}

function listPlayers(parts: PeopleParts, asker: Player, start: string): Reply {
  const wanted = fold(start);
  const found = [...parts.players.all()]
    .map((player) => ({ player, key: fold(player.name) }))
    .filter(({ key }) => key.startsWith(wanted))
    .sort((first, second) => (first.key < second.key ? -1 : 1));
  if (found.length === 0) return refuse('not-found', 'world.who.nobody');
  const rows = found.slice(0, parts.world.town.whoRows).map(({ player }) => {
    const { name, rank } = player;
    const who = rank === 'jugador' ? name : msg('world.who.ranked', { name, rank });
    return [who, whereabouts(parts, player)];
  });
  const unlisted = found.length - rows.length;
  asker.page([
    msg('world.who.count', { count: parts.players.count }),
    table([{ title: msg('world.who.name') }, { title: msg('world.who.where') }], rows),
    unlisted > 0 ? msg('world.who.more', { count: unlisted }) : [],
  ]);
  return DONE;
}

export function peopleCommands(parts: PeopleParts): Command[] {
  return [
    {
      names: { es: ['quien'], en: ['who'] },
      help: 'world.commands.who',
      topic: 'basics',
      run: (player, args) => listPlayers(parts, player, args),
    },
    {
      names: { es: ['ficha'], en: ['sheet', 'finger'] },
      help: 'world.commands.sheet',
      topic: 'basics',
      run(player, name) {
        const account = name === '' ? player.account : parts.accounts.named(name);
        if (!account) return refuse('not-found', 'session.no-such-player', { name });
        player.page(sheetOf(parts, account));
        return DONE;
      },
    },
    {
      names: { es: ['estado'], en: ['status'] },
      help: 'world.commands.status',
      topic: 'basics',
      run(player) {
        const where = whereabouts(parts, player);
        player.show([
          msg('world.status', { name: player.name, where }),
          parts.sheets.statusOf(player),
        ]);
        return DONE;
      },
    },
  ];
}
