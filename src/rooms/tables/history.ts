import { spokenDuration } from '../../base/duration.js';
import { sum } from '../../base/lists.js';
import { Refusal } from '../../base/refusal.js';
import { msg, type Param, type Text, verbatim } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { table as grid } from '../../base/text/table.js';
import { paysPrizes } from '../../games/engine/game.js';
import { rowsIn, type StoredAbout } from '../../mud/accounts/character-data.js';
import type { Command } from '../../mud/commands/command.js';
import { DONE } from '../../mud/commands/reply.js';
import { type Sum, walletOf } from '../../mud/economy/ledger.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { type Sweep, sweepByIndex } from '../../mud/store/sweeps.js';
import type { Needs } from '../feature.js';
import type { SeatResult } from '../matches/plan.js';
import type { Annulments } from '../rankings/annulments.js';
import { finishersOf } from '../rankings/scoring.js';
import { addHistoryActions } from './actions.js';
import { tableCommand, type Tables } from './game-commands.js';
import { heading } from './views.js';

export const historySchema: Schema = {
  name: 'history',
  steps: [
    // Each row holds all that `historial` shows, so that it never reads a record.
    `CREATE TABLE history (
      account_id INTEGER NOT NULL,
      match_id INTEGER NOT NULL,
      at INTEGER NOT NULL,
      game TEXT NOT NULL,
      verdict TEXT NOT NULL,
      rival TEXT,
      rivals INTEGER NOT NULL,
      PRIMARY KEY (account_id, match_id)
    ) STRICT, WITHOUT ROWID`,
    // A rival with an id is named by their account, so that the name follows them.
    `ALTER TABLE history ADD COLUMN rival_id INTEGER;
    UPDATE history SET rival_id = other.account_id
      FROM (SELECT name, account_id, match_id FROM history JOIN accounts ON id = account_id) AS other
      WHERE other.name = history.rival AND other.match_id = history.match_id;
    CREATE TABLE history_totals (
      account_id INTEGER NOT NULL,
      game TEXT NOT NULL,
      wins INTEGER NOT NULL,
      draws INTEGER NOT NULL,
      losses INTEGER NOT NULL,
      PRIMARY KEY (account_id, game)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE history_rivals (
      account_id INTEGER NOT NULL,
      rival_id INTEGER NOT NULL,
      wins INTEGER NOT NULL,
      draws INTEGER NOT NULL,
      losses INTEGER NOT NULL,
      PRIMARY KEY (account_id, rival_id)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX history_rivals_most_met ON history_rivals (account_id, wins + draws + losses DESC);
    INSERT INTO history_totals
      SELECT account_id, game, sum(verdict = 'wins'), sum(verdict = 'draws'), sum(verdict = 'losses')
      FROM history GROUP BY 1, 2;
    INSERT INTO history_rivals
      SELECT account_id, rival_id, sum(verdict = 'wins'), sum(verdict = 'draws'), sum(verdict = 'losses')
      FROM history WHERE rivals = 1 AND rival_id IS NOT NULL GROUP BY 1, 2;
    CREATE INDEX transfers_of_matches ON transfers (reference)
      WHERE reason IN ('stake', 'prize', 'refund')`,
    // With all that a match's net sum needs, which spares `historial` a page of the ledger for each row.
    `DROP INDEX transfers_of_matches;
    CREATE INDEX transfers_of_matches ON transfers (reference, reason, source, target, asset, amount)
      WHERE reason IN ('stake', 'prize', 'refund')`,
  ],
};

type Row = Record<'id' | 'at' | 'rivals', number> &
  Record<'game' | 'verdict', string> & { rival: string | null };

const FORTUNES = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

export function storedHistory(database: Database): StoredAbout {
  const played = database.query<{ count: number }>(
    'SELECT count(*) AS count FROM history WHERE account_id = ?',
  );

  return {
    show: ({ id }) => msg('account.data.matches', { count: played.get(id)?.count ?? 0 }),
    *sweep(id): Sweep {
      for (const table of ['history', 'history_rivals'])
        yield* sweepByIndex(database, table, 'account_id', id);
    },
  };
}

