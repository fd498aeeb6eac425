import { z } from 'zod';
import { itemAt } from '../../base/lists.js';
import { type Grid, isJackpot, type PayLine, winningLines } from '../../games/casino/slots/grid.js';
import type { Account } from '../../mud/accounts/accounts.js';
import type { StoredAbout } from '../../mud/accounts/character-data.js';
import type { Player } from '../../mud/accounts/player.js';
import {
  type Holder,
  type Ledger,
  type Sum,
  sumSchema,
  walletOf,
} from '../../mud/economy/ledger.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import type { Needs } from '../feature.js';
import type { Records } from '../matches/records/records.js';
import { type Machine, PERCENT } from './config.js';
import { recordSpin, SPIN_DRAW, type SpinDraw, spun } from './spin-record.js';

export const slotsSchema: Schema = {
  name: 'slots',
  steps: [
    `CREATE TABLE slot_figures (
      machine TEXT NOT NULL,
      asset TEXT NOT NULL,
      total INTEGER NOT NULL,
      spins INTEGER NOT NULL,
      highest INTEGER NOT NULL,
      winner TEXT,
      PRIMARY KEY (machine, asset)
    ) STRICT, WITHOUT ROWID`,
    // A spin is here from its charge to its payment. `prizes` is a JSON list of sums.
    `CREATE TABLE slot_tickets (
      id INTEGER PRIMARY KEY,
      account_id INTEGER NOT NULL UNIQUE,
      player TEXT NOT NULL,
      machine TEXT NOT NULL,
      asset TEXT NOT NULL,
      cost INTEGER NOT NULL,
      fee INTEGER NOT NULL,
      owed INTEGER NOT NULL,
      prizes TEXT NOT NULL,
      takes_pot INTEGER NOT NULL
    ) STRICT`,
    // Null in a spin of the first release, which kept no seed and so leaves no record.
    'ALTER TABLE slot_tickets ADD COLUMN draw TEXT',
  ],
};

export interface Figures {
  readonly pot: number;
  readonly highest: number;
  /** All that was ever spent on it. */
  readonly total: number;
  readonly spins: number;
  /** Of the last jackpot. */
  readonly winner: string | null;
}

/** A spin that has been charged, and whose result is on disk. */
export interface Spin {
  readonly machine: Machine;
  readonly grid: Grid;
  readonly lines: readonly PayLine[];
  readonly prizes: readonly Sum[];
}

/** The money that a spin took out of the pot. */
export interface Payment {
  readonly returned: number;
  /** The pot that nine alike took, or null. */
  readonly jackpot: number | null;
}

/** All that paying a spin needs, since its machine may have changed or gone by then. */
interface Ticket {
  readonly accountId: number;
  readonly player: string;
  readonly machine: string;
  readonly asset: string;
  readonly cost: number;
  readonly fee: number;
  /** What its lines return, if the pot holds as much. */
  readonly owed: number;
  readonly prizes: string;
  readonly takesPot: number;
  readonly draw: string | null;
}

const UNPLAYED = { highest: 0, total: 0, spins: 0, winner: null };
const TICKETS = 'SELECT *, account_id AS accountId, takes_pot AS takesPot FROM slot_tickets';

function potOf(machineId: string): Holder {
  return `pot:${machineId}`;
}

/** A spin's cost waits here, so that a jackpot just before it cannot take that too. */
function slotOf(machineId: string): Holder {
  return `pot:${machineId}:turning`;
}

function prizesOf({ symbols }: Machine, grid: Grid, lines: readonly PayLine[]): Sum[] {
  const won = lines.map(({ cells }) => itemAt(grid, cells[0]));
  return symbols
    .map(({ asset }, symbol) => ({ asset, amount: won.filter((each) => each === symbol).length }))
    .filter(({ amount }) => amount > 0);
}

/**
 * The machines' money and statistics. Whatever money a spin pays comes out of its pot, and only when
 * its reels stop: until then no wallet, inventory or sign can give the result away.
 */
export class SpinLedger {
  private readonly figures: Query<Omit<Figures, 'pot'>>;
  private readonly tickets: Record<'one' | 'all', Query<Ticket>>;
  private readonly writes: Record<'count' | 'records' | 'open' | 'close', Write>;
  private readonly ledger: Ledger;

  constructor(
    private readonly parts: Needs<'database' | 'ledger' | 'clock'>,
    private readonly records: Records,
  ) {
    const { database } = parts;
    this.ledger = parts.ledger;
    this.figures = database.query('SELECT * FROM slot_figures WHERE machine = ? AND asset = ?');
    this.tickets = {
      one: database.query(`${TICKETS} WHERE account_id = ?`),
      all: database.query(`${TICKETS} ORDER BY id`),
    };
    this.writes = {
      count: database.write(`INSERT INTO slot_figures VALUES (?1, ?2, ?3, 1, 0, NULL)
        ON CONFLICT DO UPDATE SET total = total + ?3, spins = spins + 1`),
      records: database.write(`UPDATE slot_figures
        SET highest = max(highest, ?), winner = coalesce(?, winner) WHERE machine = ? AND asset = ?`),
      open: database.write('INSERT INTO slot_tickets VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)'),
      close: database.write('DELETE FROM slot_tickets WHERE account_id = ?'),
    };
  }

