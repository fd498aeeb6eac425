import { z } from 'zod';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import { type Sweep, sweepByIndex } from '../../mud/store/sweeps.js';
export const reportsSchema: Schema = {
  name: 'reports',
  steps: [
    `CREATE TABLE reports (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      kind TEXT NOT NULL,
      author_id INTEGER NOT NULL REFERENCES accounts,
      subject_id INTEGER REFERENCES accounts,
      at INTEGER NOT NULL,
      words TEXT NOT NULL,
      evidence TEXT NOT NULL,
      closed_at INTEGER,
      closer_id INTEGER REFERENCES accounts
    ) STRICT;
    CREATE INDEX open_reports ON reports (id) WHERE closed_at IS NULL;
    CREATE INDEX reports_by_author ON reports (author_id, closed_at);
    CREATE INDEX reports_by_subject ON reports (subject_id)`,
  ],
};

const evidenceSchema = z.object({
  /** The room's id. */
  room: z.string(),
  /** The one that the author was playing or watching. */
  match: z.int().nullable(),
  /** What had reached the author from the subject, oldest first. */
  quotes: z.array(z.object({ channel: z.string(), at: z.int(), words: z.string() })),
});

const STORED_EVIDENCE = new StoredJson(evidenceSchema);

export type Evidence = z.output<typeof evidenceSchema>;

export type ReportKind = 'player' | 'bug' | 'idea';

interface NewReport {
  readonly kind: ReportKind;
  readonly authorId: number;
  readonly subjectId: number | null;
  readonly at: number;
  readonly words: string;
  readonly evidence: Evidence;
}

export interface Report extends NewReport {
  readonly id: number;
  readonly closedAt: number | null;
  /** Null for the console too. */
  readonly closerId: number | null;
}

type Row = Omit<Report, 'evidence'> & { readonly evidence: string };

const SELECT = `SELECT id, kind, author_id AS authorId, subject_id AS subjectId, at, words, evidence,
  closed_at AS closedAt, closer_id AS closerId FROM reports`;
const OPEN_TO_READER = 'closed_at IS NULL AND subject_id IS NOT ?';

function fromRow(row: Row): Report {
  return { ...row, evidence: STORED_EVIDENCE.parse(row.evidence) };
}

/** Reports, bugs and ideas. Nobody is given one that is about them, so `readerId` is always asked. */
export class ReportStore {
  private readonly writes: Record<'add' | 'close', Write>;
  private readonly queries: Record<'one' | 'open', Query<Row>>;
  private readonly counts: Record<'open' | 'openBy' | 'by', Query<{ n: number }>>;

  constructor(private readonly database: Database) {
    const count = (where: string): Query<{ n: number }> =>
      database.query(`SELECT count(*) AS n FROM reports WHERE ${where}`);
    this.writes = {
      add: database.write('INSERT INTO reports VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL, NULL)'),
      close: database.write('UPDATE reports SET closed_at = ?, closer_id = ? WHERE id = ?'),
    };
    this.queries = {
      one: database.query(`${SELECT} WHERE subject_id IS NOT ? AND id = ?`),
      open: database.query(`${SELECT} WHERE ${OPEN_TO_READER} ORDER BY id LIMIT ? OFFSET ?`),
    };
    this.counts = {
      open: count(OPEN_TO_READER),
      openBy: count('author_id = ? AND closed_at IS NULL'),
      by: count('author_id = ?'),
    };
  }

  add({ kind, authorId, subjectId, at, words, evidence }: NewReport): number {
    const stored = STORED_EVIDENCE.stringify(evidence);
    return this.writes.add.run(kind, authorId, subjectId, at, words, stored).lastId;
  }

  withId(readerId: number, id: number): Report | undefined {
    const row = this.queries.one.get(readerId, id);
    return row && fromRow(row);
  }

  /** Oldest first. */
  open(readerId: number, most: number, skipped: number): Report[] {
    return this.queries.open.all(readerId, most, skipped).map(fromRow);
  }

  /** Those `open` to a reader, or those written `by` an author: all, or only the open ones. */
  count(which: 'open' | 'openBy' | 'by', accountId: number): number {
    return this.counts[which].get(accountId)?.n ?? 0;
  }

  close(id: number, at: number, closerId: number | null): void {
    this.writes.close.run(at, closerId, id);
  }

  /** Those by the character, and those about it, which quote it. */
  *sweep(accountId: number): Sweep {
    for (const column of ['author_id', 'subject_id'])
      yield* sweepByIndex(this.database, 'reports', column, accountId);
  }
}
