import { EventEmitter } from 'node:events';
import { z } from 'zod';
import type { Clock } from '../../base/clock.js';
import type { Database, Query, Write } from '../store/database.js';
import type { Schema } from '../store/migrations.js';

export const ledgerSchema: Schema = {
  name: 'ledger',
  steps: [
    `CREATE TABLE balances (
      holder TEXT NOT NULL,
      asset TEXT NOT NULL,
      amount INTEGER NOT NULL,
      PRIMARY KEY (holder, asset),
      CHECK (amount >= 0 OR holder IN ('mint', 'house')),
      CHECK (abs(amount) <= ${Number.MAX_SAFE_INTEGER})
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE transfers (
      id INTEGER PRIMARY KEY,
      at INTEGER NOT NULL,
      source TEXT NOT NULL,
      target TEXT NOT NULL,
      asset TEXT NOT NULL,
      amount INTEGER NOT NULL CHECK (amount > 0),
      reason TEXT NOT NULL,
      reference TEXT NOT NULL
    ) STRICT;
    CREATE INDEX transfers_by_source ON transfers (source);
    CREATE INDEX transfers_by_target ON transfers (target);`,
  ],
};

/** Whoever can hold assets. Only the mint and the house may go below zero. */
export type Holder = 'mint' | 'house' | 'fees' | `${'wallet' | 'escrow' | 'pot'}:${string}`;

export function walletOf(accountId: number): Holder {
  return `wallet:${accountId}`;
}

/** So many of a currency, or of an item. */
export interface Sum {
  readonly asset: string;
  readonly amount: number;
}

export const sumSchema: z.ZodType<Sum> = z.object({ asset: z.string(), amount: z.int() });

export interface Transfer extends Sum {
  readonly from: Holder;
  readonly to: Holder;
  /** Reads as `economy.reasons.<reason>`, which is given `reference`. */
  readonly reason: string;
  /** What it was for: a match's id, the other player's name. */
  readonly reference?: string | number;
}

export interface Movement extends Sum {
  readonly at: number;
  readonly reason: string;
  readonly reference: string;
}

/**
 * A double-entry ledger of whole numbers: every movement is a transfer, so each asset sums to zero.
 * Balances have no copy in memory, and so are undone with their unit.
 */
export class Ledger extends EventEmitter<{ moved: [Transfer] }> {
  private readonly writes: Record<'create' | 'add' | 'empty' | 'log', Write>;
  private readonly one: Query<{ amount: number }>;
  private readonly all: Query<{ sums: string }>;
  private readonly ranged: Query<Sum & { holder: Holder }>;
  private readonly latest: Query<Movement>;

  constructor(
    database: Database,
    private readonly clock: Pick<Clock, 'now'>,
  ) {
    super();
    this.writes = {
      create: database.write('INSERT INTO balances VALUES (?, ?, ?)'),
      add: database.write('UPDATE balances SET amount = amount + ? WHERE holder = ? AND asset = ?'),
      empty: database.write('DELETE FROM balances WHERE holder = ? AND asset = ? AND amount = ?'),
      log: database.write('INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)'),
    };
    this.one = database.query('SELECT amount FROM balances WHERE holder = ? AND asset = ?');
    // As one row: libsql makes a cursor for several, which costs more than the look-up.
    this.all =
      database.query(`SELECT json_group_array(json_object('asset', asset, 'amount', amount)) AS sums
      FROM balances WHERE holder = ? AND amount <> 0`);
    this.ranged = database.query(
      'SELECT * FROM balances WHERE holder >= ? AND holder < ? AND amount <> 0',
    );
    const side = (column: string, sign: string): string => `SELECT * FROM (
      SELECT id, at, asset, ${sign}amount AS amount, reason, reference
      FROM transfers WHERE ${column} = ?1 ORDER BY id DESC LIMIT ?2)`;
    this.latest = database.query(
      `${side('source', '-')} UNION ALL ${side('target', '')} ORDER BY id DESC LIMIT ?2`,
    );
  }

  balance(holder: Holder, asset: string): number {
    return this.one.get(holder, asset)?.amount ?? 0;
  }

  holdings(holder: Holder): Sum[] {
    return JSON.parse(this.all.get(holder)?.sums ?? '[]') as Sum[];
  }

  /** Everything held by those whose name starts with `prefix`. */
  holdingsUnder(prefix: string): (Sum & { readonly holder: Holder })[] {
    return this.ranged.all(prefix, `${prefix}~`);
  }

  /** The newest first. What left the holder is negative. */
  movements(holder: Holder, most: number): Movement[] {
    return this.latest.all(holder, most);
  }

  /** Throws if the source lacks the funds: callers check first, so that they can say why. */
  transfer(transfer: Transfer): void {
    this.transferAll([transfer]);
  }

  /** As one: each balance is written once, and only where it ends must it have the funds. */
  transferAll(transfers: readonly Transfer[]): void {
    const made = transfers.filter(({ amount }) => amount !== 0);
    const changes = new Map<string, { holder: Holder; asset: string; amount: number }>();
    const change = (holder: Holder, asset: string, amount: number): void => {
      const key = `${holder} ${asset}`;
      changes.set(key, { holder, asset, amount: amount + (changes.get(key)?.amount ?? 0) });
    };
    for (const { from, to, asset, amount } of made) {
      if (!Number.isSafeInteger(amount) || amount < 0 || from === to)
        throw new RangeError(`Cannot transfer ${amount} ${asset} from ${from} to ${to}`);
      change(from, asset, -amount);
      change(to, asset, amount);
    }
    for (const { holder, asset, amount } of changes.values()) this.add(holder, asset, amount);
    const now = this.clock.now();
    for (const { from, to, asset, amount, reason, reference = '' } of made)
      this.writes.log.run(now, from, to, asset, amount, reason, String(reference));
    for (const transfer of made) this.emit('moved', transfer);
  }

  private add(holder: Holder, asset: string, amount: number): void {
    const { add, create, empty } = this.writes;
    // An escrow is used once, so its row goes with the last of what it held.
    const mayEmpty = amount < 0 && holder.startsWith('escrow:');
    if (mayEmpty && empty.run(holder, asset, -amount).changes > 0) return;
    if (add.run(amount, holder, asset).changes === 0) create.run(holder, asset, amount);
  }
}
