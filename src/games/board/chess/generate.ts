// The move generator.
import type { Square } from '../../kit/grid.js';
import { CASTLINGS, type Castling } from './castling.js';
import {
  LAST_RANK,
  NO_SQUARE,
  SQUARE_COUNT,
  TRACKS,
  forward,
  rankFor,
  raysOf,
} from './geometry.js';
import { type Move, moveOf, originOf, targetOf } from './move.js';
import {
  BISHOP,
  NONE,
  PAWN,
  PROMOTIONS,
  QUEEN,
  ROOK,
  kindOf,
  opposite,
  pieceOf,
  sideOf,
} from './pieces.js';
import type { Position } from './position.js';

export const PAWNS_RANK = 1;
const PINNERS = [ROOK, BISHOP];

function addPawnMove(moves: Move[], from: Square, to: Square, promotes: boolean): void {
  if (promotes) for (const kind of PROMOTIONS) moves.push(moveOf(from, to, kind));
  else moves.push(moveOf(from, to));
}

function addPawnMoves(moves: Move[], position: Position, from: Square, quiet: boolean): void {
  const { side } = position;
  const ahead = from + forward(side);
  const promotes = rankFor(side, ahead) === LAST_RANK;
  if ((quiet || promotes) && position.at(ahead) === NONE) {
    addPawnMove(moves, from, ahead, promotes);
    const leap = ahead + forward(side);
    if (rankFor(side, from) === PAWNS_RANK && position.at(leap) === NONE) {
      moves.push(moveOf(from, leap));
    }
  }
  const { starts, squares } = TRACKS;
  const track = position.at(from) * SQUARE_COUNT + from;
  const end = starts[track + 1] ?? 0;
  for (let step = starts[track] ?? 0; step < end; step++) {
    const to = squares[step] ?? 0;
    if (to === position.passant || position.holds(opposite(side), to)) {
      addPawnMove(moves, from, to, promotes);
    }
  }
}

function addPieceMoves(moves: Move[], position: Position, from: Square, quiet: boolean): void {
  const { starts, squares, skips } = TRACKS;
  const track = position.at(from) * SQUARE_COUNT + from;
  const end = starts[track + 1] ?? 0;
  for (let step = starts[track] ?? 0; step < end;) {
    const to = squares[step] ?? 0;
    const piece = position.at(to);
    if (piece === NONE ? quiet : sideOf(piece) !== position.side) moves.push(moveOf(from, to));
    step = piece === NONE ? step + 1 : (skips[step] ?? end);
  }
}

/** What stops a castling, apart from the king's landing in check, which stops any move. */
export function castlingFault(
  position: Position,
  { side, right, between, crossed }: Castling,
): 'moved' | 'blocked' | 'in-check' | 'through-check' | null {
  if ((position.rights & right) === 0) return 'moved';
  if (between.some((square) => position.at(square) !== NONE)) return 'blocked';
  if (position.inCheck(side)) return 'in-check';
  return position.attackerOf(crossed, side) === NO_SQUARE ? null : 'through-check';
}

/** Moves that may still leave the king in check. Without `quiet`, only captures and promotions. */
export function candidateMoves(position: Position, quiet: boolean = true): Move[] {
  const moves: Move[] = [];
  for (let from = 0; from < SQUARE_COUNT; from++) {
    if (!position.holds(position.side, from)) continue;
    if (kindOf(position.at(from)) === PAWN) addPawnMoves(moves, position, from, quiet);
    else addPieceMoves(moves, position, from, quiet);
  }
  if (!quiet) return moves;
  for (const castling of CASTLINGS) {
    if (castling.side === position.side && !castlingFault(position, castling)) {
      moves.push(castling.move);
    }
  }
  return moves;
}

export function keepsKingSafe(position: Position, move: Move): boolean {
  const { side } = position;
  const undo = position.make(move);
  const safe = !position.inCheck(side);
  position.unmake(move, undo);
  return safe;
}

/** The pieces that alone stand between their king and a rival that moves along that line. */
function pinnedSquares(position: Position): Square[] {
  const { side } = position;
  const pinned: Square[] = [];
  for (const kind of PINNERS) {
    for (const ray of raysOf(pieceOf(side, kind), position.kingOf(side))) {
      let shield = NO_SQUARE;
      for (const square of ray) {
        const piece = position.at(square);
        if (piece === NONE) continue;
        if (shield === NO_SQUARE && sideOf(piece) === side) {
          shield = square;
          continue;
        }
        const slides = kindOf(piece) === kind || kindOf(piece) === QUEEN;
        if (slides && sideOf(piece) !== side) pinned.push(shield);
        break;
      }
    }
  }
  return pinned;
}

/** Only the moves that could expose the king are tried out on the board. */
export function legalMoves(position: Position): Move[] {
  const inCheck = position.inCheck();
  const king = position.kingOf(position.side);
  const pinned = pinnedSquares(position);
  const legal: Move[] = [];
  for (const move of candidateMoves(position)) {
    const from = originOf(move);
    const isRisky =
      inCheck ||
      from === king ||
      targetOf(move) === position.passant ||
      (pinned.length > 0 && pinned.includes(from));
    if (!isRisky || keepsKingSafe(position, move)) legal.push(move);
  }
  return legal;
}

export function canMove(position: Position): boolean {
  return candidateMoves(position).some((move) => keepsKingSafe(position, move));
}

/** How many sequences of `depth` moves there are: the usual check of a generator, and its speed. */
export function perft(position: Position, depth: number): number {
  const moves = legalMoves(position);
  if (depth === 1) return moves.length;
  let count = 0;
  for (const move of moves) {
    const undo = position.make(move);
    count += perft(position, depth - 1);
    position.unmake(move, undo);
  }
  return count;
}
