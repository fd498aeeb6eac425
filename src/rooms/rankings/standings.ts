import type { Clock } from '../../base/clock.js';
import type { Setting } from '../../mud/config/part.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import {
  type DeviationRules,
  drifted,
  type Rating,
  settledFor,
  type ShownRating,
  UNRATED,
} from './glicko.js';

export const standingsSchema: Schema = {
  name: 'standings',
  steps: [
    `CREATE TABLE standings (
      board TEXT NOT NULL,
      account_id INTEGER NOT NULL REFERENCES accounts (id),
      points INTEGER NOT NULL,
      wins INTEGER NOT NULL,
      draws INTEGER NOT NULL,
      losses INTEGER NOT NULL,
      rating REAL NOT NULL,
      deviation REAL NOT NULL,
      volatility REAL NOT NULL,
      PRIMARY KEY (board, account_id)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX standings_best_first ON standings (board, points DESC, rating DESC, wins DESC);`,
    // The start that follows fills these in, since it takes the clock and the configuration.
    `ALTER TABLE standings ADD COLUMN rated_at REAL;
    ALTER TABLE standings ADD COLUMN settled_until INTEGER;
    ALTER TABLE standings ADD COLUMN settled INTEGER NOT NULL DEFAULT 0;
    DROP INDEX standings_best_first;
    CREATE INDEX standings_best_first ON standings (board, points DESC, settled DESC, rating DESC, wins DESC);
    CREATE INDEX standings_settled ON standings (board, settled_until) WHERE settled = 1;
    CREATE INDEX standings_undated ON standings (board) WHERE rated_at IS NULL;`,
  ],
};

export type Tally = Readonly<Record<'points' | 'wins' | 'draws' | 'losses', number>>;

export type Standing = Rating & Tally;

/** A standing as it was left by the character's last match. */
export type DatedStanding = Standing & { readonly ratedAt: number };

type Row = Standing & { readonly name: string; readonly settled: number };

/** The place is null for a reader below `COUNTED_PLACES`. */
export type BoardLine = Tally & {
  readonly name: string;
  readonly place: number | null;
  readonly rating?: ShownRating;
};

/** Counting those ahead reads a row for each, which on a large board would take milliseconds. */
export const COUNTED_PLACES = 100;

const NEWCOMER: Standing = { ...UNRATED, points: 0, wins: 0, draws: 0, losses: 0 };
const FIELDS = 'points, wins, draws, losses, rating, deviation, volatility';

const ORDER = ['points', 'settled', 'rating', 'wins'] as const;

/** The first lines of a board, and the reader's own. It reads a bounded number of rows. */
export class BoardReader<Line extends { readonly name: string }, Key extends keyof Line & string> {
  private readonly best: Query<Line>;
  private readonly own: Query<Line>;
  private readonly ahead: Query<{ count: number }>;

  /** `table` needs an index on the columns of `where` and then those of `order`, descending. */
  constructor(
    database: Database,
    table: string,
    where: string,
    private readonly order: readonly Key[],
  ) {
    const named = `SELECT name, ${table}.* FROM ${table} JOIN accounts ON accounts.id = account_id WHERE ${where}`;
    this.best = database.query(
      `${named} ORDER BY ${order.map((column) => `${column} DESC`).join()} LIMIT ?`,
    );
    this.own = database.query(`${named} AND account_id = ?`);
    this.ahead = database.query(`SELECT count(*) AS count FROM (SELECT 1 FROM ${table}
      WHERE ${where} AND (${order.join()}) > (${order.map(() => '?').join()}) LIMIT ${COUNTED_PLACES})`);
  }

  top(board: readonly string[], rows: number): Placed<Line>[] {
    return withPlaces(this.best.all(...board, rows), (one, other) =>
      this.order.every((column) => one[column] === other[column]),
    );
  }

  lines(
    board: readonly string[],
    rows: number,
    reader: Reader,
  ): (Line & { readonly place: number | null })[] {
    const top = this.top(board, rows);
    if (reader.id === undefined || top.some(({ name }) => name === reader.name)) return top;
    const own = this.own.get(...board, reader.id);
    if (!own) return top;
    const ahead =
      this.ahead.get(...board, ...this.order.map((column) => Number(own[column])))?.count ?? 0;
    return [...top, { ...own, place: ahead < COUNTED_PLACES ? ahead + 1 : null }];
  }
}

