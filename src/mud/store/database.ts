import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Sqlite from 'libsql';
import { codeOf, mayBeFullDisk } from './files.js';
import { Transaction } from './transaction.js';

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

/** The only way to libsql. Writes gather in one transaction until `commit`. */
export class Database {
  private readonly transaction: Transaction;
  private commitListener: ((ms: number) => void) | null = null;

  private constructor(
    private readonly sqlite: Sqlite.Database,
    private readonly name: 'main' | typeof INSPECTED = 'main',
  ) {
    this.transaction = new Transaction(sqlite);
  }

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
    if (this.transaction.failure) throw this.transaction.failure;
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
    this.transaction.commit();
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
      if (!this.transaction.failure && !mayBeFullDisk(error)) throw error;
    }
    this.sqlite.close();
  }

  private upToDate(statement: Sqlite.Statement): Sqlite.Statement {
    this.transaction.beforeReading();
    return statement;
  }
}
