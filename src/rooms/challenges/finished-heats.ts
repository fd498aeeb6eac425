import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { Showing } from './sponsor.js';

export const finishedHeatsSchema: Schema = {
  name: 'finished-heats',
  steps: [
    'CREATE TABLE finished_heats (challenge_id INTEGER NOT NULL, showings TEXT NOT NULL) STRICT',
  ],
};

/** How people did in the heats that ended while others of their challenge play on. */
export class FinishedHeats {
  private readonly insert: Write;
  private readonly forget: Write;
  private readonly byChallenge: Query<{ showings: string }>;

  constructor(database: Database) {
    this.insert = database.write('INSERT INTO finished_heats VALUES (?, ?)');
    this.forget = database.write('DELETE FROM finished_heats WHERE challenge_id = ?');
    this.byChallenge = database.query(
      'SELECT showings FROM finished_heats WHERE challenge_id = ? ORDER BY rowid',
    );
  }

  add(challengeId: number, showings: readonly Showing[]): void {
    this.insert.run(challengeId, JSON.stringify(showings));
  }

  take(challengeId: number): Showing[] {
    const rows = this.byChallenge.all(challengeId);
    this.forget.run(challengeId);
    return rows.flatMap(({ showings }) => JSON.parse(showings) as Showing[]);
  }
}
