import type { Seat } from '../../engine/rules.js';
import { rivalOf } from '../../kit/duel.js';
import type { Wing } from './castling.js';
import { START, formatFen, identityOf, parseFen } from './fen.js';
import { canMove } from './generate.js';
import { isDead } from './material.js';
import { type Move, targetOf } from './move.js';
import { BLACK, type Kind, type Side, WHITE, kindOf } from './pieces.js';
import type { Position } from './position.js';
import { formatSan } from './san.js';

/** Fifty moves by each side. */
export const MOST_QUIET_PLIES = 100;
export const REPETITIONS_TO_DRAW = 3;

export type Ending =
  'checkmate' | 'stalemate' | 'dead-material' | 'threefold' | 'fifty-moves' | 'move-limit';

/** A move that was played, and all that there is to tell of it. */
export interface Ply {
  readonly seat: Seat;
  readonly move: Move;
  readonly piece: Kind;
  readonly captured: Kind;
  readonly inPassing: boolean;
  readonly castled: Wing | null;
  readonly check: boolean;
  readonly ending: Ending | null;
}

export interface Board {
  readonly fen: string;
  readonly white: Seat;
  readonly toMove: Seat;
  /** The positions since the last capture or pawn move, this one last. */
  readonly seen: readonly string[];
  /** Every move so far, in English algebraic notation. */
  readonly played: readonly string[];
  /** Until the game is drawn. */
  readonly pliesLeft: number;
  readonly last: Ply | null;
}

export function newBoard(white: Seat, pliesLeft: number, fen: string = START): Board {
  const toMove = parseFen(fen).side === WHITE ? white : rivalOf(white);
  return { fen, white, toMove, seen: [identityOf(fen)], played: [], pliesLeft, last: null };
}

export function sideAt({ white }: Board, seat: Seat): Side {
  return seat === white ? WHITE : BLACK;
}

export function seatOf({ white }: Board, side: Side): Seat {
  return side === WHITE ? white : rivalOf(white);
}

/** How many times the present position has stood. */
export function repetitions(seen: readonly string[]): number {
  return seen.filter((identity) => identity === seen.at(-1)).length;
}

function endingOf(position: Position, seen: readonly string[], pliesLeft: number): Ending | null {
  if (!canMove(position)) return position.inCheck() ? 'checkmate' : 'stalemate';
  if (isDead(position)) return 'dead-material';
  if (repetitions(seen) >= REPETITIONS_TO_DRAW) return 'threefold';
  if (position.quietPlies >= MOST_QUIET_PLIES) return 'fifty-moves';
  return pliesLeft === 0 ? 'move-limit' : null;
}

/** The board after a legal move. */
export function advance(board: Board, move: Move): Board & { readonly last: Ply } {
  const position = parseFen(board.fen);
  const played = [...board.played, formatSan(position, move)];
  const { moved, captured, capturedOn, castling } = position.make(move);
  const fen = formatFen(position, Math.floor(played.length / 2) + 1);
  const seen = [...(position.quietPlies === 0 ? [] : board.seen), identityOf(fen)];
  const pliesLeft = board.pliesLeft - 1;
  const last: Ply = {
    seat: board.toMove,
    move,
    piece: kindOf(moved),
    captured: kindOf(captured),
    inPassing: capturedOn !== targetOf(move),
    castled: castling?.wing ?? null,
    check: position.inCheck(),
    ending: endingOf(position, seen, pliesLeft),
  };
  return { fen, white: board.white, toMove: rivalOf(board.toMove), seen, played, pliesLeft, last };
}
