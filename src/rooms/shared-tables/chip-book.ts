import { escrowOf, type Held } from '../../mud/economy/escrows.js';
import { type Transfer, walletOf } from '../../mud/economy/ledger.js';
import type { Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { Takings } from '../casino/cashier.js';
import type { Needs } from '../feature.js';

export const chipsSchema: Schema = {
  name: 'casino-chips',
  steps: [
    // One row for each player of a throw. `paid` is null until it is settled.
    `CREATE TABLE casino_chips (
       match_id INTEGER NOT NULL, account_id INTEGER NOT NULL, at INTEGER NOT NULL,
       game TEXT NOT NULL, asset TEXT NOT NULL, staked INTEGER NOT NULL, paid INTEGER,
       PRIMARY KEY (match_id, account_id)
     ) STRICT, WITHOUT ROWID;
     CREATE INDEX casino_chips_by_player ON casino_chips (account_id, at);
     CREATE INDEX open_casino_chips ON casino_chips (match_id) WHERE paid IS NULL;`,
  ],
};

/** One throw of one table. */
export interface ThrowTicket {
  readonly id: number;
  readonly game: string;
  readonly asset: string;
}

/** What one player's chips came to. */
export interface ChipTally {
  readonly accountId: number;
  readonly staked: number;
  readonly paid: number;
}

/** The money of shared tables: it holds chips, settles them against the house and keeps the books. */
export class ChipBook {
  private readonly writes: Record<'add' | 'close' | 'drop', Write>;
  private readonly lost: Query<{ value: number }>;
  private readonly played: Query<{ value: number }>;
  private readonly open: Query<{ id: number }>;
  private readonly totals: Query<Takings>;

  constructor(private readonly parts: Needs<'ledger' | 'escrows' | 'database' | 'clock'>) {
    const { database } = parts;
    this.writes = {
      add: database.write(`INSERT INTO casino_chips VALUES (?, ?, ?, ?, ?, ?, NULL)
        ON CONFLICT DO UPDATE SET staked = staked + excluded.staked`),
      close: database.write(
        'UPDATE casino_chips SET paid = ? WHERE match_id = ? AND account_id = ?',
      ),
      drop: database.write('DELETE FROM casino_chips WHERE match_id = ? AND paid IS NULL'),
    };
    this.lost = database.query(`SELECT total(staked - coalesce(paid, 0)) AS value FROM casino_chips
      WHERE account_id = ? AND at >= ? AND asset = ?`);
    this.played = database.query(
      'SELECT count(paid) AS value FROM casino_chips WHERE account_id = ?',
    );
    this.open = database.query(
      'SELECT DISTINCT match_id AS id FROM casino_chips WHERE paid IS NULL',
    );
    this.totals = database.query(`SELECT game, asset, count(*) AS rounds, total(staked) AS staked,
      total(paid) AS paid FROM casino_chips WHERE paid IS NOT NULL GROUP BY game, asset`);
  }

  /** A negative amount is chips that are lifted. */
  hold({ id, game, asset }: ThrowTicket, accountId: number, amount: number): void {
    const { escrows, ledger, clock } = this.parts;
    const [from, to] = [escrowOf(id, accountId), walletOf(accountId)];
    if (amount > 0) escrows.hold(id, accountId, { asset, amount });
    else ledger.transfer({ from, to, asset, amount: -amount, reason: 'lifted', reference: id });
    this.writes.add.run(id, accountId, clock.now(), game, asset, amount);
  }

  pay({ id, asset }: ThrowTicket, tallies: readonly ChipTally[]): void {
    const transfers = tallies.flatMap(({ accountId, staked, paid }): Transfer[] => [
      {
        from: escrowOf(id, accountId),
        to: 'house',
        asset,
        amount: staked,
        reason: 'bet',
        reference: id,
      },
      {
        from: 'house',
        to: walletOf(accountId),
        asset,
        amount: paid,
        reason: 'prize',
        reference: id,
      },
    ]);
    this.parts.ledger.transferAll(transfers);
    for (const { accountId, paid } of tallies) this.writes.close.run(paid, id, accountId);
  }

  /** Returns whatever a throw still holds, and gives what that was. */
  close(id: number): Held[] {
    const held = this.parts.escrows.held(id);
    this.parts.escrows.refund(held);
    this.writes.drop.run(id);
    return held;
  }

  openThrows(): number[] {
    return this.open.all().map(({ id }) => id);
  }

  /** Net of prizes. A chip still on the table counts as lost. */
  lostSince(accountId: number, asset: string, since: number): number {
    return this.lost.get(accountId, since, asset)?.value ?? 0;
  }

  throwsOf(accountId: number): number {
    return this.played.get(accountId)?.value ?? 0;
  }

  takings(): Takings[] {
    return this.totals.all();
  }
}
