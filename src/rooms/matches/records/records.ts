import { createHash } from 'node:crypto';
import { z } from 'zod';
import { canTakeBack, type Game } from '../../../games/engine/game.js';
import {
  formatFor,
  type MatchRecord,
  type RecordedInput,
  type RecordedOutcome,
  type RecordHead,
  type Terms,
} from '../../../games/engine/record.js';
import type { Replayable } from '../../../games/engine/replay.js';
import type { Entrant } from '../../../games/engine/rules.js';
import { type Mix, mixed, type Seed, seedHash } from '../../../games/engine/seed.js';
import type { Append, Database, Query, Write } from '../../../mud/store/database.js';
import type { Schema } from '../../../mud/store/migrations.js';
import { renaming, StoredJson } from '../../../mud/store/stored-json.js';
import type { Occupant } from '../plan.js';

/** The most inputs that are read or packed at once. */
const INPUTS_PER_PAGE = 200;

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
      outcome TEXT,
      bookmark TEXT
    ) STRICT;
    CREATE INDEX unfinished_matches ON matches (id) WHERE ended_at IS NULL;
    CREATE TABLE match_inputs (
      match_id INTEGER NOT NULL,
      number INTEGER NOT NULL,
      input TEXT NOT NULL,
      sitter TEXT,
      PRIMARY KEY (match_id, number)
    ) STRICT, WITHOUT ROWID;`,
    'ALTER TABLE matches ADD COLUMN phrase TEXT',
    `CREATE INDEX matches_by_options ON matches (options_hash);
    DELETE FROM match_options WHERE hash NOT IN (SELECT options_hash FROM matches);
    CREATE TRIGGER drop_unused_options AFTER DELETE ON matches BEGIN
      DELETE FROM match_options WHERE hash = old.options_hash
        AND NOT EXISTS (SELECT 1 FROM matches WHERE options_hash = old.options_hash);
    END;`,
    // A record longer than a page keeps a row for each input, and a null in `inputs`.
    `INSERT INTO match_inputs SELECT matches.id, each.key + 1, each.value, NULL
      FROM matches, json_each(inputs) AS each WHERE json_array_length(inputs) > 200;
    UPDATE matches SET inputs = NULL WHERE json_array_length(inputs) > 200;`,
    `ALTER TABLE matches ADD COLUMN clock_base INTEGER;
     ALTER TABLE matches ADD COLUMN clock_increment INTEGER;
     ALTER TABLE matches ADD COLUMN takebacks INTEGER NOT NULL DEFAULT 0;`,
    // A late arrival's address is only of use while the match runs.
    `UPDATE match_inputs SET sitter = NULL WHERE sitter IS NOT NULL
       AND match_id NOT IN (SELECT id FROM matches WHERE ended_at IS NULL)`,
  ],
};

const occupant = z.object({
  accountId: z.int().nullable(),
  origin: z.object({ address: z.string(), trusted: z.boolean() }).nullable(),
});
const OCCUPANT = new StoredJson<Occupant>(occupant);

const bookmarkSchema = z.object({
  venue: z.object({ name: z.string(), notes: z.unknown() }),
  /** Of the seats that it opened with. */
  occupants: z.array(occupant),
  slow: z.boolean(),
  timeCap: z.number().optional(),
  restarts: z.int(),
  /** After a restore, what bots and automatic moves draw from, since the record's seed may be known. */
  choicesSeed: z.string().optional(),
});
/** What it takes to resume a match, besides its record. It is kept only until the match ends. */
export type Bookmark = z.output<typeof bookmarkSchema>;
const BOOKMARK = new StoredJson(bookmarkSchema, [renaming('sitters', 'occupants')]);

export function unfinishedMatches(database: Database): number[] {
  const rows = database.query<{ id: number }>('SELECT id FROM matches WHERE ended_at IS NULL');
  return rows.all().map(({ id }) => id);
}

interface Opening extends Terms {
  readonly id: number;
  readonly game: Game;
  readonly options: unknown;
  readonly entrants: readonly Entrant[];
  readonly seed: Seed;
  readonly mix?: Mix | undefined;
  readonly startedAt: number;
  readonly bookmark?: Bookmark | undefined;
}

type Row = Record<'game' | 'options' | 'entrants' | 'seed' | 'outcome', string> &
  Record<'version' | 'startedAt' | 'takebacks', number> &
  Record<'base' | 'increment', number | null> & { phrase: string | null };

const HEAD_COLUMNS = `game, version, options, entrants, seed, phrase, takebacks,
  clock_base AS base, clock_increment AS increment`;

export type Played = Replayable & Pick<MatchRecord, 'game' | 'version'>;

/** The inputs of the running match in the row at hand, as a JSON list. */
const INPUTS_SO_FAR = `(SELECT '[' || coalesce(group_concat(input, ',' ORDER BY number), '') || ']'
  FROM match_inputs WHERE match_id = matches.id)`;

function headIn(row: Row): Omit<Played, 'inputs'> {
  const { game, version, options, entrants, seed, phrase, base, increment, takebacks } = row;
  return {
    game,
    version,
    options: JSON.parse(options),
    ...(base === null || increment === null ? {} : { clock: { base, increment } }),
    ...(takebacks ? { takebacks: true } : {}),
    entrants: JSON.parse(entrants) as Entrant[],
    seed,
    ...(phrase === null ? {} : { mix: mixed(seed, phrase) }),
  };
}

/** Match records: a row for each input, packed into one row at the end if they fit in a page. */
export class Records {
  private readonly writes: Record<
    'options' | 'begin' | 'mark' | 'end' | 'pack' | 'clear' | 'drop' | 'forgetSitters',
    Write
  >;
  private readonly appendInput: Append;
  private readonly finished: Query<Row>;
  private readonly running: Query<Row & { inputs: string }>;
  private readonly length: Query<{ length: number }>;
  private readonly page: Query<{ inputs: string }>;

  private readonly bookmarks: Query<{ bookmark: string | null }>;
  private readonly occupants: Query<{ sitter: string }>;

  constructor(database: Database) {
    this.writes = {
      options: database.write('INSERT OR IGNORE INTO match_options VALUES (?, ?)'),
      begin: database.write(`INSERT INTO matches
        (id, game, version, options_hash, entrants, seed, started_at, phrase, bookmark,
         clock_base, clock_increment, takebacks)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`),
      mark: database.write('UPDATE matches SET bookmark = ? WHERE id = ?'),
      end: database.write(
        'UPDATE matches SET ended_at = ?, outcome = ?, bookmark = NULL WHERE id = ?',
      ),
      pack: database.write(`UPDATE matches SET inputs = ${INPUTS_SO_FAR} WHERE id = ?`),
      clear: database.write('DELETE FROM match_inputs WHERE match_id = ?'),
      forgetSitters: database.write(
        'UPDATE match_inputs SET sitter = NULL WHERE match_id = ? AND sitter IS NOT NULL',
      ),
      drop: database.write('DELETE FROM matches WHERE id = ?'),
    };
    this.appendInput = database.append('INSERT INTO match_inputs VALUES (?, ?, ?, ?)');
    this.finished = database.query(`SELECT ${HEAD_COLUMNS}, outcome, started_at AS startedAt
      FROM matches JOIN match_options ON hash = options_hash WHERE id = ? AND ended_at IS NOT NULL`);
    this.running = database.query(`SELECT ${HEAD_COLUMNS},
        ${INPUTS_SO_FAR} AS inputs
      FROM matches JOIN match_options ON hash = options_hash WHERE id = ? AND ended_at IS NULL`);
    this.length = database.query(`SELECT coalesce(json_array_length(inputs),
        (SELECT max(number) FROM match_inputs WHERE match_id = ?1), 0) AS length
      FROM matches WHERE id = ?1`);
    this.page = database.query(`SELECT coalesce(inputs,
        (SELECT '[' || group_concat(input, ',' ORDER BY number) || ']' FROM match_inputs
          WHERE match_id = ?1 AND number > ?2 AND number <= ?2 + ${INPUTS_PER_PAGE})) AS inputs
      FROM matches WHERE id = ?1`);

    this.bookmarks = database.query('SELECT bookmark FROM matches WHERE id = ?');
    this.occupants = database.query(`SELECT sitter FROM match_inputs
      WHERE match_id = ? AND sitter IS NOT NULL ORDER BY number`);
  }

  begin(opening: Opening): void {
    const { id, game, options, entrants, seed, mix, startedAt, bookmark, clock } = opening;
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
      mix?.phrase ?? null,
      bookmark ? BOOKMARK.stringify(bookmark) : null,
      clock?.base ?? null,
      clock?.increment ?? null,
      Number(opening.takebacks === true && canTakeBack(game)),
    );
  }

  /** `occupant` comes with a late arrival. */
  append(id: number, number: number, input: RecordedInput, occupant?: Occupant): void {
    this.appendInput(
      id,
      number,
      JSON.stringify(input),
      occupant ? OCCUPANT.stringify(occupant) : null,
    );
  }

  finish(id: number, outcome: RecordedOutcome, endedAt: number): void {
    const { places, winners, reason, multiplier } = outcome;
    this.writes.end.run(endedAt, JSON.stringify({ places, winners, reason, multiplier }), id);
    if (this.lengthOf(id) > INPUTS_PER_PAGE) return void this.writes.forgetSitters.run(id);
    this.writes.pack.run(id);
    this.writes.clear.run(id);
  }

  discard(id: number): void {
    this.writes.clear.run(id);
    this.writes.drop.run(id);
  }

  bookmarkOf(id: number): Bookmark | null {
    const stored = this.bookmarks.get(id)?.bookmark;
    return stored ? BOOKMARK.parse(stored) : null;
  }

  replaceBookmark(id: number, bookmark: Bookmark): void {
    this.writes.mark.run(BOOKMARK.stringify(bookmark), id);
  }

  /** Of a running match, in the order of their seats. */
  lateOccupants(id: number): Occupant[] {
    return this.occupants.all(id).map(({ sitter }) => OCCUPANT.parse(sitter));
  }

  /** What was played of an unfinished match. It is not for players' eyes. */
  soFar(id: number): Played | undefined {
    const row = this.running.get(id);
    return row && { ...headIn(row), inputs: JSON.parse(row.inputs) as RecordedInput[] };
  }

  /** Only a finished match has a record to show: until then its seed is a secret. */
  get(id: number): RecordHead | undefined {
    const row = this.finished.get(id);
    if (!row) return undefined;
    const head = headIn(row);
    return {
      format: formatFor(head),
      id,
      ...head,
      seedHash: seedHash(row.seed),
      startedAt: new Date(row.startedAt).toISOString(),
      outcome: JSON.parse(row.outcome) as RecordedOutcome,
    };
  }

  /** How many inputs a match has. */
  lengthOf(id: number): number {
    return this.length.get(id)?.length ?? 0;
  }

  /** The inputs of a finished match, as JSON lists. Each is read when it is reached. */
  *pagesOf(id: number): Generator<string, void, void> {
    const length = this.lengthOf(id);
    for (let read = 0; read < length; read += INPUTS_PER_PAGE) {
      yield this.page.get(id, read)?.inputs ?? '[]';
    }
  }
}
