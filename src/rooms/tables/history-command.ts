import { spokenDuration } from '../../base/duration.js';
import { sum } from '../../base/lists.js';
import { Refusal } from '../../base/refusal.js';
import { msg, type Param, type Params, type Text, verbatim } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { table } from '../../base/text/table.js';
import { paysPrizes } from '../../games/engine/game.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import { DONE } from '../../mud/commands/reply.js';
import type { Needs } from '../feature.js';
import { tableCommand, type Tables } from './game-commands.js';
import type { HistoryRow, MatchHistory, Totals } from './history.js';
import { heading } from './views.js';

interface HistoryParts
  extends Needs<'accounts' | 'clock' | 'games' | 'wallets'>, Pick<Tables, 'matches' | 'rules'> {
  readonly history: MatchHistory;
}

function recordOf(rows: readonly Totals[]): Text | null {
  const total = (key: keyof Totals): number => sum(rows.map((row) => row[key]));
  const totals = { wins: total('wins'), draws: total('draws'), losses: total('losses') };
  return sum(Object.values(totals)) > 0 ? msg('tables.history.record', totals) : null;
}

/** Wins, draws and losses: against the house for `casino`, and at everything else for `totals`. */
export function totalsLine(
  { history, games }: HistoryParts,
  accountId: number,
  key: 'totals' | 'casino',
): Output {
  const isCasino = (game: string): boolean =>
    games.all.some((each) => each.id === game && paysPrizes(each));
  const record = recordOf(
    history.totalsByGame(accountId).filter(({ game }) => isCasino(game) === (key === 'casino')),
  );
  return record ? msg(`tables.history.${key}`, { record }) : [];
}

function rivalLines({ history }: HistoryParts, accountId: number): Output {
  return history.mostMet(accountId).map((row) => {
    const record = recordOf([row]);
    return record ? msg('tables.history.rival', { name: row.name, record }) : [];
  });
}

function netSums({ history, wallets }: HistoryParts, accountId: number, matchId: number): Text[] {
  return history
    .net(accountId, matchId)
    .filter(({ asset, amount }) => amount !== 0 && wallets.currencies.includes(asset))
    .map(({ asset, amount }) =>
      msg(`tables.history.${amount > 0 ? 'gained' : 'lost'}`, {
        sum: wallets.describe({ asset, amount: Math.abs(amount) }),
      }),
    );
}

function cellsOf(
  { matches, clock }: HistoryParts,
  { id, at, game, verdict, rival, rivals }: HistoryRow,
): Param[] {
  return [
    id,
    verbatim(matches.moduleOf(game)?.displayName ?? game),
    rivals > 1
      ? msg('tables.history.several', { name: rival ?? '', count: rivals - 1 })
      : (rival ?? ''),
    msg(`tables.history.${verdict}`),
    msg('common.ago', { time: spokenDuration(clock.now() - at, 1) }),
  ];
}

/** What the menu of replays says of each of the player's last matches. */
export function recentMatches(parts: HistoryParts, player: Player): Params[] {
  return parts.history.latest(player.id, parts.rules().rows).map((row) => {
    const [, game = '', , result = '', when = ''] = cellsOf(parts, row);
    return { id: row.id, game, result, when };
  });
}

export function historyCommand(parts: HistoryParts): Command {
  return tableCommand('historial', 'history', (player, args) => {
    const account = args === '' ? player.account : parts.accounts.find(args);
    if (account instanceof Refusal) return account;
    const found = parts.history.latest(account.id, parts.rules().rows);
    const sums = found.map(({ id }) => netSums(parts, account.id, id));
    const hasSums = sums.some((each) => each.length > 0);
    const rows = found.map((row, index) => [
      ...cellsOf(parts, row),
      ...(hasSums ? [sums[index]?.length ? sums[index] : ''] : []),
    ]);
    const list = [
      table(heading('id', 'game', 'with', 'result', 'when', ...(hasSums ? ['sum'] : [])), rows),
      totalsLine(parts, account.id, 'totals'),
      totalsLine(parts, account.id, 'casino'),
      rivalLines(parts, account.id),
      msg('tables.history.hint'),
    ];
    player.page(rows.length > 0 ? list : msg('tables.history.none', { name: account.name }));
    return DONE;
  });
}
