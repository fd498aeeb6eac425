import { type Fraction, prizeOf } from '../../base/fraction.js';
import type { Text } from '../../base/text/message.js';
import type { Outcome } from '../../games/engine/rules.js';
import { escrowOf } from '../../mud/economy/escrows.js';
import { isItem } from '../../mud/economy/items.js';
import { type Sum, walletOf } from '../../mud/economy/ledger.js';
import type { Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { Needs } from '../feature.js';

/** All that a player decides before a round. */
export interface RoundBet {
  readonly gameId: string;
  readonly stake: Sum;
  readonly option: string | null;
}

export const roundsSchema: Schema = {
  name: 'casino-rounds',
  steps: [
    // `stake` is the first one, and `staked` all that was put in. `paid` is null until the end.
    `CREATE TABLE casino_rounds (
      id INTEGER PRIMARY KEY,
      account_id INTEGER NOT NULL,
      at INTEGER NOT NULL,
      game TEXT NOT NULL,
      asset TEXT NOT NULL,
      stake INTEGER NOT NULL,
      staked INTEGER NOT NULL,
      paid INTEGER,
      multiplier TEXT,
      reason TEXT,
      unheard INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE INDEX casino_rounds_by_player ON casino_rounds (account_id, at);
    CREATE INDEX open_casino_rounds ON casino_rounds (id) WHERE paid IS NULL;
    CREATE INDEX unheard_casino_rounds ON casino_rounds (account_id) WHERE unheard = 1;`,
    // Rounds in play had nothing but their record to come back from.
    `UPDATE matches SET bookmark = json_object(
       'venue', json_object('name', 'casino', 'notes', json_object()),
       'sitters', json_array(json_object('accountId', account_id, 'origin', NULL)),
       'slow', json('false'), 'restarts', 0)
     FROM casino_rounds WHERE casino_rounds.id = matches.id AND paid IS NULL`,
  ],
};

/** What a round has taken so far. */
export interface Ticket {
  readonly id: number;
  readonly accountId: number;
  readonly game: string;
  readonly asset: string;
  readonly stake: number;
  readonly staked: number;
}

export interface Receipt extends Ticket {
  readonly paid: number;
  readonly multiplier: Fraction;
  readonly reason: string;
}

export type Takings = Pick<Receipt, 'game' | 'asset' | 'staked' | 'paid'> & { rounds: number };

export function receiptFor(ticket: Ticket, { multiplier, reason }: Outcome): Receipt {
  if (multiplier === undefined) throw new Error(`${ticket.game} ended without a multiplier`);
  return { ...ticket, paid: prizeOf(ticket.stake, multiplier), multiplier, reason };
}

export type CashierParts = Needs<'ledger' | 'wallets' | 'items' | 'escrows' | 'database' | 'clock'>;

const ROUNDS = 'SELECT *, account_id AS accountId FROM casino_rounds';

/** The money of rounds: it holds each stake, settles it against the house and keeps the books. */
export class Cashier {
  private readonly writes: Record<'open' | 'raise' | 'close' | 'drop' | 'heard', Write>;
  private readonly tickets: Record<'one' | 'open', Query<Ticket>>;
  private readonly figures: Record<'lost' | 'lastBet', Query<{ value: number | null }>>;
  private readonly unheard: Query<Receipt>;
  private readonly totals: Query<Takings>;
  private readonly otherBooks: { takings(): Takings[] }[] = [];

  constructor(private readonly parts: CashierParts) {
    const { database } = parts;
    this.writes = {
      open: database.write(`INSERT INTO casino_rounds (id, account_id, at, game, asset, stake, staked)
        VALUES (?, ?, ?, ?, ?, ?, 0)`),
      raise: database.write('UPDATE casino_rounds SET staked = staked + ? WHERE id = ?'),
      close: database.write(
        'UPDATE casino_rounds SET paid = ?, multiplier = ?, reason = ? WHERE id = ?',
      ),
      drop: database.write('DELETE FROM casino_rounds WHERE id = ?'),
      heard: database.write('UPDATE casino_rounds SET unheard = 0 WHERE unheard = 1'),
    };
    this.tickets = {
      one: database.query(`${ROUNDS} WHERE id = ?`),
      open: database.query(`${ROUNDS} WHERE paid IS NULL`),
    };
    this.figures = {
      lost: database.query(`SELECT total(staked - coalesce(paid, 0)) AS value FROM casino_rounds
        WHERE account_id = ? AND at >= ? AND asset = ?`),
      lastBet: database.query('SELECT max(at) AS value FROM casino_rounds WHERE account_id = ?'),
    };
    this.unheard = database.query(`${ROUNDS} WHERE unheard = 1`);
    this.totals = database.query(`SELECT game, asset, count(*) AS rounds, total(staked) AS staked,
      total(paid) AS paid FROM casino_rounds WHERE paid IS NOT NULL
      GROUP BY game, asset`);
  }

  describe(sum: Sum): Text {
    return (isItem(sum.asset) ? this.parts.items : this.parts.wallets).describe(sum);
  }

  open(id: number, accountId: number, { gameId, stake }: RoundBet): void {
    this.writes.open.run(id, accountId, this.parts.clock.now(), gameId, stake.asset, stake.amount);
    this.hold(id, accountId, stake);
  }

  hold(id: number, accountId: number, sum: Sum): void {
    this.parts.escrows.hold(id, accountId, sum);
    this.writes.raise.run(sum.amount, id);
  }

  ticket(id: number): Ticket {
    const ticket = this.tickets.one.get(id);
    if (!ticket) throw new Error(`There is no round ${id}`);
    return ticket;
  }

  openTickets(): Ticket[] {
    return this.tickets.open.all();
  }

  pay(receipt: Receipt): void {
    const { id, accountId, asset, staked, paid, multiplier, reason } = receipt;
    const { ledger } = this.parts;
    const round = { asset, reference: id };
    const [escrow, wallet] = [escrowOf(id, accountId), walletOf(accountId)];
    ledger.transfer({ ...round, from: escrow, to: 'house', amount: staked, reason: 'bet' });
    ledger.transfer({ ...round, from: 'house', to: wallet, amount: paid, reason: 'prize' });
    this.writes.close.run(paid, multiplier, reason, id);
  }

  /** For a round that a fault of the server left without a result. */
  refund(id: number): void {
    const { escrows } = this.parts;
    escrows.refund(escrows.held(id));
    this.writes.drop.run(id);
  }

  /** The receipts that format 1 kept here for players who were away. */
  takeUnheard(): Receipt[] {
    const receipts = this.unheard.all();
    if (receipts.length > 0) this.writes.heard.run();
    return receipts;
  }

  /** Net of prizes. A stake still in play counts as lost. */
  lostSince(accountId: number, asset: string, since: number): number {
    return this.figures.lost.get(accountId, since, asset)?.value ?? 0;
  }

  msSinceLastBet(accountId: number): number {
    return this.parts.clock.now() - (this.figures.lastBet.get(accountId)?.value ?? -Infinity);
  }

  addTakings(book: { takings(): Takings[] }): void {
    this.otherBooks.push(book);
  }

  takings(): Takings[] {
    return [...this.totals.all(), ...this.otherBooks.flatMap((book) => book.takings())];
  }
}
