import type { TableView } from '../../games/casino/shared/rules.js';
import type { SharedGame } from '../../games/casino/shared/shared-game.js';
import type { Setting } from '../../mud/config/part.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { Match } from '../matches/runner/match.js';
import type { SharedRules } from './config.js';

export const lastResultsSchema: Schema = {
  name: 'casino-results',
  steps: [
    // `marks` is a JSON list, newest first.
    `CREATE TABLE casino_results (
      game TEXT NOT NULL, asset TEXT NOT NULL, marks TEXT NOT NULL, PRIMARY KEY (game, asset)
    ) STRICT, WITHOUT ROWID`,
  ],
};

/** The last results of each shared table. */
export class LastResults {
  private readonly stored: Query<{ marks: string }>;
  private readonly store: Write;

  constructor(
    database: Database,
    private readonly rules: Setting<SharedRules>,
  ) {
    this.stored = database.query('SELECT marks FROM casino_results WHERE game = ? AND asset = ?');
    this.store = database.write('INSERT OR REPLACE INTO casino_results VALUES (?, ?, ?)');
  }

  of(gameId: string, asset: string): string[] {
    const marks = JSON.parse(this.stored.get(gameId, asset)?.marks ?? '[]') as string[];
    return marks.slice(0, this.rules().history);
  }

  /** Adds the result of a match that is over, if it had a throw. */
  note({ id, throwing }: SharedGame, asset: string, { situation }: Match): void {
    const { shown, phase } = situation.view('watcher') as TableView;
    if (phase === 'paid')
      this.store.run(id, asset, JSON.stringify([throwing.mark(shown), ...this.of(id, asset)]));
  }
}
