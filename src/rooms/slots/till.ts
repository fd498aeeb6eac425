import { itemAt } from '../../base/lists.js';
import { type Grid, type PayLine, isJackpot, winningLines } from '../../games/casino/slots/grid.js';
import type { Player } from '../../mud/accounts/player.js';
import { type Holder, type Ledger, type Sum, walletOf } from '../../mud/economy/ledger.js';
import type { Database, Query, Write } from '../../mud/store/database.js';
import type { Schema } from '../../mud/store/migrations.js';
import { type Machine, PERCENT } from './config.js';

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

/** A spin that has been charged and paid. */
export interface Spin {
  readonly machine: Machine;
  readonly grid: Grid;
  readonly lines: readonly PayLine[];
  readonly prizes: readonly Sum[];
  readonly returned: number;
  /** The pot that nine alike took, or null. */
  readonly jackpot: number | null;
}

const UNPLAYED = { highest: 0, total: 0, spins: 0, winner: null };

function potOf({ id }: Machine): Holder {
  return `pot:${id}`;
}

function prizesOf({ symbols }: Machine, grid: Grid, lines: readonly PayLine[]): Sum[] {
  const won = lines.map(({ cells }) => itemAt(grid, cells[0]));
  return symbols
    .map(({ asset }, symbol) => ({ asset, amount: won.filter((each) => each === symbol).length }))
    .filter(({ amount }) => amount > 0);
}

/** The machines' money and statistics. Whatever money a spin pays comes out of its pot. */
export class Till {
  private readonly read: Query<Omit<Figures, 'pot'>>;
  private readonly count: Write;

  constructor(
    database: Database,
    private readonly ledger: Ledger,
  ) {
    this.read = database.query('SELECT * FROM slot_figures WHERE machine = ? AND asset = ?');
    this.count = database.write(
      `INSERT INTO slot_figures VALUES (?1, ?2, ?3, 1, ?4, ?5) ON CONFLICT DO UPDATE SET
        total = total + ?3, spins = spins + 1, highest = max(highest, ?4), winner = coalesce(?5, winner)`,
    );
  }

  figuresOf(machine: Machine): Figures {
    const { highest, total, spins, winner } =
      this.read.get(machine.id, machine.cost.asset) ?? UNPLAYED;
    return { pot: this.potIn(machine), highest, total, spins, winner };
  }

  /** The caller has checked that the player can pay. */
  settle(player: Player, machine: Machine, grid: Grid): Spin {
    const { id, cost, housePercent, lineReturn } = machine;
    const [wallet, pot] = [walletOf(player.id), potOf(machine)];
    const move = (from: Holder, to: Holder, sum: Sum, reason: string): void =>
      this.ledger.transfer({ ...sum, from, to, reason, reference: id });
    const money = (amount: number): Sum => ({ ...cost, amount });

    move(wallet, pot, cost, 'spin');
    move(pot, 'house', money(Math.floor((cost.amount * housePercent) / PERCENT)), 'fee');
    const lines = winningLines(grid);
    const prizes = prizesOf(machine, grid, lines);
    for (const prize of prizes) move('mint', wallet, prize, 'spin-prize');
    const returned = Math.min(lines.length * lineReturn, this.potIn(machine));
    move(pot, wallet, money(returned), 'spin-prize');
    const left = this.potIn(machine);
    const jackpot = isJackpot(grid) ? left : null;
    if (jackpot !== null) move(pot, wallet, money(jackpot), 'jackpot');
    this.count.run(id, cost.asset, cost.amount, left, jackpot === null ? null : player.name);
    return { machine, grid, lines, prizes, returned, jackpot };
  }

  private potIn(machine: Machine): number {
    return this.ledger.balance(potOf(machine), machine.cost.asset);
  }
}
