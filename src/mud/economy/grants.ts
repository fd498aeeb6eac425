import type { Clock } from '../../base/clock.js';
import { spokenDuration } from '../../base/duration.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import type { Setting } from '../config/part.js';
import type { Database, Query, Write } from '../store/database.js';
import type { Schema } from '../store/migrations.js';
import type { EconomyRules } from './config.js';
import { type Ledger, type Sum, walletOf } from './ledger.js';

export const grantsSchema: Schema = {
  name: 'grants',
  steps: [
    `CREATE TABLE grants (
      account_id INTEGER NOT NULL REFERENCES accounts (id),
      reason TEXT NOT NULL,
      asset TEXT NOT NULL,
      at INTEGER NOT NULL,
      PRIMARY KEY (account_id, reason, asset)
    ) STRICT, WITHOUT ROWID`,
  ],
};

/** The money that the mint gives by rule: a character's first purse, and `paga`. */
export class Grants {
  private readonly last: Query<{ at: number }>;
  private readonly note: Write;

  constructor(
    database: Database,
    private readonly ledger: Ledger,
    private readonly clock: Pick<Clock, 'now'>,
    private readonly rules: Setting<EconomyRules>,
  ) {
    this.last = database.query(
      'SELECT at FROM grants WHERE account_id = ? AND reason = ? AND asset = ?',
    );
    this.note = database.write('INSERT OR REPLACE INTO grants VALUES (?, ?, ?, ?)');
  }

  /** At each login, so that a currency added later reaches older characters too. */
  giveStartingMoney(accountId: number): void {
    for (const [asset, { start }] of Object.entries(this.rules().currencies)) {
      if (start > 0 && !this.last.get(accountId, 'start', asset))
        this.give(accountId, 'start', { asset, amount: start });
    }
  }

  topUp(accountId: number): Sum | Refusal {
    const { defaultCurrency: asset, allowance } = this.rules();
    const amount = allowance.upTo - this.ledger.balance(walletOf(accountId), asset);
    if (amount <= 0)
      return refuse('wrong-state', 'economy.allowance.not-poor', { most: allowance.upTo });
    const wait =
      (this.last.get(accountId, 'allowance', asset)?.at ?? -Infinity) +
      allowance.every -
      this.clock.now();
    if (wait > 0)
      return refuse('limit', 'economy.allowance.too-soon', { wait: spokenDuration(wait) });
    this.give(accountId, 'allowance', { asset, amount });
    return { asset, amount };
  }

  private give(accountId: number, reason: string, sum: Sum): void {
    this.note.run(accountId, reason, sum.asset, this.clock.now());
    this.ledger.transfer({ ...sum, from: 'mint', to: walletOf(accountId), reason });
  }
}
