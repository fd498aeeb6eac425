import { itemAt, range, sum } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import { DIE_FACES, type Die } from '../../kit/dice.js';

/** How far a pawn has come: `YARD`, then 0 on its own start, and so on to `GOAL`. */
export type Progress = number;
/** By seat and by pawn. A seat that has left has none. */
export type Pawns = readonly (readonly Progress[])[];

/** The letter of each corner's pawns, clockwise from the top left. */
export const CORNERS = ['A', 'B', 'C', 'D'] as const;
export const PAWNS_EACH = 4;
export const TRACK_LENGTH = 52;
export const QUARTER = TRACK_LENGTH / CORNERS.length;
export const YARD = -1;
/** The first square of a seat's own lane to the goal. */
export const LANE = 51;
export const GOAL = 56;
/** From each start to the safe square that follows it. */
const STAR_DISTANCE = 8;

export interface PawnId {
  readonly seat: Seat;
  readonly pawn: number;
}

export interface Advance extends PawnId {
  readonly from: Progress;
  readonly to: Progress;
  readonly captured: readonly PawnId[];
}

/** Two players sit opposite each other. */
export function cornerOf(seat: Seat, seats: number): number {
  return seat * Math.floor(CORNERS.length / seats);
}

export function letterOf(seat: Seat, pawns: Pawns): string {
  return itemAt(CORNERS, cornerOf(seat, pawns.length));
}

export function pawnName({ seat, pawn }: PawnId, pawns: Pawns): string {
  return `${letterOf(seat, pawns)}${pawn + 1}`;
}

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

export function pawnsOn(pawns: Pawns, square: number): PawnId[] {
  const found: PawnId[] = [];
  pawns.forEach((own, seat) => {
    own.forEach((progress, pawn) => {
      if (squareOf(pawns, seat, progress) === square) found.push({ seat, pawn });
    });
  });
  return found;
}

/** Null if the die does not let a pawn move from there. */
export function destination(from: Progress, die: Die): Progress | null {
  if (from === YARD) return die === DIE_FACES ? 0 : null;
  return from + die <= GOAL ? from + die : null;
}

export function advanceOf(pawns: Pawns, { seat, pawn }: PawnId, die: Die): Advance | null {
  const from = itemAt(itemAt(pawns, seat), pawn);
  const to = destination(from, die);
  if (to === null) return null;
  const square = squareOf(pawns, seat, to);
  const exposed = square === null || isSafe(square) ? [] : pawnsOn(pawns, square);
  return { seat, pawn, from, to, captured: exposed.filter((other) => other.seat !== seat) };
}

/** The different moves that a die allows. Of the pawns in one place, the first stands for all. */
export function advances(pawns: Pawns, seat: Seat, die: Die): Advance[] {
  const own = itemAt(pawns, seat);
  return range(own.length)
    .filter((pawn) => own.indexOf(itemAt(own, pawn)) === pawn)
    .flatMap((pawn) => advanceOf(pawns, { seat, pawn }, die) ?? []);
}

export function after(pawns: Pawns, advance: Advance): Pawns {
  const put = (all: Pawns, { seat, pawn }: PawnId, progress: Progress): Pawns =>
    all.with(seat, itemAt(all, seat).with(pawn, progress));
  const moved = put(pawns, advance, advance.to);
  return advance.captured.reduce((all, victim) => put(all, victim, YARD), moved);
}

export function finished(pawns: Pawns, seat: Seat): number {
  return itemAt(pawns, seat).filter((progress) => progress === GOAL).length;
}

/** The squares that a seat's pawns have covered between them. */
export function distanceCovered(pawns: Pawns, seat: Seat): number {
  return sum(itemAt(pawns, seat).map((progress) => progress - YARD));
}
