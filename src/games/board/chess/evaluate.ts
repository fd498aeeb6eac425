import type { Square } from '../../kit/grid.js';
import { LAST_RANK, SQUARE_COUNT, WIDTH, fileOf, forward, rankFor, rankOf } from './geometry.js';
import {
  BISHOP,
  KING,
  NONE,
  PAWN,
  ROOK,
  type Side,
  kindOf,
  opposite,
  pieceOf,
  sideOf,
} from './pieces.js';
import type { Position } from './position.js';
import { EARLY_VALUES, LATE_VALUES, centrality, worthOf } from './square-values.js';

// All in hundredths of a pawn.
/** Both sides' pieces at the start, pawns apart. The less is left, the more it is an ending. */
const FULL_FORCE = 6540;
const BISHOP_PAIR = 30;
const DOUBLED_PAWN = -12;
const ISOLATED_PAWN = -10;
const ROOK_ON_OPEN_FILE = 14;
const SHELTERING_PAWN = 12;
const HAVING_THE_MOVE = 8;
/** By rank, in an ending. Earlier it counts for half. */
const PASSED_PAWN = [0, 8, 12, 24, 44, 76, 120];
const KING_NEAR_PASSED_PAWN = 5;
const KING_ON_EDGE = 12;
const KINGS_CLOSE = 8;
/** Without pawns, a smaller lead than this seldom mates, and counts for a fraction. */
const MATING_LEAD = 400;
const DRAWISH = 8;

/** One side's pieces, added up. */
class Army {
  early = 0;
  late = 0;
  /** The worth of all but its pawns. */
  force = 0;
  bishops = 0;
  /** A bit for each file that has a pawn, or a rook. */
  pawnFiles = 0;
  rookFiles = 0;
  readonly pawns: Square[] = [];

  constructor(readonly side: Side) {}

  add(piece: number, square: Square): void {
    const kind = kindOf(piece);
    this.early += EARLY_VALUES[piece * SQUARE_COUNT + square] ?? 0;
    this.late += LATE_VALUES[piece * SQUARE_COUNT + square] ?? 0;
    if (kind === PAWN) {
      const file = 1 << fileOf(square);
      if (this.pawnFiles & file) this.gain(DOUBLED_PAWN);
      this.pawnFiles |= file;
      this.pawns.push(square);
    } else if (kind !== KING) {
      this.force += worthOf(kind);
      if (kind === ROOK) this.rookFiles |= 1 << fileOf(square);
      if (kind === BISHOP && ++this.bishops === 2) this.gain(BISHOP_PAIR);
    }
  }

  gain(bonus: number): void {
    this.early += bonus;
    this.late += bonus;
  }
}

/** In king's moves. */
function distance(one: Square, other: Square): number {
  return Math.max(Math.abs(fileOf(one) - fileOf(other)), Math.abs(rankOf(one) - rankOf(other)));
}

function isPassed(position: Position, side: Side, pawn: Square): boolean {
  const rival = pieceOf(opposite(side), PAWN);
  const step = forward(side);
  const file = fileOf(pawn);
  for (let ahead = pawn + step; ahead >= WIDTH && ahead < SQUARE_COUNT - WIDTH; ahead += step) {
    if (position.at(ahead) === rival) return false;
    if (file > 0 && position.at(ahead - 1) === rival) return false;
    if (file < LAST_RANK && position.at(ahead + 1) === rival) return false;
  }
  return true;
}

function judgeStructure(position: Position, army: Army): void {
  const { side, pawnFiles } = army;
  const king = position.kingOf(side);
  const supported = (pawnFiles << 1) | (pawnFiles >> 1);
  if (army.rookFiles & ~pawnFiles) army.early += ROOK_ON_OPEN_FILE;
  for (const pawn of army.pawns) {
    if ((supported & (1 << fileOf(pawn))) === 0) army.gain(ISOLATED_PAWN);
    if (Math.abs(pawn - forward(side) - king) <= 1) army.early += SHELTERING_PAWN;
    if (!isPassed(position, side, pawn)) continue;
    const bonus = PASSED_PAWN[rankFor(side, pawn)] ?? 0;
    const stop = pawn + forward(side);
    const escort = distance(position.kingOf(opposite(side)), stop) - distance(king, stop);
    army.early += bonus >> 1;
    army.late += bonus + escort * KING_NEAR_PASSED_PAWN;
  }
}

/** Turns a lead into a plan: drive a helpless king to the edge, and know what cannot win. */
function convertible(position: Position, lead: number, strong: Army, weak: Army): number {
  if (strong.force - weak.force < MATING_LEAD)
    return strong.pawns.length > 0 ? lead : lead / DRAWISH;
  if (weak.force > worthOf(ROOK)) return lead;
  const hunted = position.kingOf(weak.side);
  const closeness = LAST_RANK - distance(position.kingOf(strong.side), hunted);
  return lead + (LAST_RANK - centrality(hunted)) * KING_ON_EDGE + closeness * KINGS_CLOSE;
}

/** How well the side to move stands. */
export function evaluate(position: Position): number {
  const own = new Army(position.side);
  const rival = new Army(opposite(position.side));
  for (let square = 0; square < SQUARE_COUNT; square++) {
    const piece = position.at(square);
    if (piece !== NONE) (sideOf(piece) === own.side ? own : rival).add(piece, square);
  }
  judgeStructure(position, own);
  judgeStructure(position, rival);
  const youth = Math.min(1, (own.force + rival.force) / FULL_FORCE);
  const lead = (own.early - rival.early) * youth + (own.late - rival.late) * (1 - youth);
  const score =
    lead >= 0 ? convertible(position, lead, own, rival) : -convertible(position, -lead, rival, own);
  return (score | 0) + HAVING_THE_MOVE;
}
