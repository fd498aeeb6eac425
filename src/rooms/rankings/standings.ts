import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { type Rating, UNRATED } from './glicko.js';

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
  ],
};

export interface Standing extends Rating {
  readonly points: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export type NamedStanding = Standing & { readonly name: string };

const NEWCOMER: Standing = { ...UNRATED, points: 0, wins: 0, draws: 0, losses: 0 };
const FIELDS = 'points, wins, draws, losses, rating, deviation, volatility';

/** Each character's line on each board. Boards are ordered by points, then rating, then wins. */
export class Standings {
  private readonly one: Query<Standing>;
  private readonly best: Query<NamedStanding>;
  private readonly put: Write;

  constructor(database: Database) {
    this.one = database.query(`SELECT ${FIELDS} FROM standings WHERE board = ? AND account_id = ?`);
    this.best = database.query(`SELECT name, ${FIELDS} FROM standings
      JOIN accounts ON accounts.id = account_id
      WHERE board = ? ORDER BY points DESC, rating DESC, wins DESC LIMIT ?`);
    this.put = database.write(`INSERT OR REPLACE INTO standings (board, account_id, ${FIELDS})
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`);
  }

  find(board: string, accountId: number): Standing | undefined {
    return this.one.get(board, accountId);
  }

  of(board: string, accountId: number): Standing {
    return this.find(board, accountId) ?? NEWCOMER;
  }

  top(board: string, rows: number): NamedStanding[] {
    return this.best.all(board, rows);
  }

  save(board: string, accountId: number, standing: Standing): void {
    const { points, wins, draws, losses, rating, deviation, volatility } = standing;
    this.put.run(board, accountId, points, wins, draws, losses, rating, deviation, volatility);
  }
}
