import type { Clock } from '../../base/clock.js';
import { spokenDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { columnsOf, table } from '../../base/text/table.js';
import { fold } from '../../base/words.js';
import type { Account, Accounts } from '../accounts/accounts.js';
import type { Actor, Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import type { Activities } from '../activity/activities.js';
import type { Command } from '../commands/command.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Slices, Steps } from '../commands/slices.js';
import type { Sheets } from './sheets.js';
import type { World } from './world.js';

export interface PeopleParts {
  readonly clock: Pick<Clock, 'now'>;
  readonly accounts: Accounts;
  readonly players: Players;
  readonly activities: Activities;
  readonly world: World;
  readonly sheets: Sheets;
  readonly slices: Slices;
}

/** Completes "Estás ..." and "Está ...". */
export function whereabouts({ activities, world }: PeopleParts, player: Player): Text {
  const doing = activities.of(player)?.doing;
  if (!doing) return msg('world.in-room', { room: world.roomAround(player).inSentence });
  return player.session ? doing : msg('world.link-down', { doing });
}

export function sheetOf(parts: PeopleParts, account: Account, reader: Actor): Output {
  const { name, rank, createdAt } = account;
  const player = parts.players.named(name);
  return [
    msg('world.title', { name }),
    rank === 'jugador' ? [] : msg('world.sheet.rank', { rank }),
    parts.sheets.linesOf(account, reader),
    msg('world.sheet.age', { age: spokenDuration(parts.clock.now() - createdAt) }),
    player
      ? msg('world.sheet.online', { where: whereabouts(parts, player) })
      : msg('world.sheet.offline'),
  ];
}

interface Found {
  /** The first in alphabetical order. */
  readonly first: readonly { readonly key: string; readonly player: Player }[];
  readonly count: number;
}

function* findPlayers({ players, world }: PeopleParts, start: string): Steps<Found> {
  const first: Found['first'][number][] = [];
  let count = 0;
  for (const player of players.all()) {
    yield;
    const key = fold(player.name);
    if (!key.startsWith(start)) continue;
    const before = first.findLastIndex((each) => each.key <= key);
    // Someone who logs in again during the search is met twice.
    if (first[before]?.key === key) continue;
    count++;
    first.splice(before + 1, 0, { key, player });
    if (first.length > world.town.whoRows) first.pop();
  }
  return { first, count };
}

function listPlayers(parts: PeopleParts, asker: Player, { first, count }: Found): Reply {
  if (count === 0) return refuse('not-found', 'world.who.nobody');
  const rows = first.map(({ player }) => {
    const { account, rank } = player;
    const [plain, title] = [account.name, parts.sheets.titleOf(account)];
    const name = title ? msg('world.who.titled', { name: plain, title }) : plain;
    const who = rank === 'jugador' ? name : msg('world.who.ranked', { name, rank });
    return [who, whereabouts(parts, player)];
  });
  const unlisted = count - rows.length;
  asker.page([
    msg('world.who.count', { count: parts.players.count }),
    table(columnsOf('world.who', ['name', 'where']), rows),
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
      run: (player, args) =>
        parts.slices.run(player, findPlayers(parts, fold(args)), (found) =>
          listPlayers(parts, player, found),
        ),
    },
    {
      names: { es: ['ficha'], en: ['sheet', 'finger'] },
      help: 'world.commands.sheet',
      topic: 'basics',
      run(player, name) {
        const account = name === '' ? player.account : parts.accounts.find(name);
        if (account instanceof Refusal) return account;
        player.page([sheetOf(parts, account, player), parts.sheets.staffLinesOf(account, player)]);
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
