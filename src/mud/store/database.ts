import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { itemAt } from '../../base/lists.js';
import { COPY_MARK, isUnopenedCopy } from './copy-mark.js';
import { codeOf, mayBeFullDisk } from './files.js';
import { Transaction } from './transaction.js';
import Sqlite from 'libsql';
import ThreadedSqlite from 'libsql/promise';

export type SqlValue = string | number | null;

export interface Query<Row> {
  get(...values: SqlValue[]): Row | undefined;
  all(...values: SqlValue[]): Row[];
}

export interface Write {
  run(...values: SqlValue[]): { readonly changes: number; readonly lastId: number };
}

/** A write that nothing waits for, and that only a failing disk can refuse. */
export type Append = (...values: SqlValue[]) => void;

export class DatabaseInUse extends Error {}

/** libsql aborts the process on some values and binds NaN as null, so none of those gets there. */
function checked(values: readonly unknown[]): readonly unknown[] {
  for (const value of values) {
    const safe =
      typeof value === 'number'
        ? Math.abs(value) <= Number.MAX_SAFE_INTEGER
        : typeof value === 'string' || value === null;
    if (!safe) throw new TypeError(`Cannot store ${String(value)} (${typeof value})`);
  }
  return values;
}

function whyNotOpened(error: unknown, path: string): unknown {
  return codeOf(error).startsWith('SQLITE_BUSY') ? new DatabaseInUse(path) : error;
}

const INSPECTED = 'inspected';
/** SQLite's own 2 MB do not hold the inner pages of a large home's indexes. */
const CACHE_KB = 16_000;
/** SQLite's default: the log is folded into the file once it has so many pages. */
const LOG_PAGES = 1000;

function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** `copyTo`, on a thread of libsql's. The file is read past its lock, so it must not change. */
async function copyUnchanging(from: string, to: string): Promise<void> {
  const sqlite = new ThreadedSqlite(':memory:', {});
  try {
    await sqlite.exec(`ATTACH ${quoted(`${pathToFileURL(from).href}?immutable=1`)} AS source;
      VACUUM source INTO ${quoted(pathToFileURL(to).href)};
      ATTACH ${quoted(pathToFileURL(to).href)} AS copy;
      PRAGMA copy.user_version = ${COPY_MARK};`);
  } finally {
    sqlite.close();
  }
}

/** The only way to libsql. Writes gather in one transaction until `commit`. */
export class Database {
  private readonly transaction: Transaction;
  private lastWrite: (() => void) | null = null;
  private readonly traces = { inLog: false, inFile: false };
  private isBeingCopied = false;
  private commitListener: ((ms: number) => void) | null = null;

  private constructor(
    private readonly sqlite: Sqlite.Database,
    private readonly name: 'main' | typeof INSPECTED = 'main',
  ) {
    this.transaction = new Transaction(sqlite);
  }

