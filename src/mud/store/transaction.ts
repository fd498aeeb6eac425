import type Sqlite from 'libsql';
import { itemAt } from '../../base/lists.js';
import { codeOf } from './files.js';

interface Deferred {
  readonly statement: Sqlite.Statement;
  readonly values: readonly unknown[];
}

/**
 * The writes since the last commit, in scopes that can each be undone. Nothing is opened in SQLite
 * before the first write, so reading costs no commit.
 */
export class Transaction {
  /** Once there is one, nothing more is written and every commit throws it. */
  failure: Error | null = null;
  private isOpen = false;
  /** The first `written` of them have reached SQLite. */
  private deferred: Deferred[] = [];
  private written = 0;
  /** For each open scope, how many deferred writes came before it. */
  private readonly scopes: number[] = [];
  /** How many of the scopes, from the outermost, have theirs. */
  private savepoints = 0;

  constructor(private readonly sqlite: Sqlite.Database) {}

  /** Whether there is something to commit, or a loss for the commit to report. */
  get hasWrites(): boolean {
    return this.isOpen || this.deferred.length > 0 || this.failure !== null;
  }

  write<Result>(run: () => Result): Result {
    if (this.failure) throw this.failure;
    this.catchUp();
    try {
      return run();
    } catch (error) {
      // A full or failing disk can take the whole transaction with it, not only this statement.
      const isLost =
        /^SQLITE_(FULL|IOERR|CORRUPT)/.test(codeOf(error)) || !this.sqlite.inTransaction;
      throw isLost ? this.lose(error) : error;
    }
  }

  defer(statement: Sqlite.Statement, values: readonly unknown[]): void {
    if (this.failure) throw this.failure;
    this.deferred.push({ statement, values });
  }

  /** Lets the next query see what was deferred. */
  beforeReading(): void {
    if (this.written < this.deferred.length && !this.failure) this.catchUp();
  }

  openScope(): void {
    this.scopes.push(this.deferred.length);
  }

  closeScope(undo: boolean): void {
    const before = this.scopes.pop() ?? 0;
    if (undo) {
      this.deferred.length = before;
      this.written = Math.min(this.written, before);
    }
    if (this.savepoints <= this.scopes.length) return;
    this.savepoints--;
    if (!this.failure) this.sqlite.exec(undo ? 'ROLLBACK TO unit; RELEASE unit' : 'RELEASE unit');
  }

  commit(): void {
    if (this.failure) throw this.failure;
    this.catchUp();
    this.isOpen = false;
    this.deferred = [];
    this.written = 0;
    try {
      this.sqlite.exec('COMMIT');
    } catch (error) {
      throw this.lose(error);
    }
  }

  /** Opens the transaction and the savepoints, with each deferred write inside its own scopes'. */
  private catchUp(): void {
    const { sqlite, scopes } = this;
    try {
      if (!this.isOpen) sqlite.exec('BEGIN');
      this.isOpen = true;
      for (; this.savepoints < scopes.length; this.savepoints++) {
        this.writeDeferred(itemAt(scopes, this.savepoints));
        sqlite.exec('SAVEPOINT unit');
      }
      this.writeDeferred(this.deferred.length);
    } catch (error) {
      throw this.lose(error);
    }
  }

  private writeDeferred(count: number): void {
    for (; this.written < count; this.written++) {
      const { statement, values } = itemAt(this.deferred, this.written);
      statement.run(values);
    }
  }

  private lose(error: unknown): Error {
    this.failure = error instanceof Error ? error : new Error(String(error));
    return this.failure;
  }
}
