import { EventEmitter } from 'node:events';
import { type Refusal, refuse } from '../../base/refusal.js';
import { fold } from '../../base/words.js';
import type { Database, Query, Write } from '../store/database.js';
import type { Schema } from '../store/migrations.js';
import type { Preferences } from './preferences.js';
import type { Rank } from './ranks.js';

export const accountsSchema: Schema = {
  name: 'accounts',
  steps: [
    `CREATE TABLE accounts (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL,
      folded_name TEXT NOT NULL UNIQUE,
      password_hash TEXT NOT NULL,
      rank TEXT NOT NULL DEFAULT 'jugador',
      grants TEXT NOT NULL DEFAULT '{}',
      preferences TEXT NOT NULL,
      created_at INTEGER NOT NULL
    ) STRICT`,
  ],
};

export interface Account {
  readonly id: number;
  readonly name: string;
  readonly passwordHash: string;
  readonly rank: Rank;
  /** Permissions given to or taken from this character, whatever its rank says. */
  readonly grants: Readonly<Record<string, boolean>>;
  readonly preferences: Preferences;
  readonly createdAt: number;
}

type NewAccount = Pick<Account, 'name' | 'passwordHash' | 'preferences' | 'createdAt'>;
type Changes = Partial<Pick<Account, 'passwordHash' | 'rank' | 'grants' | 'preferences'>>;
type Row = Omit<Account, 'grants' | 'preferences'> & Record<'grants' | 'preferences', string>;

const SELECT = `SELECT id, name, password_hash AS passwordHash, rank, grants, preferences,
  created_at AS createdAt FROM accounts`;

function fromRow({ id, name, passwordHash, rank, createdAt, ...json }: Row): Account {
  const grants = JSON.parse(json.grants) as Account['grants'];
  const preferences = JSON.parse(json.preferences) as Preferences;
  return { id, name, passwordHash, rank, grants, preferences, createdAt };
}

/** Every character, connected or not. */
export class Accounts extends EventEmitter<{ changed: [Account] }> {
  private readonly byName: Query<Row>;
  private readonly byId: Query<Row>;
  private readonly insert: Write;
  private readonly save: Write;

  constructor(database: Database) {
    super();
    this.byName = database.query(`${SELECT} WHERE folded_name = ?`);
    this.byId = database.query(`${SELECT} WHERE id = ?`);
    this.insert = database.write(`INSERT INTO accounts
      (name, folded_name, password_hash, preferences, created_at) VALUES (?, ?, ?, ?, ?)`);
    this.save = database.write(
      'UPDATE accounts SET password_hash = ?, rank = ?, grants = ?, preferences = ? WHERE id = ?',
    );
  }

  /** Whatever the case or accents. */
  named(name: string): Account | undefined {
    const row = this.byName.get(fold(name));
    return row && fromRow(row);
  }

  /** The character of that name, or the refusal that there is none. */
  find(name: string): Account | Refusal {
    return this.named(name) ?? refuse('not-found', 'session.no-such-player', { name });
  }

  get(id: number): Account {
    const row = this.byId.get(id);
    if (!row) throw new Error(`No account ${id}`);
    return fromRow(row);
  }

  create({ name, passwordHash, preferences, createdAt }: NewAccount): Account {
    const stored = JSON.stringify(preferences);
    return this.get(this.insert.run(name, fold(name), passwordHash, stored, createdAt).lastId);
  }

  update(id: number, changes: Changes): Account {
    const account = { ...this.get(id), ...changes };
    const { passwordHash, rank, grants, preferences } = account;
    this.save.run(passwordHash, rank, JSON.stringify(grants), JSON.stringify(preferences), id);
    this.emit('changed', account);
    return account;
  }
}
