// Standard algebraic notation, in English as PGN has it.
import { canMove, candidateMoves, keepsKingSafe } from './generate.js';
import { fileOf, nameOf, rankOf } from './geometry.js';
import { type Move, originOf, promotionOf, targetOf } from './move.js';
import { NONE, PAWN, kindOf, letterOf } from './pieces.js';
import type { Position } from './position.js';

/** As much of the origin as tells the piece from others that could make the move. */
function distinction(position: Position, move: Move): string {
  const from = originOf(move);
  const twins = candidateMoves(position)
    .filter((other) => other !== move && targetOf(other) === targetOf(move))
    .filter((other) => position.at(originOf(other)) === position.at(from))
    .filter((other) => keepsKingSafe(position, other))
    .map(originOf);
  const name = nameOf(from);
  if (twins.length === 0) return '';
  if (twins.every((twin) => fileOf(twin) !== fileOf(from))) return name.charAt(0);
  return twins.every((twin) => rankOf(twin) !== rankOf(from)) ? name.charAt(1) : name;
}

function withoutCheck(position: Position, move: Move): string {
  const castling = position.castlingBy(move);
  if (castling) return castling.wing === 'short' ? 'O-O' : 'O-O-O';
  const kind = kindOf(position.at(originOf(move)));
  const captures = position.at(position.victimSquare(move)) !== NONE;
  const arrival = (captures ? 'x' : '') + nameOf(targetOf(move));
  if (kind !== PAWN) return letterOf(kind) + distinction(position, move) + arrival;
  const file = captures ? nameOf(originOf(move)).charAt(0) : '';
  const promotion = promotionOf(move) === NONE ? '' : `=${letterOf(promotionOf(move))}`;
  return file + arrival + promotion;
}

export function formatSan(position: Position, move: Move): string {
  const written = withoutCheck(position, move);
  const undo = position.make(move);
  const check = position.inCheck() ? (canMove(position) ? '+' : '#') : '';
  position.unmake(move, undo);
  return written + check;
}

/** `1. e4 e5`, `2. Nf3`: one for each of white's moves. */
export function numbered(moves: readonly string[]): string[] {
  return moves.flatMap((_move, ply) =>
    ply % 2 === 0 ? `${ply / 2 + 1}. ${moves.slice(ply, ply + 2).join(' ')}` : [],
  );
}
