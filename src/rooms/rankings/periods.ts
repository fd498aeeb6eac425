import type { Clock } from '../../base/clock.js';
import { dayAt } from '../../base/days.js';
import { DAY } from '../../base/duration.js';
import type { Setting } from '../../mud/config/part.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { BoardReader, type Tally } from './standings.js';

export const periodsSchema: Schema = {
  name: 'periods',
  steps: [
    // What was won before there were seasons belongs to the first.
    `CREATE TABLE period_tallies (
      board TEXT NOT NULL,
      period TEXT NOT NULL,
      account_id INTEGER NOT NULL REFERENCES accounts (id),
      points INTEGER NOT NULL,
      wins INTEGER NOT NULL,
      draws INTEGER NOT NULL,
      losses INTEGER NOT NULL,
      PRIMARY KEY (period, board, account_id)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX period_tallies_best_first ON period_tallies (period, board, points DESC, wins DESC, draws DESC);
    INSERT INTO period_tallies SELECT board, 'season 1', account_id, points, wins, draws, losses FROM standings;
    CREATE TABLE closed_seasons (number INTEGER PRIMARY KEY, name TEXT NOT NULL, at REAL NOT NULL) STRICT;`,
  ],
};

/** The day, month and season of one moment, as they are stored. */
export type Moment = Readonly<Record<'day' | 'month' | 'season', string>>;

export interface ClosedSeason {
  readonly number: number;
  /** Empty if it was given none. */
  readonly name: string;
  readonly at: number;
}

export function seasonPeriod(number: number): string {
  return `season ${number}`;
}

const ORDER = ['points', 'wins', 'draws'] as const;

/** Running totals for each day, month and season, so that showing one reads no match. */
export class Periods {
  readonly reader: BoardReader<Tally & { readonly name: string }, (typeof ORDER)[number]>;
  private readonly writes: Record<'add' | 'dropEmpty' | 'close', Write>;
  private readonly closed: Query<ClosedSeason>;
  private readonly anyTally: Query<unknown>;

  constructor(
    database: Database,
    private readonly clock: Pick<Clock, 'now'>,
    private readonly zone: Setting<string>,
  ) {
    this.reader = new BoardReader(database, 'period_tallies', 'period = ? AND board = ?', ORDER);
    this.closed = database.query(
      'SELECT number, name, at FROM closed_seasons ORDER BY number DESC LIMIT ?',
    );
    this.anyTally = database.query('SELECT 1 FROM period_tallies WHERE period = ? LIMIT 1');
    this.writes = {
      add: database.write(`INSERT INTO period_tallies VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
        SET points = points + ?4, wins = wins + ?5, draws = draws + ?6, losses = losses + ?7`),
      dropEmpty: database.write(`DELETE FROM period_tallies
        WHERE board = ? AND period = ? AND account_id = ? AND wins + draws + losses = 0`),
      close: database.write('INSERT INTO closed_seasons VALUES (?, ?, ?)'),
    };
  }

  /** The number of the season in play. */
  get season(): number {
    return (this.latestSeasons(1)[0]?.number ?? 0) + 1;
  }

  get now(): Moment {
    const date = new Date(dayAt(this.clock.now(), this.zone()).number * DAY);
    const month = `${date.getUTCFullYear()}-${date.getUTCMonth() + 1}`;
    return {
      day: `day ${month}-${date.getUTCDate()}`,
      month: `month ${month}`,
      season: seasonPeriod(this.season),
    };
  }

  latestSeasons(count: number): ClosedSeason[] {
    return this.closed.all(count);
  }

  hasResults(period: string): boolean {
    return this.anyTally.get(period) !== undefined;
  }

  add(
    board: string,
    accountId: number,
    { day, month, season }: Moment,
    { points, wins, draws, losses }: Tally,
  ): void {
    for (const period of [day, month, season])
      this.writes.add.run(board, period, accountId, points, wins, draws, losses);
  }

  /** A closed season stays as it was crowned. */
  subtract(
    board: string,
    accountId: number,
    { day, month, season }: Moment,
    { points, wins, draws, losses }: Tally,
  ): void {
    for (const period of season === seasonPeriod(this.season)
      ? [day, month, season]
      : [day, month]) {
      this.writes.add.run(board, period, accountId, -points, -wins, -draws, -losses);
      this.writes.dropEmpty.run(board, period, accountId);
    }
  }

  closeSeason(name: string): void {
    this.writes.close.run(this.season, name, this.clock.now());
  }
}
