// The board that the hard bot searches. A set of squares is two words: the three low rows and the
// three high. A threat is a free square that would complete a line.
import { itemAt, range, sum } from '../../../base/lists.js';
import { bitCount } from '../../kit/bits.js';
import { linesOf } from '../../kit/grid.js';
import type { LineBoard } from '../../kit/in-line.js';
import { type Column, COLUMNS, GRID, WINNING_LENGTH } from './rules.js';

const WIDTH = GRID.columns;
const HALF = WIDTH * (GRID.rows / 2);
export const SQUARES = 2 * HALF;
const WORD = (1 << HALF) - 1;
const FLOOR = (1 << WIDTH) - 1;
const COLUMN = 1 | (1 << WIDTH) | (1 << (2 * WIDTH));

const CENTRE = (WIDTH - 1) / 2;
export const CENTRE_FIRST = COLUMNS.toSorted(
  (one, other) => Math.abs(one - CENTRE) - Math.abs(other - CENTRE),
);
const COLUMNS_IN = range(FLOOR + 1).map((set) =>
  CENTRE_FIRST.filter((column) => (set >> column) & 1),
);

/** A bit for each column. */
export type ColumnSet = number;

/** Squares count from the floor, a row at a time. */
const lowBit = (square: number): number => (square < HALF ? 1 << square : 0);
const highBit = (square: number): number => (square < HALF ? 0 : 1 << (square - HALF));

function columnsOf(word: number): number {
  return (word | (word >> WIDTH) | (word >> (2 * WIDTH))) & FLOOR;
}

/** From one square to the next along a row and each diagonal. These cross a column only once. */
const STEPS = [1, WIDTH - 1, WIDTH + 1];
const LINES = linesOf(GRID, WINNING_LENGTH).map((line) => line.toSorted((a, b) => a - b));
/** For each square and step, the lines that run through it. */
const RAYS = range(SQUARES).flatMap((square) =>
  STEPS.map((step) =>
    LINES.filter((line) => line.includes(square) && itemAt(line, 1) - itemAt(line, 0) === step),
  ),
);
const wordsOf = (squares: readonly number[]): number[] =>
  [lowBit, highBit].map((bit) => sum([...new Set(squares)].map(bit)));
const RAY_SQUARES = Int32Array.from(RAYS.flatMap((lines) => wordsOf(lines.flat())));

let rayThreats: Int32Array | undefined;

/** For each ray and each set of columns held on it, the two words of its threats. */
function threatTable(): Int32Array {
  const table = new Int32Array(2 * RAYS.length * (FLOOR + 1));
  for (const [ray, lines] of RAYS.entries()) {
    for (const line of lines) {
      const columns = sum(line.map((square) => 1 << (square % WIDTH)));
      for (const gap of line) {
        const needed = columns & ~(1 << (gap % WIDTH));
        for (let held = needed; held <= FLOOR; held = (held + 1) | needed) {
          const at = 2 * ((ray << WIDTH) | held);
          table[at] = (table[at] ?? 0) | lowBit(gap);
          table[at + 1] = (table[at + 1] ?? 0) | highBit(gap);
        }
      }
    }
  }
  return table;
}

/** Written over in place, since a search visits millions. "Own" is the seat to move. */
export class Bitboard {
  discs = 0;
  /** The square of the latest `drop`. */
  last = 0;
  private ownLow = 0;
  private ownHigh = 0;
  private fullLow = 0;
  private fullHigh = 0;
  // Where a disc would land.
  private nextLow = FLOOR;
  private nextHigh = 0;
  // Threats stay in these words after their square is filled.
  private ownThreatsLow = 0;
  private ownThreatsHigh = 0;
  private rivalThreatsLow = 0;
  private rivalThreatsHigh = 0;
  private readonly threatsOnRay = (rayThreats ??= threatTable());

  static of({ cells, toMove }: LineBoard): Bitboard {
    const board = new Bitboard();
    let mover = toMove;
    for (const [square, owner] of cells.entries()) {
      if (owner === null) continue;
      if (owner !== mover) board.pass();
      board.drop(board, square % WIDTH);
      mover = 1 - owner;
    }
    if (mover !== toMove) board.pass();
    return board;
  }