  figuresOf({ id, cost }: Machine): Figures {
    const { highest, total, spins, winner } = this.figures.get(id, cost.asset) ?? UNPLAYED;
    return { pot: this.ledger.balance(potOf(id), cost.asset), highest, total, spins, winner };
  }

  isTurningFor(accountId: number): boolean {
    return this.tickets.one.get(accountId) !== undefined;
  }

  /** The caller has checked that the player can pay, and has no other spin turning. */
  charge(player: Player, machine: Machine, draw: SpinDraw): Spin {
    const { grid } = spun(draw);
    const { id, cost, housePercent, lineReturn } = machine;
    const lines = winningLines(grid);
    const prizes = prizesOf(machine, grid, lines);
    const from = walletOf(player.id);
    this.ledger.transfer({ ...cost, from, to: slotOf(id), reason: 'spin', reference: id });
    this.writes.count.run(id, cost.asset, cost.amount);
    this.writes.open.run(
      player.id,
      player.name,
      id,
      cost.asset,
      cost.amount,
      Math.floor((cost.amount * housePercent) / PERCENT),
      lines.length * lineReturn,
      JSON.stringify(prizes),
      Number(isJackpot(grid)),
      SPIN_DRAW.stringify(draw),
    );
    return { machine, grid, lines, prizes };
  }

  pay(accountId: number): Payment {
    const ticket = this.tickets.one.get(accountId);
    if (!ticket) throw new Error(`Account ${accountId} has no spin to be paid for`);
    const { machine, asset, cost, fee } = ticket;
    const [wallet, slot, pot] = [walletOf(accountId), slotOf(machine), potOf(machine)];
    const move = (from: Holder, to: Holder, sum: Sum, reason: string): void =>
      this.ledger.transfer({ ...sum, from, to, reason, reference: machine });

    move(slot, 'house', { asset, amount: fee }, 'fee');
    move(slot, pot, { asset, amount: cost - fee }, 'pot');
    for (const prize of z.array(sumSchema).parse(JSON.parse(ticket.prizes)))
      move('mint', wallet, prize, 'spin-prize');
    const held = this.ledger.balance(pot, asset);
    const returned = Math.min(ticket.owed, held);
    move(pot, wallet, { asset, amount: returned }, 'spin-prize');
    const left = held - returned;
    const jackpot = ticket.takesPot ? left : null;
    if (jackpot !== null) move(pot, wallet, { asset, amount: jackpot }, 'jackpot');
    this.writes.records.run(left, jackpot === null ? null : ticket.player, machine, asset);
    this.writes.close.run(accountId);
    if (ticket.draw !== null)
      recordSpin(this.records, SPIN_DRAW.parse(ticket.draw), ticket.player, this.parts.clock.now());
    return { returned, jackpot };
  }

  /** Pays the spins that the server stopped in. */
  payInterrupted(): void {
    for (const { accountId } of this.tickets.all.all()) this.pay(accountId);
  }
}

/** The wallet's latest transfer before the time bounds the search, so no old one is read. */
function movedSince(side: 'source' | 'target'): string {
  return `SELECT total(amount) FROM transfers
    WHERE ${side} = ?1 AND asset = ?2 AND reason IN ('spin', 'spin-prize', 'jackpot')
    AND id > coalesce((SELECT max(id) FROM transfers WHERE ${side} = ?1 AND at < ?3), 0)`;
}

/** What spins have cost each player, net of the money that they paid. Items count for nothing. */
export class SpinLosses {
  private readonly net: Query<{ lost: number }>;

  constructor(database: Database) {
    this.net = database.query(
      `SELECT (${movedSince('source')}) - (${movedSince('target')}) AS lost`,
    );
  }

  lostSince(accountId: number, asset: string, since: number): number {
    return this.net.get(walletOf(accountId), asset, since)?.lost ?? 0;
  }
}

export function storedSpins(database: Database): StoredAbout {
  const spinning = database.query('SELECT 1 FROM slot_tickets WHERE account_id = ?');
  const renames = [
    database.write('UPDATE slot_figures SET winner = ? WHERE winner = ?'),
    database.write('UPDATE slot_tickets SET player = ? WHERE player = ?'),
  ];
  return {
    needs: ({ id }) => spinning.get(id) !== undefined,
    rename({ name }: Account, oldName: string): void {
      for (const write of renames) write.run(name, oldName);
    },
  };
}
