import type { Output } from '../../base/text/output.js';
import type { Database } from '../store/database.js';
import type { Sweep } from '../store/sweeps.js';
import type { Account } from './accounts.js';

/**
 * What one part of the server stores about characters. `erase` and `rename` each run in one unit
 * for all parts, so they write only to the database, and their cost must not grow with history. What
 * is stored by account id needs no `rename`, nor does a name that is read through `presentName`.
 */
export interface StoredAbout {
  /** Its lines in `datos`, for the character's owner. Empty when there is nothing. */
  show?(account: Account): Output;
  /** Whether something under way still needs the character. Its erasure waits until none does. */
  needs?(account: Account): boolean;
  /** The account's row stays, with nothing personal in it, so its id is never given again. */
  erase?(account: Account): void;
  /** Follows `erase`, for rows that grow with history. A restart begins it again. */
  sweep?(accountId: number): Sweep;
  /** `account` has the new name. An erasure ends with this too, to a name that is nobody's. */
  rename?(account: Account, oldName: string): void;
}

/** Everything that is stored about characters. Each part that stores something adds itself. */
export class CharacterData {
  private readonly parts: StoredAbout[] = [];

  add(part: StoredAbout): void {
    this.parts.push(part);
  }

  show(account: Account): Output {
    return this.parts.map((part) => part.show?.(account) ?? []);
  }

  isNeeded(account: Account): boolean {
    return this.parts.some((part) => part.needs?.(account));
  }

  erase(account: Account): void {
    for (const part of this.parts) part.erase?.(account);
  }

  *sweep(accountId: number): Sweep {
    for (const part of this.parts) yield* part.sweep?.(accountId) ?? [];
  }

  rename(account: Account, oldName: string): void {
    for (const part of this.parts) part.rename?.(account, oldName);
  }
}

/** For tables that keep a character's rows under `account_id`, and that an erasure empties of them. */
export function rowsIn(
  database: Database,
  ...tables: readonly string[]
): Required<Pick<StoredAbout, 'erase'>> {
  return {
    erase({ id }: Account): void {
      for (const table of tables)
        database.write(`DELETE FROM ${table} WHERE account_id = ?`).run(id);
    },
  };
}