type Entry = Pick<Row, 'game' | 'verdict' | 'rivals'> & { rivalId: number | null };
type Totals = Record<'wins' | 'draws' | 'losses', number>;

const MOST_MET = 3;

function recordOf(rows: readonly Totals[]): Text | null {
  const total = (key: keyof Totals): number => sum(rows.map((row) => row[key]));
  const totals = { wins: total('wins'), draws: total('draws'), losses: total('losses') };
  return sum(Object.values(totals)) > 0 ? msg('tables.history.record', totals) : null;
}

/** Running totals by game and by rival, so that showing them reads no match. */
class HistoryTotals {
  private readonly writes: Record<'game' | 'rival', Write>;
  private readonly byGame: Query<Totals & { game: string }>;
  private readonly mostMet: Query<Totals & { name: string }>;

  constructor(private readonly parts: Needs<'database' | 'games'>) {
    const { database } = parts;
    const adding = (table: string): Write =>
      database.write(`INSERT INTO ${table} VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT DO UPDATE SET wins = wins + ?3, draws = draws + ?4, losses = losses + ?5`);
    this.writes = { game: adding('history_totals'), rival: adding('history_rivals') };
    this.byGame = database.query('SELECT * FROM history_totals WHERE account_id = ?');
    this.mostMet = database.query(`SELECT name, wins, draws, losses FROM history_rivals
      JOIN accounts ON id = rival_id WHERE account_id = ?
      ORDER BY wins + draws + losses DESC LIMIT ${MOST_MET}`);
  }

  add(accountId: number, { game, verdict, rivals, rivalId }: Entry, times: number): void {
    const amounts = Object.values(FORTUNES).map((each) => (each === verdict ? times : 0));
    this.writes.game.run(accountId, game, ...amounts);
    if (rivals === 1 && rivalId !== null) this.writes.rival.run(accountId, rivalId, ...amounts);
  }

  lines(accountId: number, key: 'totals' | 'casino'): Output {
    const isCasino = (game: string): boolean =>
      this.parts.games.all.some((each) => each.id === game && paysPrizes(each));
    const record = recordOf(
      this.byGame.all(accountId).filter(({ game }) => isCasino(game) === (key === 'casino')),
    );
    return record ? msg(`tables.history.${key}`, { record }) : [];
  }

  rivals(accountId: number): Output {
    return this.mostMet.all(accountId).map((row) => {
      const record = recordOf([row]);
      return record ? msg('tables.history.rival', { name: row.name, record }) : [];
    });
  }
}

