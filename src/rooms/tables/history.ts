import { paysPrizes } from '../../games/engine/game.js';
import { type Sum, walletOf } from '../../mud/economy/ledger.js';
import type { Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { type Sweep, sweepByIndex } from '../../mud/store/sweeps.js';
import type { Needs } from '../feature.js';
import type { MatchResult, Payouts, SeatResult } from '../matches/plan.js';
import { finishersOf } from '../rankings/scoring.js';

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

/** One match, as one of its players saw it. */
export type HistoryRow = Record<'id' | 'at' | 'rivals', number> &
  Record<'game' | 'verdict', string> & { rival: string | null };

export type Totals = Record<'wins' | 'draws' | 'losses', number>;

type Entry = Pick<HistoryRow, 'game' | 'verdict' | 'rivals'> & { rivalId: number | null };

const FORTUNES = { win: 'wins', draw: 'draws', loss: 'losses' } as const;
const MOST_MET = 3;

/** Each finished match of any kind under its players, with running totals by game and by rival. */
export class MatchHistory {
  private readonly writes: Record<'add' | 'annul' | 'addToGame' | 'addToRival', Write>;
  private readonly entry: Query<Entry>;
  private readonly rows: Query<HistoryRow>;
  private readonly played: Query<{ count: number }>;
  private readonly byGame: Query<Totals & { game: string }>;
  private readonly byRival: Query<Totals & { name: string }>;
  private readonly moved: Query<Sum>;

  constructor(private readonly parts: Needs<'database' | 'clock'>) {
    const { database } = parts;
    const own = 'account_id = ? AND match_id = ?';
    const adding = (table: string): Write =>
      database.write(`INSERT INTO ${table} VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE
        SET wins = wins + ?3, draws = draws + ?4, losses = losses + ?5`);
    this.writes = {
      add: database.write('INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?)'),
      annul: database.write(`UPDATE history SET verdict = 'annulled' WHERE ${own}`),
      addToGame: adding('history_totals'),
      addToRival: adding('history_rivals'),
    };
    this.entry = database.query(
      `SELECT game, verdict, rivals, rival_id AS rivalId FROM history WHERE ${own}`,
    );
    this.rows = database.query(`SELECT match_id AS id, at, game, verdict, rivals,
      coalesce(name, rival) AS rival FROM history LEFT JOIN accounts ON accounts.id = rival_id
      WHERE account_id = ? ORDER BY match_id DESC LIMIT ?`);
    this.played = database.query('SELECT count(*) AS count FROM history WHERE account_id = ?');
    this.byGame = database.query('SELECT * FROM history_totals WHERE account_id = ?');
    this.byRival = database.query(`SELECT name, wins, draws, losses FROM history_rivals
      JOIN accounts ON id = rival_id WHERE account_id = ?
      ORDER BY wins + draws + losses DESC LIMIT ${MOST_MET}`);
    this.moved = database.query(`SELECT asset, sum(iif(target = ?2, amount, -amount)) AS amount
      FROM transfers INDEXED BY transfers_of_matches
      WHERE reference = ?1 AND reason IN ('stake', 'prize', 'refund') AND ?2 IN (source, target)
      GROUP BY asset`);
  }

  add({ id, game, outcome, seats }: MatchResult, payouts: Payouts): void {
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
      const entry = {
        game: game.id,
        verdict: fortune ? FORTUNES[fortune] : verdict,
        rivals: paysPrizes(game) ? 0 : seats.length - 1,
        rivalId,
      };
      const at = this.parts.clock.now();
      this.writes.add.run(accountId, id, at, game.id, entry.verdict, name, entry.rivals, rivalId);
      this.addToTotals(accountId, entry, 1);
    }
  }

  annul(matchId: number, accountIds: readonly number[]): void {
    // Also those for whom it counted nothing else, or two rivals' totals would disagree.
    const rivals = accountIds.flatMap((each) => this.entry.get(each, matchId)?.rivalId ?? []);
    for (const accountId of new Set([...accountIds, ...rivals])) {
      const entry = this.entry.get(accountId, matchId);
      if (entry) this.addToTotals(accountId, entry, -1);
      this.writes.annul.run(accountId, matchId);
    }
  }

  /** The newest first. */
  latest(accountId: number, most: number): HistoryRow[] {
    return this.rows.all(accountId, most);
  }

  count(accountId: number): number {
    return this.played.get(accountId)?.count ?? 0;
  }

  totalsByGame(accountId: number): (Totals & { game: string })[] {
    return this.byGame.all(accountId);
  }

  mostMet(accountId: number): (Totals & { name: string })[] {
    return this.byRival.all(accountId);
  }

  /** What the match gave or, below zero, cost. */
  net(accountId: number, matchId: number): Sum[] {
    return this.moved.all(String(matchId), walletOf(accountId));
  }

  /** The rows that grow with each match. */
  *sweep(accountId: number): Sweep {
    for (const table of ['history', 'history_rivals'])
      yield* sweepByIndex(this.parts.database, table, 'account_id', accountId);
  }

  private addToTotals(
    accountId: number,
    { game, verdict, rivals, rivalId }: Entry,
    times: number,
  ): void {
    const amounts = Object.values(FORTUNES).map((each) => (each === verdict ? times : 0));
    this.writes.addToGame.run(accountId, game, ...amounts);
    if (rivals === 1 && rivalId !== null)
      this.writes.addToRival.run(accountId, rivalId, ...amounts);
  }
}
