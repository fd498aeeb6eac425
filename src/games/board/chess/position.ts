import { range } from '../../../base/lists.js';
import { SEED_BYTES, stream } from '../../engine/seed.js';
import type { Square } from '../../kit/grid.js';
import { CASTLINGS, type Castling, rightsAt } from './castling.js';
import { NO_SQUARE, SQUARES, SQUARE_COUNT, TRACKS, forward } from './geometry.js';
import { type Move, originOf, promotionOf, targetOf } from './move.js';
import {
  BISHOP,
  KING,
  NONE,
  PAWN,
  PIECE_CODES,
  type Piece,
  QUEEN,
  ROOK,
  type Side,
  WHITE,
  kindOf,
  opposite,
  pieceOf,
  sideOf,
} from './pieces.js';

const keyStream = stream('00'.repeat(SEED_BYTES), 'bot', 0);
/** A fixed random number for each piece on each square: Zobrist hashing. */
const KEYS = Int32Array.from(range(PIECE_CODES * SQUARE_COUNT), (index) =>
  index < SQUARE_COUNT ? 0 : keyStream.below(2 ** 32),
);
/** An odd number that spreads the few bits of the turn and the rights over a whole hash. */
const SPREAD = 0x9e3779b1;

/** What it takes to undo a move. */
interface Undo {
  readonly moved: Piece;
  readonly captured: Piece;
  readonly capturedOn: Square;
  readonly castling: Castling | undefined;
  readonly rights: number;
  readonly passant: Square;
  readonly quietPlies: number;
}

/** A scratch board on which moves are made and taken back. A match keeps only its FEN. */
export class Position {
  side: Side = WHITE;
  /** The castlings whose king and rook have not moved, a bit each. */
  rights = 0;
  /** The square that a pawn has just skipped. */
  passant: Square = NO_SQUARE;
  /** Since the last capture or pawn move. */
  quietPlies = 0;
  private readonly squares = new Int8Array(SQUARE_COUNT);
  private readonly kings: [Square, Square] = [0, 0];
  private placement = 0;

  at(square: Square): Piece {
    return this.squares[square] ?? NONE;
  }

  put(square: Square, piece: Piece): void {
    this.placement ^= KEYS[this.at(square) * SQUARE_COUNT + square] ?? 0;
    this.placement ^= KEYS[piece * SQUARE_COUNT + square] ?? 0;
    this.squares[square] = piece;
    if (kindOf(piece) === KING) this.kings[sideOf(piece)] = square;
  }

  holds(side: Side, square: Square): boolean {
    const piece = this.at(square);
    return piece !== NONE && sideOf(piece) === side;
  }

  squaresWith(piece: Piece): Square[] {
    return SQUARES.filter((square) => this.at(square) === piece);
  }

  kingOf(side: Side): Square {
    return this.kings[side];
  }

  /** Good enough for a search. The rules compare whole positions. */
  hash(): number {
    const rest = ((this.passant * SQUARE_COUNT + this.rights) << 1) | this.side;
    return this.placement ^ Math.imul(rest, SPREAD);
  }

  /** Where one of the rivals of `side` that attack `square` stands, or `NO_SQUARE`. */
  attackerOf(square: Square, side: Side): Square {
    const { starts, squares, skips } = TRACKS;
    const other = opposite(side);
    for (let kind = PAWN; kind <= KING; kind++) {
      // A piece attacks the square if the same piece, standing there, would attack it.
      if (kind === QUEEN) continue;
      const rival = pieceOf(other, kind);
      const alike = kind === ROOK || kind === BISHOP ? pieceOf(other, QUEEN) : rival;
      const track = pieceOf(side, kind) * SQUARE_COUNT + square;
      const end = starts[track + 1] ?? 0;
      for (let step = starts[track] ?? 0; step < end;) {
        const from = squares[step] ?? 0;
        const piece = this.at(from);
        if (piece === rival || piece === alike) return from;
        step = piece === NONE ? step + 1 : (skips[step] ?? end);
      }
    }
    return NO_SQUARE;
  }

  inCheck(side: Side = this.side): boolean {
    return this.attackerOf(this.kings[side], side) !== NO_SQUARE;
  }

  castlingBy(move: Move): Castling | undefined {
    const piece = this.at(originOf(move));
    if (kindOf(piece) !== KING) return undefined;
    return CASTLINGS.find((each) => each.move === move && each.side === sideOf(piece));
  }

  /** Where the piece that `move` would capture stands. */
  victimSquare(move: Move): Square {
    const to = targetOf(move);
    const inPassing = to === this.passant && kindOf(this.at(originOf(move))) === PAWN;
    return inPassing ? to - forward(this.side) : to;
  }

  make(move: Move): Undo {
    const { side, rights, passant, quietPlies } = this;
    const from = originOf(move);
    const to = targetOf(move);
    const moved = this.at(from);
    const capturedOn = this.victimSquare(move);
    const captured = this.at(capturedOn);
    const castling = this.castlingBy(move);
    const isPawn = kindOf(moved) === PAWN;

    if (capturedOn !== to) this.put(capturedOn, NONE);
    this.put(from, NONE);
    this.put(to, promotionOf(move) === NONE ? moved : pieceOf(side, promotionOf(move)));
    if (castling) this.shift(castling.rook, castling.crossed);
    this.rights &= ~(rightsAt(from) | rightsAt(to));
    this.pass();
    if (isPawn && to - from === 2 * forward(side)) this.passant = from + forward(side);
    this.quietPlies = isPawn || captured !== NONE ? 0 : quietPlies + 1;
    return { moved, captured, capturedOn, castling, rights, passant, quietPlies };
  }

  unmake(move: Move, undo: Undo): void {
    if (undo.castling) this.shift(undo.castling.crossed, undo.castling.rook);
    this.put(targetOf(move), NONE);
    this.put(undo.capturedOn, undo.captured);
    this.put(originOf(move), undo.moved);
    this.side = opposite(this.side);
    this.rights = undo.rights;
    this.passant = undo.passant;
    this.quietPlies = undo.quietPlies;
  }

  /** Hands the turn over without moving. */
  pass(): void {
    this.side = opposite(this.side);
    this.passant = NO_SQUARE;
  }

  private shift(from: Square, to: Square): void {
    this.put(to, this.at(from));
    this.put(from, NONE);
  }
}