  /** Becomes `from` with one more disc, in `column`. `from` may be this board. */
  drop(from: Bitboard, column: Column): this {
    const { fullLow, fullHigh, ownLow, ownHigh, rivalThreatsLow, rivalThreatsHigh } = from;
    const lowDisc = from.nextLow & (COLUMN << column);
    const highDisc = from.nextHigh & (COLUMN << column);
    const square = lowDisc === 0 ? HALF + 31 - Math.clz32(highDisc) : 31 - Math.clz32(lowDisc);
    const low = ownLow | lowDisc;
    const high = ownHigh | highDisc;
    // Three in a column threaten the square above them.
    const upOne = (high << WIDTH) | (low >> (2 * WIDTH));
    const upTwo = (high << (2 * WIDTH)) | (low >> WIDTH);
    let threatsHigh = from.ownThreatsHigh | (upOne & upTwo & low);
    let threatsLow = from.ownThreatsLow;
    for (let ray = square * STEPS.length; ray < (square + 1) * STEPS.length; ray++) {
      const held = (low & (RAY_SQUARES[2 * ray] ?? 0)) | (high & (RAY_SQUARES[2 * ray + 1] ?? 0));
      const at = 2 * ((ray << WIDTH) | columnsOf(held));
      threatsLow |= this.threatsOnRay[at] ?? 0;
      threatsHigh |= this.threatsOnRay[at + 1] ?? 0;
    }
    this.discs = from.discs + 1;
    this.last = square;
    this.ownLow = fullLow ^ ownLow;
    this.ownHigh = fullHigh ^ ownHigh;
    this.fullLow = fullLow | lowDisc;
    this.fullHigh = fullHigh | highDisc;
    this.nextLow = ((this.fullLow << WIDTH) | FLOOR) & ~this.fullLow & WORD;
    this.nextHigh = this.aboveHigh & ~this.fullHigh & WORD;
    this.ownThreatsLow = rivalThreatsLow;
    this.ownThreatsHigh = rivalThreatsHigh;
    this.rivalThreatsLow = threatsLow;
    this.rivalThreatsHigh = threatsHigh;
    return this;
  }

  get open(): readonly Column[] {
    return listed(this.landingOn(WORD, WORD));
  }

  /** The columns that win at once. */
  get winning(): readonly Column[] {
    return listed(this.landingOn(this.ownThreatsLow, this.ownThreatsHigh));
  }

  /** The columns after which the rival cannot win at once. */
  get safe(): readonly Column[] {
    return listed(this.safeSet());
  }

  /** The safe columns, but for those that let the rival fill one of the mover's threats. */
  get patient(): ColumnSet {
    const safe = this.safeSet();
    return safe & ~this.landingUnder(this.ownThreatsLow, this.ownThreatsHigh) || safe;
  }

  /** The columns where a disc lands on the second row, the fourth or the sixth. */
  get even(): ColumnSet {
    return this.landingOn(FLOOR << WIDTH, WORD ^ (FLOOR << WIDTH));
  }

  /** The column of `square` if a disc can land there, and otherwise none. */
  reaching(square: number): ColumnSet {
    return this.landingOn(lowBit(square), highBit(square));
  }

  /** How many threats the seat that has just moved has. */
  get rivalThreats(): number {
    return (
      bitCount(this.rivalThreatsLow & ~this.fullLow) +
      bitCount(this.rivalThreatsHigh & ~this.fullHigh)
    );
  }

  /** With `keyHigh`, tells this board from any other: the mover's discs, and a mark on each column. */
  get keyLow(): number {
    return this.ownLow | this.nextLow;
  }

  get keyHigh(): number {
    return this.ownHigh | (this.aboveHigh & ~this.fullHigh);
  }

  private get aboveHigh(): number {
    return (this.fullHigh << WIDTH) | (this.fullLow >> (2 * WIDTH));
  }

  private landingOn(low: number, high: number): number {
    return columnsOf((this.nextLow & low) | (this.nextHigh & high));
  }

  private landingUnder(low: number, high: number): number {
    return this.landingOn((low >> WIDTH) | ((high & FLOOR) << (2 * WIDTH)), high >> WIDTH);
  }

  private safeSet(): number {
    const blocks = this.landingOn(this.rivalThreatsLow, this.rivalThreatsHigh);
    if ((blocks & (blocks - 1)) !== 0) return 0;
    const columns = blocks || this.landingOn(WORD, WORD);
    return columns & ~this.landingUnder(this.rivalThreatsLow, this.rivalThreatsHigh);
  }

  private pass(): void {
    this.ownLow ^= this.fullLow;
    this.ownHigh ^= this.fullHigh;
    [this.ownThreatsLow, this.rivalThreatsLow] = [this.rivalThreatsLow, this.ownThreatsLow];
    [this.ownThreatsHigh, this.rivalThreatsHigh] = [this.rivalThreatsHigh, this.ownThreatsHigh];
  }
}

/** A set of columns as a list, from the centre outwards. */
export function listed(set: ColumnSet): readonly Column[] {
  return COLUMNS_IN[set] ?? [];
}
