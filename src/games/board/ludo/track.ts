import { itemAt, range } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import { type Die, DIE_FACES } from '../../kit/dice.js';
import {
  type Advance,
  cornerOf,
  CORNERS,
  type Course,
  type PawnId,
  type Pawns,
  pawnsOn,
  type Progress,
  YARD,
} from '../../kit/race/pawns.js';

export const TRACK_LENGTH = 52;
export const QUARTER = TRACK_LENGTH / CORNERS.length;
/** The first square of a seat's own lane to the goal. */
export const LANE = 51;
export const GOAL = 56;
/** From each start to the safe square that follows it. */
const STAR_DISTANCE = 8;

/** The square of the shared track, from 1 at A's start. Null in the yard, the lane or the goal. */
export function trackSquare(corner: number, progress: Progress): number | null {
  if (progress === YARD || progress >= LANE) return null;
  return ((corner * QUARTER + progress) % TRACK_LENGTH) + 1;
}

export function squareOf(pawns: Pawns, seat: Seat, progress: Progress): number | null {
  return trackSquare(cornerOf(seat, pawns.length), progress);
}

export function isSafe(square: number): boolean {
  return [0, STAR_DISTANCE].includes((square - 1) % QUARTER);
}

export const COURSE: Course = {
  id: 'ludo',
  length: TRACK_LENGTH,
  lane: LANE,
  goal: GOAL,
  squareOf,
  isSafe,
};

/** Null if the die does not let a pawn move from there. */
function destination(from: Progress, die: Die): Progress | null {
  if (from === YARD) return die === DIE_FACES ? 0 : null;
  return from + die <= GOAL ? from + die : null;
}

export function advanceOf(pawns: Pawns, { seat, pawn }: PawnId, die: Die): Advance | null {
  const from = itemAt(itemAt(pawns, seat), pawn);
  const to = destination(from, die);
  if (to === null) return null;
  const square = squareOf(pawns, seat, to);
  const exposed = square === null || isSafe(square) ? [] : pawnsOn(COURSE, pawns, square);
  return { seat, pawn, from, to, captured: exposed.filter((other) => other.seat !== seat) };
}

/** The different moves that a die allows. Of the pawns in one place, the first stands for all. */
export function advances(pawns: Pawns, seat: Seat, die: Die): Advance[] {
  const own = itemAt(pawns, seat);
  return range(own.length)
    .filter((pawn) => own.indexOf(itemAt(own, pawn)) === pawn)
    .flatMap((pawn) => advanceOf(pawns, { seat, pawn }, die) ?? []);
}

export function finished(pawns: Pawns, seat: Seat): number {
  return itemAt(pawns, seat).filter((progress) => progress === GOAL).length;
}
