import { itemAt } from '../../../base/lists.js';
import {
  BOTH_WAYS,
  DOWNWARDS,
  type Diagonal,
  GRID,
  SPOTS,
  type Spot,
  type SpotSet,
  UPWARDS,
  firstIn,
  has,
  jumpedOver,
  only,
  rowOfSpot,
  setOf,
  spotName,
  spotsIn,
} from './squares.js';

export const COLORS = ['black', 'white'] as const;
export type Color = (typeof COLORS)[number];

export interface Position {
  readonly black: SpotSet;
  readonly white: SpotSet;
  readonly kings: SpotSet;
  readonly turn: Color;
}

/** Where a piece starts, and each spot that it lands on. */
export type Move = readonly Spot[];

const MEN_EACH = 12;

export const START: Position = {
  black: setOf(SPOTS.slice(0, MEN_EACH)),
  white: setOf(SPOTS.slice(-MEN_EACH)),
  kings: 0,
  turn: 'black',
};

export function opposite(color: Color): Color {
  return color === 'black' ? 'white' : 'black';
}

export function piecesOf(position: Position, color: Color): SpotSet {
  return color === 'black' ? position.black : position.white;
}

export function colorOn(position: Position, spot: Spot): Color | null {
  return COLORS.find((color) => has(piecesOf(position, color), spot)) ?? null;
}

export function originOf(move: Move): Spot {
  return itemAt(move, 0);
}

export function endOf(move: Move): Spot {
  return itemAt(move, move.length - 1);
}

/** How many rows a spot is from the back row of `color`. */
export function advanceOf(spot: Spot, color: Color): number {
  return color === 'black' ? rowOfSpot(spot) : GRID.rows - 1 - rowOfSpot(spot);
}

export function isCrownRow(spot: Spot, color: Color): boolean {
  return advanceOf(spot, opposite(color)) === 0;
}

function diagonalsOfPiece({ kings, turn }: Position, spot: Spot): readonly Diagonal[][] {
  if (has(kings, spot)) return BOTH_WAYS;
  return turn === 'black' ? UPWARDS : DOWNWARDS;
}

/** Every whole chain of jumps. A man has no way on from the far row, so crowning ends its chain. */
export function captures(position: Position): Move[] {
  const { black, white, turn } = position;
  const chains: Move[] = [];
  const extend = (origin: Spot, path: Move | null, at: Spot, prey: SpotSet): void => {
    const blocked = (black | white) & ~only(origin);
    let goesOn = false;
    for (const { next, beyond } of diagonalsOfPiece(position, origin)[at] ?? []) {
      if (beyond === null || !has(prey, next) || has(blocked, beyond)) continue;
      goesOn = true;
      extend(origin, [...(path ?? [origin]), beyond], beyond, prey & ~only(next));
    }
    if (path && !goesOn) chains.push(path);
  };
  const rivals = piecesOf(position, opposite(turn));
  for (const origin of spotsIn(piecesOf(position, turn))) extend(origin, null, origin, rivals);
  return chains;
}

/** The moves that take nothing, whether or not a capture forbids them. */
function steps(position: Position): Move[] {
  const moves: Move[] = [];
  for (const origin of spotsIn(piecesOf(position, position.turn))) {
    for (const { next } of diagonalsOfPiece(position, origin)[origin] ?? []) {
      if (!has(position.black | position.white, next)) moves.push([origin, next]);
    }
  }
  return moves;
}

export function legalMoves(position: Position): Move[] {
  const forced = captures(position);
  return forced.length > 0 ? forced : steps(position);
}

/** Quicker than listing the moves. */
export function canMove(position: Position): boolean {
  const taken = position.black | position.white;
  for (let left = piecesOf(position, position.turn); left !== 0; left &= left - 1) {
    const origin = firstIn(left);
    for (const { next } of diagonalsOfPiece(position, origin)[origin] ?? []) {
      if (!has(taken, next)) return true;
    }
  }
  return captures(position).length > 0;
}

export function takenBy(move: Move): Spot[] {
  const taken: Spot[] = [];
  for (let leg = 1; leg < move.length; leg++) {
    const spot = jumpedOver(itemAt(move, leg - 1), itemAt(move, leg));
    if (spot !== null) taken.push(spot);
  }
  return taken;
}

export function afterMove(position: Position, move: Move): Position {
  const { black, white, kings, turn } = position;
  const origin = originOf(move);
  const end = endOf(move);
  const kept = ~(only(origin) | setOf(takenBy(move)));
  const isKing = has(kings, origin) || isCrownRow(end, turn);
  return {
    black: (black & kept) | (turn === 'black' ? only(end) : 0),
    white: (white & kept) | (turn === 'white' ? only(end) : 0),
    kings: (kings & kept) | (isKing ? only(end) : 0),
    turn: opposite(turn),
  };
}

export function startsWith(move: Move, opening: readonly Spot[]): boolean {
  return opening.every((spot, index) => move[index] === spot);
}

export function isSameMove(one: Move, other: Move): boolean {
  return one.length === other.length && startsWith(one, other);
}

/** `c3-d4`, or `c3xe5xg7`. */
export function moveName(move: Move): string {
  return move.map(spotName).join(takenBy(move).length > 0 ? 'x' : '-');
}
