// The board as the hard bot searches it: a set of squares is two 32-bit words, of four rows each.
import { itemAt } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import { bitCount, bitsWhere } from '../../kit/bits.js';
import { rivalOf } from '../../kit/duel.js';
import type { Square } from '../../kit/grid.js';
import { type Board, RAYS } from './board.js';

export interface Bits {
  readonly top: number;
  readonly bottom: number;
}

export interface Discs {
  readonly toMove: Seat;
  readonly own: Bits;
  readonly rival: Bits;
  /** Of the seat to move. None means that neither has one. */
  readonly moves: Bits;
}

const WORD = 32;
/** Across, down and along both diagonals. */
const STEPS = [1, 8, 7, 9];
const DOWN = 8;
/** A run through the outer columns would wrap round to the next row. */
const INNER_COLUMNS = 0x7e7e7e7e;
const NOT_FIRST_COLUMN = ~0x01010101;
const NOT_LAST_COLUMN = 0x7f7f7f7f;

export function holds({ top, bottom }: Bits, square: Square): boolean {
  return (((square < WORD ? top : bottom) >>> square) & 1) === 1;
}

export function sizeOfBits({ top, bottom }: Bits): number {
  return bitCount(top) + bitCount(bottom);
}

export function openings(own: Bits, rival: Bits): Bits {
  let top = 0;
  let bottom = 0;
  for (const step of STEPS) {
    const mask = step === DOWN ? -1 : INNER_COLUMNS;
    const rivalTop = rival.top & mask;
    const rivalBottom = rival.bottom & mask;
    const back = WORD - step;
    let upper = (own.top << step) & rivalTop;
    let lower = ((own.bottom << step) | (own.top >>> back)) & rivalBottom;
    while ((upper | lower) !== 0) {
      lower = (lower << step) | (upper >>> back);
      upper <<= step;
      top |= upper;
      bottom |= lower;
      upper &= rivalTop;
      lower &= rivalBottom;
    }
    upper = ((own.top >>> step) | (own.bottom << back)) & rivalTop;
    lower = (own.bottom >>> step) & rivalBottom;
    while ((upper | lower) !== 0) {
      upper = (upper >>> step) | (lower << back);
      lower >>>= step;
      top |= upper;
      bottom |= lower;
      upper &= rivalTop;
      lower &= rivalBottom;
    }
  }
  return { top: top & ~(own.top | rival.top), bottom: bottom & ~(own.bottom | rival.bottom) };
}

function widened(word: number): number {
  return word | ((word << 1) & NOT_FIRST_COLUMN) | ((word >>> 1) & NOT_LAST_COLUMN);
}

/** How many more of the mover's discs than of the rival's touch a free square. */
export function frontierExcess({ own, rival }: Discs): number {
  const upper = widened(~(own.top | rival.top));
  const lower = widened(~(own.bottom | rival.bottom));
  const top = upper | (upper << DOWN) | (upper >>> DOWN) | (lower << (WORD - DOWN));
  const bottom = lower | (lower << DOWN) | (lower >>> DOWN) | (upper >>> (WORD - DOWN));
  const exposed = (discs: Bits): number =>
    bitCount(discs.top & top) + bitCount(discs.bottom & bottom);
  return exposed(own) - exposed(rival);
}

export function discsFrom({ cells, toMove }: Board): Discs {
  const heldBy = (seat: Seat): Bits => ({
    top: bitsWhere(cells.slice(0, WORD), seat),
    bottom: bitsWhere(cells.slice(WORD), seat),
  });
  const [own, rival] = [heldBy(toMove), heldBy(rivalOf(toMove))];
  return { toMove, own, rival, moves: openings(own, rival) };
}

export function afterPlacing({ toMove, own, rival }: Discs, square: Square): Discs {
  let top = square < WORD ? 1 << square : 0;
  let bottom = square < WORD ? 0 : 1 << square;
  for (const squares of itemAt(RAYS, square)) {
    let upper = 0;
    let lower = 0;
    for (const each of squares) {
      if (!holds(rival, each)) {
        if (holds(own, each)) {
          top |= upper;
          bottom |= lower;
        }
        break;
      }
      if (each < WORD) upper |= 1 << each;
      else lower |= 1 << each;
    }
  }
  const mover = { top: own.top | top, bottom: own.bottom | bottom };
  const other = { top: rival.top & ~top, bottom: rival.bottom & ~bottom };
  const replies = openings(other, mover);
  return (replies.top | replies.bottom) === 0
    ? { toMove, own: mover, rival: other, moves: openings(mover, other) }
    : { toMove: rivalOf(toMove), own: other, rival: mover, moves: replies };
}