/** Notes each finished match of any kind under its players, and gives `historial`. */
export function keepHistory(
  parts: Tables & Needs<'actions' | 'games' | 'sheets' | 'characterData'>,
  annulments: Annulments,
): Command {
  const { database, clock, accounts, matches, rules, wallets } = parts;
  const totals = new HistoryTotals(parts);
  const own = 'account_id = ? AND match_id = ?';
  const entry = database.query<Entry>(
    `SELECT game, verdict, rivals, rival_id AS rivalId FROM history WHERE ${own}`,
  );
  const strike = database.write(`UPDATE history SET verdict = 'annulled' WHERE ${own}`);
  annulments.on('annulled', (id, accountIds) => {
    // Also those for whom it counted nothing else, or two rivals' totals would disagree.
    const rivals = accountIds.flatMap((each) => entry.get(each, id)?.rivalId ?? []);
    for (const accountId of new Set([...accountIds, ...rivals])) {
      const struck = entry.get(accountId, id);
      if (struck) totals.add(accountId, struck, -1);
      strike.run(accountId, id);
    }
  });

  parts.sheets.addLines(({ id }) => totals.lines(id, 'totals'));
  parts.characterData.add({
    show: ({ id }) => [totals.lines(id, 'totals'), totals.lines(id, 'casino')],
    ...rowsIn(database, 'history_totals'),
  });
  const moved = database.query<Sum>(`SELECT asset, sum(iif(target = ?2, amount, -amount)) AS amount
    FROM transfers INDEXED BY transfers_of_matches
    WHERE reference = ?1 AND reason IN ('stake', 'prize', 'refund') AND ?2 IN (source, target)
    GROUP BY asset`);
  const net = (accountId: number, matchId: number): Text[] =>
    moved
      .all(String(matchId), walletOf(accountId))
      .filter(({ asset, amount }) => amount !== 0 && wallets.currencies.includes(asset))
      .map(({ asset, amount }) =>
        msg(`tables.history.${amount > 0 ? 'gained' : 'lost'}`, {
          sum: wallets.describe({ asset, amount: Math.abs(amount) }),
        }),
      );
  const add = database.write('INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
  const latest = database.query<Row>(`SELECT match_id AS id, at, game, verdict, rivals,
      coalesce(name, rival) AS rival
    FROM history LEFT JOIN accounts ON accounts.id = rival_id
    WHERE account_id = ? ORDER BY match_id DESC LIMIT ?`);

  matches.on('ended', ({ id, game, outcome, seats }, payouts) => {
    for (const { accountId, verdict, seat, result } of outcome ? finishersOf(outcome, seats) : []) {
      const { team } = result.entrant;
      const isRival = (other: SeatResult): boolean =>
        other.accountId !== accountId && (team === undefined || other.entrant.team !== team);
      if (payouts.get(seat)?.tookNoPart) continue;
      // At a shared casino table, each plays against the house.
      const rival = paysPrizes(game) ? undefined : seats.find(isRival);
      const rivalId = rival?.accountId ?? null;
      const name = rival && rivalId === null ? rival.entrant.name : null;
      const fortune = payouts.get(seat)?.judgement?.fortune;
      const noted = {
        game: game.id,
        verdict: fortune ? FORTUNES[fortune] : verdict,
        rivals: paysPrizes(game) ? 0 : seats.length - 1,
        rivalId,
      };
      add.run(accountId, id, clock.now(), game.id, noted.verdict, name, noted.rivals, rivalId);
      totals.add(accountId, noted, 1);
    }
  });

  const describe = ({ id, at, game, verdict, rival, rivals }: Row): Param[] => [
    id,
    verbatim(matches.moduleOf(game)?.displayName ?? game),
    rivals > 1
      ? msg('tables.history.several', { name: rival ?? '', count: rivals - 1 })
      : (rival ?? ''),
    msg(`tables.history.${verdict}`),
    msg('common.ago', { time: spokenDuration(clock.now() - at, 1) }),
  ];
  addHistoryActions(parts.actions, (player) =>
    latest.all(player.id, rules().rows).map((row) => {
      const [, game = '', , result = '', when = ''] = describe(row);
      return { id: row.id, game, result, when };
    }),
  );
  return tableCommand('historial', 'history', (player, args) => {
    const account = args === '' ? player.account : accounts.find(args);
    if (account instanceof Refusal) return account;
    const found = latest.all(account.id, rules().rows);
    const sums = found.map(({ id }) => net(account.id, id));
    const hasSums = sums.some((each) => each.length > 0);
    const rows = found.map((row, index) => [
      ...describe(row),
      ...(hasSums ? [sums[index]?.length ? sums[index] : ''] : []),
    ]);
    const list = [
      grid(heading('id', 'game', 'with', 'result', 'when', ...(hasSums ? ['sum'] : [])), rows),
      totals.lines(account.id, 'totals'),
      totals.lines(account.id, 'casino'),
      totals.rivals(account.id),
      msg('tables.history.hint'),
    ];
    player.page(rows.length > 0 ? list : msg('tables.history.none', { name: account.name }));
    return DONE;
  });
}