  /** Takes the file's lock and keeps it, which is what stops a second server. */
  static open(path: string): Database {
    const isCopy = isUnopenedCopy(path);
    const sqlite = new Sqlite(path, { timeout: 0 });
    try {
      // Without `fullfsync`, macOS leaves a commit in the drive's cache.
      sqlite.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA fullfsync = ON;
        PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
        PRAGMA cache_size = -${CACHE_KB};`);
      // The first write, since any other would leave an unmarked copy looking like a home's own.
      if (isCopy) sqlite.exec(`PRAGMA user_version = ${COPY_MARK}`);
      sqlite.exec('PRAGMA journal_mode = WAL; BEGIN EXCLUSIVE; COMMIT;');
    } catch (error) {
      sqlite.close();
      throw whyNotOpened(error, path);
    }
    return new Database(sqlite);
  }

  /** Lends the file for reading, and changes no byte of it or of the log that a crash left. */
  static inspect<Result>(path: string, read: (database: Database) => Result): Result {
    // Attached, because libsql closes its main file only when its statements are collected.
    // The main one has no name, so it is SQLite's own temporary file.
    const sqlite = new Sqlite('', { timeout: 0 });
    try {
      sqlite.prepare(`ATTACH ? AS ${INSPECTED}`).run([`${pathToFileURL(path).href}?mode=ro`]);
      try {
        return read(new Database(sqlite, INSPECTED));
      } finally {
        if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
        sqlite.exec(`DETACH ${INSPECTED}`);
        // A reader's index of the log. A server keeps its own in memory.
        rmSync(`${path}-shm`, { force: true });
      }
    } catch (error) {
      throw whyNotOpened(error, path);
    } finally {
      sqlite.close();
    }
  }

  /** Lends, once, a copy of an inspected file that can be changed. SQLite itself deletes it. */
  withScratchCopy<Result>(work: (copy: Database) => Result): Result {
    const { sqlite } = this;
    const parts = this.query<Record<'type' | 'name' | 'sql', string>>(
      `SELECT type, name, sql FROM ${INSPECTED}.sqlite_schema
          WHERE name NOT GLOB 'sqlite_*' ORDER BY type <> 'table', rowid`,
    );
    sqlite.exec('PRAGMA foreign_keys = OFF');
    for (const { type, name, sql } of parts.all()) {
      sqlite.exec(sql);
      if (type === 'table')
        sqlite.exec(`INSERT INTO main."${name}" SELECT * FROM ${INSPECTED}."${name}"`);
    }
    sqlite.exec('PRAGMA foreign_keys = ON');
    return work(new Database(sqlite));
  }

  /** Writes a compact copy to a new file, marked as one. Nothing may be waiting for a commit. */
  copyTo(path: string): void {
    if (this.transaction.failure) throw this.transaction.failure;
    this.sqlite.prepare(`VACUUM ${this.name} INTO ?`).run([path]);
    const marker = new Sqlite(path);
    try {
      marker.exec(`PRAGMA user_version = ${COPY_MARK}`);
    } finally {
      marker.close();
    }
  }

  /**
   * The same copy, of the moment of the call, while work goes on. Until it is done commits stay in
   * the log, so the file holds still. One at a time, and never across `close`.
   */
  async copyInBackground(path: string): Promise<void> {
    if (this.transaction.failure) throw this.transaction.failure;
    if (this.isBeingCopied) throw new Error('another copy is being made');
    const own = this.query<{ file: string }>('SELECT file FROM pragma_database_list').all();
    this.sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE); PRAGMA wal_autocheckpoint = 0;');
    this.isBeingCopied = true;
    try {
      await copyUnchanging(itemAt(own, 0).file, path);
    } finally {
      this.isBeingCopied = false;
      this.sqlite.exec(`PRAGMA wal_autocheckpoint = ${LOG_PAGES}`);
      if (!this.hasWrites) this.clearTracesInLog();
    }
  }

  /** Whether it began as a copy, such as a backup, that no server has dealt with yet. */
  get isCopy(): boolean {
    const [row] = this.query<{ user_version: number }>('PRAGMA user_version').all();
    return row?.user_version === COPY_MARK;
  }

  /** Takes effect with the next commit. */
  clearCopyMark(): void {
    this.execute('PRAGMA user_version = 0');
  }

  /** What SQLite finds wrong with the file's pages and indexes. */
  damage(): string[] {
    const rows = this.query<{ integrity_check: string }>(`PRAGMA ${this.name}.integrity_check`);
    return rows.all().flatMap(({ integrity_check: found }) => (found === 'ok' ? [] : found));
  }

  /**
   * For deletions that must not be readable in the files. SQLite zeroes what it frees, and the next
   * commit empties the log. Closing rebuilds the file, for stray copies left by moving rows about.
   */
  leaveNoTrace(): void {
    this.traces.inLog = this.traces.inFile = true;
  }

  /** Lets one writer add to every commit that is made anyway. */
  beforeCommits(write: () => void): void {
    this.lastWrite = write;
  }

  /** Tells one listener how long each commit takes. */
  timeCommits(listener: (ms: number) => void): void {
    this.commitListener = listener;
  }

  query<Row>(sql: string): Query<Row> {
    const statement = this.sqlite.prepare(sql);
    return {
      get: (...values) => this.upToDate(statement).get(checked(values)) as Row | undefined,
      all: (...values) => this.upToDate(statement).all(checked(values)) as Row[],
    };
  }

  write(sql: string): Write {
    const statement = this.sqlite.prepare(sql);
    return {
      run: (...values) => {
        const bound = checked(values);
        const { changes, lastInsertRowid } = this.transaction.write(() => statement.run(bound));
        return { changes, lastId: Number(lastInsertRowid) };
      },
    };
  }

  /**
   * Held back until the next statement or the commit, so a scope that only appends needs no
   * savepoint. If SQLite refuses one, the transaction is lost.
   */
  append(sql: string): Append {
    const statement = this.sqlite.prepare(sql);
    return (...values) => this.transaction.defer(statement, checked(values));
  }

  /** Statements without values, such as a migration. */
  execute(sql: string): void {
    this.transaction.write(() => this.sqlite.exec(sql));
  }

  /** Scopes nest, and each ends in `keepScope` or `undoScope`. */
  openScope(): void {
    this.transaction.openScope();
  }

  keepScope(): void {
    this.transaction.closeScope(false);
  }

  undoScope(): void {
    this.transaction.closeScope(true);
  }

  get hasWrites(): boolean {
    return this.transaction.hasWrites;
  }

  /** Returns once the writes are on disk, and throws if any of them was lost. */
  commit(): void {
    if (!this.hasWrites) return;
    const start = performance.now();
    this.lastWrite?.();
    this.transaction.commit();
    this.clearTracesInLog();
    this.commitListener?.(performance.now() - start);
  }

  close(): void {
    // libsql keeps the file open until its statements are collected, so the lock is let go by hand.
    if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
    try {
      this.sqlite.exec(`PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL;
        SELECT 1 FROM sqlite_schema LIMIT 1;`);
      if (this.traces.inFile) this.sqlite.exec('VACUUM');
    } catch (error) {
      // With no room to fold the log into the file, it stays beside it for the next start.
      if (!this.transaction.failure && !mayBeFullDisk(error)) throw error;
    }
    this.sqlite.close();
  }

  private clearTracesInLog(): void {
    if (!this.traces.inLog || this.isBeingCopied) return;
    this.sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    this.traces.inLog = false;
  }

  private upToDate(statement: Sqlite.Statement): Sqlite.Statement {
    this.transaction.beforeReading();
    return statement;
  }
}
