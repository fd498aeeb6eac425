import { pageOf, range } from '../../base/lists.js';
import type { Catalogue } from '../../base/text/catalogue.js';
import { msg, type Param } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { type Column, columnsOf, table as grid } from '../../base/text/table.js';
import { opening } from '../../games/engine/position.js';
import { SEED_BYTES } from '../../games/engine/seed.js';
import type { Wallets } from '../../mud/economy/wallets.js';
import type { GameSummary, TableSummary } from '../../protocol/gmcp.js';
import type { Needs } from '../feature.js';
import type { LobbyList } from '../lobby/lobby-list.js';
import { guideInProse } from '../matches/audience/board.js';
import { Situation } from '../matches/audience/situation.js';
import type { TableGame } from '../matches/config.js';
import type { Board } from '../rankings/boards.js';
import { withRulesShown } from '../setup/house-rules/chosen.js';
import { invitationTo } from './announcer.js';
import { commandOf, nameOf, seatCounts, stakeWarning, wordsOf } from './catalogue.js';
import { type Table, termsKey } from './table.js';

export function heading(...names: string[]): Column[] {
  return columnsOf('tables.columns', names);
}

function seatsInWords(entry: TableGame): Param {
  const counts = seatCounts(entry);
  const [least = 0] = counts;
  const most = counts.at(-1) ?? least;
  return counts.length > 2
    ? msg('tables.seat-range', { least, most })
    : msg('common.one-of', { items: counts });
}

export function gameList(entries: readonly TableGame[]): Output {
  return (display) => {
    const rows = entries.map((entry) => {
      const { icon } = entry.module;
      const name =
        display.unicode && !display.reader
          ? msg('tables.with-icon', { icon, name: nameOf(entry) })
          : nameOf(entry);
      return [
        name,
        msg('tables.command', { word: commandOf(entry) }),
        msg(`tables.families.${entry.game.family}`),
        seatsInWords(entry),
      ];
    });
    return [grid(heading('game', 'command', 'family', 'players'), rows), msg('tables.games-hint')];
  };
}

export function gameSummary(
  entry: TableGame,
  catalogue: Catalogue,
  seats: readonly number[] = seatCounts(entry),
): GameSummary {
  const { id, family } = entry.game;
  return {
    id,
    name: catalogue.plain(nameOf(entry)),
    command: wordsOf(entry)[0],
    family,
    seats,
  };
}

function stateName({ state }: Table): TableSummary['state'] {
  return state === 'called' ? 'countdown' : state === 'open' ? state : 'running';
}

export function boardOf(entry: TableGame): Board {
  const { id, unrated } = entry.game;
  const tallies = ['wins', 'draws', 'losses'] as const;
  return {
    id: `table:${id}`,
    title: nameOf(entry),
    figures: unrated ? tallies : ['rating', ...tallies],
  };
}

interface ListParts extends Needs<'accounts'> {
  readonly wallets: Wallets;
  readonly ratingOf: (board: Board, accountId: number) => number;
}

/** Null in a game that has no ratings. */
function hostRating({ host, setup: { entry } }: Table, { ratingOf }: ListParts): number | null {
  return entry.game.unrated ? null : Math.round(ratingOf(boardOf(entry), host.id));
}

/** Tells the host of a new table of an older one, on the same terms, that would have them. */
export function nameIdenticalTable(list: LobbyList<Table>, own: Table, rows: number): void {
  const [host] = own.members;
  if (!host || own.isDuel) return;
  const other = pageOf([list.in(`joinable ${termsKey(own.setup)}`)], 1, rows).find(
    (table) => table !== own && table.setup.partner === undefined && !table.whyUnwelcome(host),
  );
  if (other) host.show(msg('seeks.identical', { id: other.id, name: other.host.name }));
}

/** `more` says how to see the rest. */
export function tableList(tables: readonly Table[], parts: ListParts, more: Output): Output {
  const { wallets } = parts;
  if (tables.length === 0) return msg('tables.no-tables');
  const rows = tables.map((table) => {
    const { entry, stake, seats } = table.setup;
    return [
      table.id,
      withRulesShown(nameOf(entry), entry, table.setup.rules),
      table.host.name,
      String(hostRating(table, parts) ?? ''),
      stake.amount === 0 ? msg('tables.no-stake') : wallets.describe(stake),
      msg('tables.taken', { taken: table.taken, seats }),
      msg(`tables.states.${table.state === 'open' && table.isDuel ? 'duel' : stateName(table)}`),
    ];
  });

  return [
    grid(heading('id', 'game', 'host', 'rating', 'stake', 'players', 'state'), rows),
    more,
    msg('tables.tables-hint'),
  ];
}

export function tableSummaries(tables: readonly Table[], parts: ListParts): TableSummary[] {
  return tables.map((table) => ({
    ...invitationTo(table),
    rating: hostRating(table, parts),
    players: table.taken,
    seats: table.setup.seats,
    state: stateName(table),
  }));
}

/** How to play and how to win, as a match with these options would open. */
export function rulesOf(entry: TableGame): Output {
  const { game, module } = entry;
  return () => {
    const entrants = range(seatCounts(entry)[0] ?? 0).map((seat) => ({ name: String(seat) }));
    const position = opening(game, module.options, entrants, '00'.repeat(SEED_BYTES));
    return guideInProse(new Situation({ id: 0, game, module }, position), 0);
  };
}

export function gameIntroduction(entry: TableGame): Output {
  return [
    msg('tables.lobby.title', { game: nameOf(entry), players: seatsInWords(entry) }),
    rulesOf(entry),
    stakeWarning(entry),
    msg('tables.lobby.commands', { word: commandOf(entry) }),
  ];
}
