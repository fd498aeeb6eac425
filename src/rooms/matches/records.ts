import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Game } from '../../games/engine/game.js';
import {
  type MatchRecord,
  RECORD_FORMAT,
  type RecordedInput,
  type RecordedOutcome,
} from '../../games/engine/record.js';
import type { Entrant } from '../../games/engine/rules.js';
import { type Seed, seedHash } from '../../games/engine/seed.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';

export const recordsSchema: Schema = {
  name: 'matches',
  steps: [
    // Options are stored once for all the matches that share them: a ring's run to many kilobytes.
    `CREATE TABLE match_options (hash TEXT PRIMARY KEY, options TEXT NOT NULL) STRICT;
    CREATE TABLE matches (
      id INTEGER PRIMARY KEY,
      game TEXT NOT NULL,
      version INTEGER NOT NULL,
      options_hash TEXT NOT NULL REFERENCES match_options,
      entrants TEXT NOT NULL,
      seed TEXT NOT NULL,
      started_at INTEGER NOT NULL,
      ended_at INTEGER,
      inputs TEXT,
      outcome TEXT
    ) STRICT;
    CREATE INDEX unfinished_matches ON matches (id) WHERE ended_at IS NULL;
    CREATE TABLE match_inputs (
      match_id INTEGER NOT NULL,
      number INTEGER NOT NULL,
      input TEXT NOT NULL,
      PRIMARY KEY (match_id, number)
    ) STRICT, WITHOUT ROWID;`,
  ],
};

interface Opening {
  readonly id: number;
  readonly game: Game;
  readonly options: unknown;
  readonly entrants: readonly Entrant[];
  readonly seed: Seed;
  readonly startedAt: number;
}

type Row = Record<'game' | 'options' | 'entrants' | 'seed' | 'inputs' | 'outcome', string> &
  Record<'version' | 'startedAt', number>;

/** Match records: a row for each input while a match runs, packed into one row when it ends. */
export class Records {
  private readonly writes: Record<
    'options' | 'begin' | 'append' | 'pack' | 'clear' | 'drop',
    Write
  >;
  private readonly finished: Query<Row>;
  private readonly unfinished: Query<{ id: number }>;

  constructor(database: Database) {
    this.writes = {
      options: database.write('INSERT OR IGNORE INTO match_options VALUES (?, ?)'),
      begin: database.write(`INSERT INTO matches
        (id, game, version, options_hash, entrants, seed, started_at) VALUES (?, ?, ?, ?, ?, ?, ?)`),
      append: database.write('INSERT INTO match_inputs VALUES (?, ?, ?)'),
      pack: database.write(`UPDATE matches SET ended_at = ?, outcome = ?, inputs = (
          SELECT '[' || coalesce(group_concat(input, ',' ORDER BY number), '') || ']'
          FROM match_inputs WHERE match_id = matches.id
        ) WHERE id = ?`),
      clear: database.write('DELETE FROM match_inputs WHERE match_id = ?'),
      drop: database.write('DELETE FROM matches WHERE id = ?'),
    };
    this.finished = database.query(`SELECT game, version, options, entrants, seed, inputs, outcome,
        started_at AS startedAt
      FROM matches JOIN match_options ON hash = options_hash WHERE id = ? AND ended_at IS NOT NULL`);
    this.unfinished = database.query('SELECT id FROM matches WHERE ended_at IS NULL');
  }

  begin({ id, game, options, entrants, seed, startedAt }: Opening): void {
    const written = JSON.stringify(z.encode(game.options, options));
    const hash = createHash('sha256').update(written).digest('base64url');
    this.writes.options.run(hash, written);
    this.writes.begin.run(
      id,
      game.id,
      game.version,
      hash,
      JSON.stringify(entrants),
      seed,
      startedAt,
    );
  }

  append(id: number, number: number, input: RecordedInput): void {
    this.writes.append.run(id, number, JSON.stringify(input));
  }

  finish(id: number, outcome: RecordedOutcome, endedAt: number): void {
    const { places, winners, reason, multiplier } = outcome;
    this.writes.pack.run(endedAt, JSON.stringify({ places, winners, reason, multiplier }), id);
    this.writes.clear.run(id);
  }

  discard(id: number): void {
    this.writes.clear.run(id);
    this.writes.drop.run(id);
  }

  /** For the start of the server: the matches that it stopped in the middle of are cancelled. */
  discardUnfinished(): void {
    for (const id of this.unfinishedIds()) this.discard(id);
  }

  unfinishedIds(): number[] {
    return this.unfinished.all().map(({ id }) => id);
  }

  /** Only a finished match has a record to show: until then its seed is a secret. */
  get(id: number): MatchRecord | undefined {
    const row = this.finished.get(id);
    if (!row) return undefined;
    return {
      format: RECORD_FORMAT,
      id,
      game: row.game,
      version: row.version,
      options: JSON.parse(row.options),
      entrants: JSON.parse(row.entrants) as Entrant[],
      seed: row.seed,
      seedHash: seedHash(row.seed),
      startedAt: new Date(row.startedAt).toISOString(),
      inputs: JSON.parse(row.inputs) as RecordedInput[],
      outcome: JSON.parse(row.outcome) as RecordedOutcome,
    };
  }
}
