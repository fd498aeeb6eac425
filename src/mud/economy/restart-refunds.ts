import { msg } from '../../base/text/message.js';
import type { Player } from '../accounts/player.js';
import type { Database, Query, Write } from '../store/database.js';
import type { Schema } from '../store/migrations.js';
import type { Escrows, Held } from './escrows.js';
import type { Wallets } from './wallets.js';

export const restartRefundsSchema: Schema = {
  name: 'restitution',
  steps: [
    `CREATE TABLE unheard_refunds (
      account_id INTEGER NOT NULL,
      id INTEGER NOT NULL,
      asset TEXT NOT NULL,
      amount INTEGER NOT NULL,
      PRIMARY KEY (account_id, id, asset)
    ) STRICT, WITHOUT ROWID`,
  ],
};

/** Returns the stakes of what a restart closed, and says so when each owner next logs in. */
export class RestartRefunds {
  private readonly note: Write;
  private readonly forget: Write;
  private readonly unheard: Query<Omit<Held, 'accountId'>>;

  constructor(
    database: Database,
    private readonly escrows: Escrows,
    private readonly wallets: Wallets,
  ) {
    this.note = database.write('INSERT INTO unheard_refunds VALUES (?, ?, ?, ?)');
    this.forget = database.write('DELETE FROM unheard_refunds WHERE account_id = ?');
    this.unheard = database.query('SELECT * FROM unheard_refunds WHERE account_id = ?');
  }

  /** For the start of the server, once all that can go on is running again. */
  refundAllBut(isRunning: (id: number) => boolean): void {
    const stakes = this.escrows.held().filter(({ id }) => !isRunning(id));
    this.escrows.refund(stakes);
    for (const { accountId, id, asset, amount } of stakes)
      this.note.run(accountId, id, asset, amount);
  }

  tell(player: Player): void {
    const refunds = this.unheard.all(player.id);
    if (refunds.length > 0) this.forget.run(player.id);
    for (const { id, ...sum } of refunds)
      player.tell(msg('economy.refunded-meanwhile', { id, sum: this.wallets.describe(sum) }));
  }
}
