import Sqlite from 'libsql';

export type SqlValue = string | number | null;

export interface Query<Row> {
  get(...values: SqlValue[]): Row | undefined;
  all(...values: SqlValue[]): Row[];
}

export interface Write {
  run(...values: SqlValue[]): { readonly changes: number; readonly lastId: number };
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

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/**
 * The only file that touches libsql. Writes gather in one transaction until `commit`. Neither it
 * nor a scope's savepoint is opened before the first write, so reading costs no commit.
 */
export class Database {
  private readonly control: Record<'begin' | 'save' | 'release' | 'undo', Sqlite.Statement>;
  private writing = false;
  private scopes = 0;
  private savepoints = 0;
  private failure: Error | null = null;

  private constructor(private readonly sqlite: Sqlite.Database) {
    this.control = {
      begin: sqlite.prepare('BEGIN'),
      save: sqlite.prepare('SAVEPOINT unit'),
      release: sqlite.prepare('RELEASE unit'),
      undo: sqlite.prepare('ROLLBACK TO unit'),
    };
  }

  /** Takes the file's lock and keeps it, which is what stops a second server. */
  static open(path: string): Database {
    const sqlite = new Sqlite(path, { timeout: 0 });
    try {
      sqlite.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; BEGIN EXCLUSIVE; COMMIT;`);
    } catch (error) {
      sqlite.close();
      throw codeOf(error).startsWith('SQLITE_BUSY') ? new DatabaseInUse(path) : error;
    }
    return new Database(sqlite);
  }

  query<Row>(sql: string): Query<Row> {
    const statement = this.sqlite.prepare(sql);
    return {
      get: (...values) => statement.get(checked(values)) as Row | undefined,
      all: (...values) => statement.all(checked(values)) as Row[],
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

  /** Statements without values, such as a migration. */
  execute(sql: string): void {
    this.change(() => this.sqlite.exec(sql));
  }

  /** Scopes nest, and each ends in `keepScope` or `undoScope`. */
  openScope(): void {
    this.scopes++;
  }

  keepScope(): void {
    this.closeScope(false);
  }

  undoScope(): void {
    this.closeScope(true);
  }

  get hasWrites(): boolean {
    return this.writing;
  }

  /** Returns once the writes are on disk, and throws if any of them was lost. */
  commit(): void {
    if (this.failure) throw this.failure;
    if (!this.writing) return;
    this.writing = false;
    this.sqlite.exec('COMMIT');
  }

  close(): void {
    // libsql keeps the file open until its statements are collected, so the lock is let go by hand.
    if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
    if (!this.failure) {
      this.sqlite.exec(`PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL;
        SELECT 1 FROM sqlite_schema LIMIT 1;`);
    }
    this.sqlite.close();
  }

  private change<Result>(write: () => Result): Result {
    if (this.failure) throw this.failure;
    try {
      if (!this.writing) {
        this.writing = true;
        this.control.begin.run([]);
      }
      for (; this.savepoints < this.scopes; this.savepoints++) this.control.save.run([]);
      return write();
    } catch (error) {
      // A full or failing disk can take the whole transaction with it, not only this statement.
      const lost = /^SQLITE_(FULL|IOERR|CORRUPT)/.test(codeOf(error)) || !this.sqlite.inTransaction;
      if (lost && error instanceof Error) this.failure = error;
      throw error;
    }
  }

  private closeScope(undo: boolean): void {
    this.scopes--;
    if (this.savepoints <= this.scopes) return;
    this.savepoints--;
    if (this.failure) return;
    if (undo) this.control.undo.run([]);
    this.control.release.run([]);
  }
}
