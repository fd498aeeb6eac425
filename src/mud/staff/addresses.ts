import type { Logger } from 'pino';
import { msg } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import type { Account } from '../accounts/accounts.js';
import { type CharacterData, rowsIn } from '../accounts/character-data.js';
import type { Actor, Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import type { Database, Query } from '../store/database.js';
import type { Schema } from '../store/migrations.js';
import type { Sheets } from '../world/sheets.js';

export const addressesSchema: Schema = {
  name: 'last-addresses',
  steps: [
    `CREATE TABLE last_addresses (account_id INTEGER PRIMARY KEY, address TEXT NOT NULL) STRICT;
     CREATE INDEX last_addresses_by_address ON last_addresses (address)`,
  ],
};

export const SEES_ADDRESSES = 'staff.addresses';
const MOST_SHARERS = 20;

interface AddressesParts {
  readonly database: Database;
  readonly log: Logger;
  readonly players: Players;
  readonly sheets: Sheets;
  readonly characterData: CharacterData;
}

/** Where each character last logged in from, which `ficha` shows to the highest staff. */
export class Addresses {
  private readonly last: Query<{ address: string }>;
  private readonly sharers: Query<{ name: string }>;

  constructor(private readonly parts: AddressesParts) {
    const { database, players, sheets, characterData } = parts;
    this.last = database.query('SELECT address FROM last_addresses WHERE account_id = ?');
    this.sharers = database.query(`SELECT name FROM last_addresses JOIN accounts ON id = account_id
      WHERE address = ? AND account_id <> ? ORDER BY account_id DESC LIMIT ${MOST_SHARERS + 1}`);
    const put = database.write('INSERT OR REPLACE INTO last_addresses VALUES (?, ?)');
    const note = ({ id, origin: { address } }: Player): void => {
      // Most logins come from where the last one did, and should not pay for a write.
      if (this.of(id) !== address) put.run(id, address);
    };
    players.onLogin(note);
    sheets.addStaffLines((account, viewer) => this.describe(account, viewer));
    characterData.add({
      ...rowsIn(database, 'last_addresses'),
      show: ({ id }) => {
        const address = this.of(id);
        return address === undefined ? [] : msg('sanctions.address.last', { address });
      },
    });
  }

  of(accountId: number): string | undefined {
    return this.last.get(accountId)?.address;
  }

  private describe({ id, name }: Account, viewer: Actor): Output {
    const address = viewer.can(SEES_ADDRESSES) ? this.of(id) : undefined;
    if (address === undefined) return [];
    this.parts.log.info({ by: viewer.name, about: name }, 'address shown');
    const names = this.sharers.all(address, id).map((row) => row.name);
    const key = names.length > MOST_SHARERS ? 'shared-widely' : 'shared';
    return [
      msg('sanctions.address.last', { address }),
      names.length === 0
        ? []
        : hanging(msg(`sanctions.address.${key}`, { names: names.slice(0, MOST_SHARERS) })),
    ];
  }
}