/** The console has no id. */
export interface Reader {
  readonly id?: number;
  readonly name: string;
}

/** Each character's line on each board: by points, then settled ratings first, rating and wins. */
export class Standings {
  private readonly one: Query<DatedStanding>;
  private readonly undated: Query<Standing & { board: string; accountId: number }>;
  private readonly reader: BoardReader<Row, (typeof ORDER)[number]>;
  private readonly lapsed: Query<unknown>;
  private readonly writes: Record<'put' | 'drop' | 'unsettle', Write>;

  constructor(
    database: Database,
    private readonly clock: Pick<Clock, 'now'>,
    private readonly rules: Setting<DeviationRules>,
  ) {
    const lapsed = 'board = ? AND settled = 1 AND settled_until <= ?';
    this.one = database.query(
      `SELECT ${FIELDS}, rated_at AS ratedAt FROM standings WHERE board = ? AND account_id = ?`,
    );
    this.undated = database.query(
      `SELECT board, account_id AS accountId, ${FIELDS} FROM standings WHERE rated_at IS NULL`,
    );
    this.reader = new BoardReader(database, 'standings', 'board = ?', ORDER);
    this.lapsed = database.query(
      `SELECT 1 FROM standings INDEXED BY standings_settled WHERE ${lapsed} LIMIT 1`,
    );
    this.writes = {
      put: database.write(`INSERT OR REPLACE INTO standings (board, account_id, ${FIELDS}, rated_at, settled_until, settled)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`),
      drop: database.write('DELETE FROM standings WHERE board = ? AND account_id = ?'),
      unsettle: database.write(
        `UPDATE standings INDEXED BY standings_settled SET settled = 0 WHERE ${lapsed}`,
      ),
    };
  }

  /** Standings stored with no date count their absence from this start. */
  dateUndated(): void {
    for (const row of this.undated.all()) this.save(row.board, row.accountId, row);
  }

  stored(board: string, accountId: number): DatedStanding | undefined {
    return this.one.get(board, accountId);
  }

  /** As of now, so with the deviation that absence has added. */
  of(board: string, accountId: number): Standing {
    const stored = this.stored(board, accountId);
    if (!stored) return NEWCOMER;
    const { ratedAt, ...standing } = stored;
    return {
      ...standing,
      deviation: drifted(stored.deviation, this.clock.now() - ratedAt, this.rules()),
    };
  }

  shown({ rating, deviation }: Rating): ShownRating {
    return { value: Math.round(rating), isProvisional: deviation >= this.rules().provisional };
  }

  /** The best `rows` and, if they are further down, the reader. */
  lines(board: string, rows: number, reader: Reader): BoardLine[] {
    const now = this.clock.now();
    // An index cannot order by the time, so ratings are marked when they are next read.
    if (this.lapsed.get(board, now)) this.writes.unsettle.run(board, now);
    return this.reader.lines([board], rows, reader).map((line) => ({
      ...line,
      rating: { value: Math.round(line.rating), isProvisional: line.settled === 0 },
    }));
  }

  save(
    board: string,
    accountId: number,
    standing: Standing,
    ratedAt: number = this.clock.now(),
  ): void {
    const { points, wins, draws, losses, rating, volatility } = standing;
    const deviation = Math.max(standing.deviation, this.rules().least);
    const time = Math.ceil(settledFor(deviation, this.rules()));
    this.writes.put.run(
      board,
      accountId,
      points,
      wins,
      draws,
      losses,
      rating,
      deviation,
      volatility,
      ratedAt,
      Math.floor(ratedAt + time),
      Number(time > 0),
    );
  }

  remove(board: string, accountId: number): void {
    this.writes.drop.run(board, accountId);
  }
}

export type Placed<Item> = Item & { readonly place: number };

/** Numbers a list that is sorted best first. Those who tie share a place: 1, 1, 3. */
export function withPlaces<Item extends object>(
  sorted: readonly Item[],
  tie: (one: Item, other: Item) => boolean,
): Placed<Item>[] {
  let place = 0;
  return sorted.map((item, index) => {
    const above = sorted[index - 1];
    if (!above || !tie(above, item)) place = index + 1;
    return { ...item, place };
  });
}
