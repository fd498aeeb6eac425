// Forsyth-Edwards Notation, as the rules write it: players never type one.
import { CASTLINGS, rightsOf } from './castling.js';
import { candidateMoves, keepsKingSafe } from './generate.js';
import { LAST_RANK, NO_SQUARE, WIDTH, nameOf, squareNamed } from './geometry.js';
import { targetOf } from './move.js';
import {
  BLACK,
  NONE,
  type Piece,
  WHITE,
  kindLettered,
  kindOf,
  letterOf,
  pieceOf,
  sideOf,
} from './pieces.js';
import { Position } from './position.js';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
/** The pieces, the turn, the castling rights and the en passant square. */
const IDENTITY_FIELDS = 4;

export function parseFen(fen: string): Position {
  const [placement = '', turn, rights = '', passant = '', quietPlies = 0] = fen.split(' ');
  const position = new Position();
  let square = LAST_RANK * WIDTH;
  for (const sign of placement) {
    if (sign === '/') square -= 2 * WIDTH;
    else if (sign <= '8') square += Number(sign);
    else position.put(square++, pieceOf(sign < 'a' ? WHITE : BLACK, kindLettered(sign)));
  }
  position.side = turn === 'b' ? BLACK : WHITE;
  position.rights = rightsOf(CASTLINGS.filter(({ letter }) => rights.includes(letter)));
  position.passant = squareNamed(passant);
  position.quietPlies = Number(quietPlies);
  return position;
}

/** A capital for white, and a small letter for black. */
export function inCaseOf(piece: Piece, letter: string = letterOf(kindOf(piece))): string {
  return sideOf(piece) === WHITE ? letter : letter.toLowerCase();
}

function formatRank(position: Position, rank: number): string {
  let text = '';
  let gap = 0;
  for (let file = 0; file < WIDTH; file++) {
    const piece = position.at(rank * WIDTH + file);
    if (piece !== NONE) text += `${gap || ''}${inCaseOf(piece)}`;
    gap = piece === NONE ? gap + 1 : 0;
  }
  return `${text}${gap || ''}`;
}

function canCaptureInPassing(position: Position): boolean {
  if (position.passant === NO_SQUARE) return false;
  return candidateMoves(position, false).some(
    (move) => position.victimSquare(move) !== targetOf(move) && keepsKingSafe(position, move),
  );
}

/** The en passant square is written only if the capture is legal, so repetitions compare equal. */
export function formatFen(position: Position, moveNumber: number): string {
  const ranks: string[] = [];
  for (let rank = LAST_RANK; rank >= 0; rank--) ranks.push(formatRank(position, rank));
  const rights = CASTLINGS.filter(({ right }) => position.rights & right);
  return [
    ranks.join('/'),
    position.side === WHITE ? 'w' : 'b',
    rights.map(({ letter }) => letter).join('') || '-',
    canCaptureInPassing(position) ? nameOf(position.passant) : '-',
    position.quietPlies,
    moveNumber,
  ].join(' ');
}

/** A FEN without its counters: equal for positions that count as a repetition. */
export function identityOf(fen: string): string {
  return fen.split(' ', IDENTITY_FIELDS).join(' ');
}
