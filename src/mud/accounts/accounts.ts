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
    // Match records hold names and never change, so a name is never given to another character.
    `CREATE TABLE former_names (
      folded_name TEXT PRIMARY KEY,
      name TEXT NOT NULL,
      account_id INTEGER NOT NULL REFERENCES accounts (id)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX former_names_by_account ON former_names (account_id)`,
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

/** All that is left of an erased character is a row with no password. */
export function isErased({ passwordHash }: Account): boolean {
  return passwordHash === '';
}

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
  private readonly former: Query<{ name: string }>;

  private readonly renaming: Record<'keepOld' | 'takeNew', Write>;

  constructor(database: Database) {
    super();
    this.byName = database.query(`${SELECT} WHERE id = coalesce(
      (SELECT id FROM accounts WHERE folded_name = ?1),
      (SELECT account_id FROM former_names WHERE folded_name = ?1))`);
    this.former = database.query('SELECT name FROM former_names WHERE account_id = ?');

    this.renaming = {
      keepOld: database.write(`INSERT OR REPLACE INTO former_names
        SELECT folded_name, name, id FROM accounts WHERE id = ?`),
      takeNew: database.write('UPDATE accounts SET name = ?, folded_name = ? WHERE id = ?'),
    };
    this.byId = database.query(`${SELECT} WHERE id = ?`);
    this.insert = database.write(`INSERT INTO accounts
      (name, folded_name, password_hash, preferences, created_at) VALUES (?, ?, ?, ?, ?)`);
    this.save = database.write(
      'UPDATE accounts SET password_hash = ?, rank = ?, grants = ?, preferences = ? WHERE id = ?',
    );
  }

  /** By its name or a former one, whatever the case or accents. */
  named(name: string): Account | undefined {
    const account = this.ownerOf(name);
    return account && !isErased(account) ? account : undefined;
  }

  /** The same, even if it has been erased. */
  ownerOf(name: string): Account | undefined {
    const row = this.byName.get(fold(name));
    return row && fromRow(row);
  }

  /** Every name that it has had, the present one first. */
  namesOf({ id, name }: Pick<Account, 'id' | 'name'>): string[] {
    return [...new Set([name, ...this.former.all(id).map((row) => row.name)])];
  }

  /** What whoever had this name is called today, so that stored names need no rewriting. */
  presentName(name: string): string {
    return this.ownerOf(name)?.name ?? name;
  }
  /** Only the account. `CharacterData` has the rest follow. */
  rename(id: number, name: string): Account {
    this.renaming.keepOld.run(id);
    this.renaming.takeNew.run(name, fold(name), id);
    const account = this.get(id);
    this.emit('changed', account);
    return account;
  }

  /** Leaves the row, to which the ledger and tournaments refer, under a name that none can take. */
  erase(id: number): Account {
    this.update(id, { passwordHash: '', rank: 'jugador', grants: {}, preferences: {} });
    return this.rename(id, `#${id}`);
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
