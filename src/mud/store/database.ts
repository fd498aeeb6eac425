import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Sqlite from 'libsql';
import { itemAt } from '../../base/lists.js';
import { codeOf, mayBeFullDisk } from './files.js';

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

interface Deferred {
  readonly statement: Sqlite.Statement;
  readonly values: readonly unknown[];
}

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

/**
 * The only file that touches libsql. Writes gather in one transaction until `commit`. Neither it
 * nor a scope's savepoint is opened before the first write, so reading costs no commit.
 */
export class Database {
  private writing = false;
  /** Appends of this transaction. The first `written` of them have reached SQLite. */
  private deferred: Deferred[] = [];
  private written = 0;
  /** For each open scope, how many appends came before it. */
  private readonly scopes: number[] = [];
  private savepoints = 0;
  private failure: Error | null = null;
  private commitListener: ((ms: number) => void) | null = null;

  private constructor(
    private readonly sqlite: Sqlite.Database,
    private readonly name: 'main' | typeof INSPECTED = 'main',
  ) {}

  /** Takes the file's lock and keeps it, which is what stops a second server. */
  static open(path: string): Database {
    const sqlite = new Sqlite(path, { timeout: 0 });
    try {
      sqlite.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; BEGIN EXCLUSIVE; COMMIT;`);
    } catch (error) {
      sqlite.close();
      throw whyNotOpened(error, path);
    }
    return new Database(sqlite);
  }

  /** Lends the file for reading, and changes no byte of it or of the log that a crash left. */
  static inspect<Result>(path: string, read: (database: Database) => Result): Result {
    // Attached, because libsql closes its main file only when its statements are collected.
    const sqlite = new Sqlite(':memory:', { timeout: 0 });
    try {
      sqlite.prepare(`ATTACH ? AS ${INSPECTED}`).run([`${pathToFileURL(path).href}?mode=ro`]);
      try {
        return read(new Database(sqlite, INSPECTED));
      } finally {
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

  /** Writes a compact copy to a new file. Nothing may be waiting for a commit. */
  copyTo(path: string): void {
    if (this.failure) throw this.failure;
    this.sqlite.prepare(`VACUUM ${this.name} INTO ?`).run([path]);
  }

  /** What SQLite finds wrong with the file's pages and indexes. */
  damage(): string[] {
    const rows = this.query<{ integrity_check: string }>(`PRAGMA ${this.name}.integrity_check`);
    return rows.all().flatMap(({ integrity_check: found }) => (found === 'ok' ? [] : found));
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
        const { changes, lastInsertRowid } = this.change(() => statement.run(bound));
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
    return (...values) => {
      if (this.failure) throw this.failure;
      this.deferred.push({ statement, values: checked(values) });
    };
  }

  /** Statements without values, such as a migration. */
  execute(sql: string): void {
    this.change(() => this.sqlite.exec(sql));
  }

  /** Scopes nest, and each ends in `keepScope` or `undoScope`. */
  openScope(): void {
    this.scopes.push(this.deferred.length);
  }

  keepScope(): void {
    this.closeScope(false);
  }

  undoScope(): void {
    this.closeScope(true);
  }

  get hasWrites(): boolean {
    return this.writing || this.deferred.length > 0;
  }

  /** Returns once the writes are on disk, and throws if any of them was lost. */
  commit(): void {
    if (this.failure) throw this.failure;
    if (!this.hasWrites) return;
    const start = performance.now();
    this.catchUp();
    this.writing = false;
    this.deferred = [];
    this.written = 0;
    try {
      this.sqlite.exec('COMMIT');
    } catch (error) {
      this.lose(error);
      throw error;
    }
    this.commitListener?.(performance.now() - start);
  }

  close(): void {
    // libsql keeps the file open until its statements are collected, so the lock is let go by hand.
    if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
    try {
      this.sqlite.exec(`PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL;
        SELECT 1 FROM sqlite_schema LIMIT 1;`);
    } catch (error) {
      // With no room to fold the log into the file, it stays beside it for the next start.
      if (!this.failure && !mayBeFullDisk(error)) throw error;
    }
    this.sqlite.close();
  }

  private upToDate(statement: Sqlite.Statement): Sqlite.Statement {
    if (this.written < this.deferred.length && !this.failure) this.catchUp();
    return statement;
  }

  /** Opens the transaction and the savepoints, with each append inside those of its own scopes. */
  private catchUp(): void {
    const { sqlite, scopes } = this;
    try {
      if (!this.writing) sqlite.exec('BEGIN');
      this.writing = true;
      for (; this.savepoints < scopes.length; this.savepoints++) {
        this.writeDeferred(itemAt(scopes, this.savepoints));
        sqlite.exec('SAVEPOINT unit');
      }
      this.writeDeferred(this.deferred.length);
    } catch (error) {
      this.lose(error);
      throw error;
    }
  }

  private writeDeferred(count: number): void {
    for (; this.written < count; this.written++) {
      const { statement, values } = itemAt(this.deferred, this.written);
      statement.run(values);
    }
  }

  private change<Result>(write: () => Result): Result {
    if (this.failure) throw this.failure;
    this.catchUp();
    try {
      return write();
    } catch (error) {
      // A full or failing disk can take the whole transaction with it, not only this statement.
      if (/^SQLITE_(FULL|IOERR|CORRUPT)/.test(codeOf(error)) || !this.sqlite.inTransaction)
        this.lose(error);
      throw error;
    }
  }

  /** From now on nothing is written, and the next commit throws. */
  private lose(error: unknown): void {
    this.failure = error instanceof Error ? error : new Error(String(error));
    this.writing = true;
  }

  private closeScope(undo: boolean): void {
    const before = this.scopes.pop() ?? 0;
    if (undo) {
      this.deferred.length = before;
      this.written = Math.min(this.written, before);
    }
    if (this.savepoints <= this.scopes.length) return;
    this.savepoints--;
    if (!this.failure) this.sqlite.exec(undo ? 'ROLLBACK TO unit; RELEASE unit' : 'RELEASE unit');
  }
}
