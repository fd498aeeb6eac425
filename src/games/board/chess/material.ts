import { sum } from '../../../base/lists.js';
import { SQUARES, isDark } from './geometry.js';
import {
  BISHOP,
  KINDS,
  KING,
  KNIGHT,
  type Kind,
  NONE,
  type Side,
  kindOf,
  opposite,
  pieceOf,
  pointsOf,
} from './pieces.js';
import type { Position } from './position.js';

function countOf(position: Position, side: Side, kind: Kind): number {
  return position.squaresWith(pieceOf(side, kind)).length;
}

/** In pawns. */
export function materialOf(position: Position, side: Side): number {
  return sum(KINDS.map((kind) => countOf(position, side, kind) * pointsOf(kind)));
}

/** The pieces that `side` has and its rival has no match for, greatest first. */
export function surplusOf(position: Position, side: Side): Kind[] {
  return KINDS.flatMap((kind) => {
    const extra = countOf(position, side, kind) - countOf(position, opposite(side), kind);
    return Array<Kind>(Math.max(0, extra)).fill(kind);
  });
}

/** No mate is possible: there is at most one knight, or only bishops that share a colour. */
export function isDead(position: Position): boolean {
  const kindOn = (square: number): Kind => kindOf(position.at(square));
  const others = SQUARES.filter((square) => kindOn(square) !== NONE && kindOn(square) !== KING);
  if (others.length === 1 && others.every((square) => kindOn(square) === KNIGHT)) return true;
  const allBishops = others.every((square) => kindOn(square) === BISHOP);
  return allBishops && new Set(others.map(isDark)).size <= 1;
}
