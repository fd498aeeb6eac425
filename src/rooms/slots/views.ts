import { itemAt, range } from '../../base/lists.js';
import { msg, type Params, type Text } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { columnsOf, table } from '../../base/text/table.js';
import { CELLS, columnOf, LINES, rowOf, SIDE } from '../../games/casino/slots/grid.js';
import type { Items } from '../../mud/economy/items.js';
import type { Wallets } from '../../mud/economy/wallets.js';
import { type Machine, PERCENT } from './config.js';
import { caseArt, gridArt, type Reels } from './drawing.js';
import type { Payment, Spin, SpinLedger } from './spin-ledger.js';

function oneIn(chance: number): number {
  return Number((1 / chance).toFixed(1));
}

/** What players read about the machines and their spins. */
export class SlotViews {
  constructor(
    private readonly spins: SpinLedger,
    private readonly wallets: Pick<Wallets, 'describe'>,
    private readonly items: Pick<Items, 'describe' | 'nameOf'>,
  ) {}

  list(machines: readonly Machine[]): Output {
    const [first] = machines;
    if (!first) return msg('slots.none');
    const rows = machines.map((machine) => {
      const { cost, pot } = this.about(machine);
      return [msg('slots.word', { id: machine.id }), machine.name, cost, pot];
    });
    return [
      table(columnsOf('slots.columns', ['word', 'machine', 'cost', 'pot']), rows),
      msg('slots.pick', { id: first.id }),
    ];
  }

  front(machine: Machine): Output {
    const { symbols, odds, housePercent, lineReturn } = machine;
    const rows = symbols.map(({ asset }, symbol) => {
      const share = itemAt(odds.shares, symbol);
      return [
        this.items.nameOf(asset),
        msg('slots.share', { percent: share * PERCENT }),
        msg('slots.one-in', { tries: oneIn(share ** SIDE) }),
      ];
    });
    const about = this.about(machine);
    return [
      msg('slots.title', about),
      machine.theme,
      table(columnsOf('slots.columns', ['symbol', 'cell', 'line']), rows),
      msg('slots.pays', { lines: LINES.length, sum: this.money(machine, lineReturn) }),
      msg('slots.odds', {
        mean: odds.meanLines,
        percent: odds.anyLine * PERCENT,
        tries: oneIn(odds.jackpot),
      }),
      housePercent > 0 ? msg('slots.house', { percent: housePercent }) : [],
      msg('slots.sign', about),
      msg('slots.invite', about),
    ];
  }

  statistics(machine: Machine): Output {
    const { highest, spins, winner } = this.spins.figuresOf(machine);
    return msg('slots.statistics', {
      ...this.about(machine),
      highest: this.money(machine, highest),
      spins,
      winner: winner ?? msg('slots.nobody'),
    });
  }

  /** Its line in the room where it stands. */
  sight(machine: Machine): Output {
    const about = this.about(machine);
    return [msg('slots.stands', about), msg('slots.signboard', { sign: msg('slots.sign', about) })];
  }

  /** The machine itself, with its last grid. One that has not been played shows its symbols in turn. */
  cabinet(machine: Machine, last: Reels | undefined): Output {
    const idle = range(CELLS).map(
      (cell) => (cell - Math.floor(cell / SIDE)) % machine.symbols.length,
    );
    const reels = last ?? { machine, grid: idle, lines: [] };
    const names = this.namesOf(reels.machine, range(reels.machine.symbols.length));
    const about = this.about(machine);
    return [
      msg(last ? 'slots.case.played' : 'slots.case.idle', about),
      ({ reader }) =>
        reader ? msg('slots.case.spoken', this.rowsOf(reels)) : caseArt(reels, names),
      msg('slots.signboard', { sign: msg('slots.sign', about) }),
      msg('slots.case.invite', about),
    ];
  }

  column({ machine, grid }: Spin, column: number): Output {
    const symbols = this.namesOf(machine, columnOf(grid, column));
    return ({ reader }) => (reader ? [] : msg('slots.column', { number: column + 1, symbols }));
  }

  /** The grid and what it won. A screen reader gets both in one sentence. */
  result(spin: Spin & Payment): Output {
    const { machine, lines, returned } = spin;
    const winnings = this.winnings(spin);
    const places = lines.map(({ id }) => msg(`slots.lines.${id}`));
    const verdict = msg(lines.length > 0 ? 'slots.won' : 'slots.lost', {
      count: lines.length,
      places: spin.jackpot === null ? places : msg('slots.lines.all'),
      winnings,
    });
    const names = this.namesOf(machine, range(machine.symbols.length));
    const isShort = returned < lines.length * machine.lineReturn;
    return ({ reader }) => [
      reader
        ? msg('slots.spoken', { verdict, ...this.rowsOf(spin) })
        : [gridArt(spin, names), msg('slots.verdict', { verdict })],
      isShort ? msg('slots.pot-short') : [],
    ];
  }

  /** For the others in the room. */
  seen(spin: Spin & Payment, player: string): Text {
    return msg(spin.lines.length > 0 ? 'slots.seen.won' : 'slots.seen.lost', {
      ...this.about(spin.machine),
      player,
      winnings: this.winnings(spin),
    });
  }

  about(machine: Machine): Params & Record<'name' | 'cost' | 'pot' | 'total', Text> {
    const { id, name, cost } = machine;
    const { pot, total } = this.spins.figuresOf(machine);
    const money = (amount: number): Text => this.money(machine, amount);
    return { id, name, cost: money(cost.amount), pot: money(pot), total: money(total) };
  }

  money({ cost }: Machine, amount: number): Text {
    return this.wallets.describe({ ...cost, amount });
  }

  private winnings({ machine, prizes, returned }: Spin & Payment): Text[] {
    const items = prizes.map((prize) => this.items.describe(prize));
    return returned > 0 ? [...items, this.money(machine, returned)] : items;
  }

  private rowsOf({ machine, grid }: Reels): Params {
    const [top = [], middle = [], bottom = []] = range(SIDE).map((row) =>
      this.namesOf(
        machine,
        rowOf(row).map((cell) => itemAt(grid, cell)),
      ),
    );
    return { top, middle, bottom };
  }

  private namesOf({ symbols }: Machine, shown: readonly number[]): Text[] {
    return shown.map((symbol) => this.items.nameOf(itemAt(symbols, symbol).asset));
  }
}
