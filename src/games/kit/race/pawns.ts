// Four pawns each, raced round a shared track and up a lane of their own.

import { z } from 'zod';
import { itemAt, sum } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import type { Seat, Viewer } from '../../engine/rules.js';

/** How far a pawn has come: `YARD`, then 0 on its own start, and so on to the goal. */
export type Progress = number;

/** By seat and by pawn. A seat that has left has none. */
export type Pawns = readonly (readonly Progress[])[];

/** The letter of each corner's pawns, in the order of play. */
export const CORNERS = ['A', 'B', 'C', 'D'] as const;
export const PAWNS_EACH = 4;
export const YARD = -1;

/** The colours of each corner, for a module file's look. */
export const cornerStyles = z
  .array(section({ ink: style, ground: style, pawn: style }))
  .length(CORNERS.length, `expected ${CORNERS.length} corners`);

export interface Course {
  /** The game whose messages name its places. */
  readonly id: string;
  /** The squares of the shared track, which are numbered from 1. */
  readonly length: number;
  /** The first square of a seat's own lane. */
  readonly lane: Progress;
  readonly goal: Progress;
  /** Null in the yard, the lane or the goal. */
  squareOf(pawns: Pawns, seat: Seat, progress: Progress): number | null;
  isSafe(square: number): boolean;
}

/** A roll, or the pawn to move, from 0. */
export type RaceMove = 'roll' | number;

export interface RaceView {
  readonly pawns: Pawns;
  readonly viewer: Viewer;
}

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

export function pawnsOn(course: Course, pawns: Pawns, square: number): PawnId[] {
  const found: PawnId[] = [];
  pawns.forEach((own, seat) => {
    own.forEach((progress, pawn) => {
      if (course.squareOf(pawns, seat, progress) === square) found.push({ seat, pawn });
    });
  });
  return found;
}

export function withPawn(pawns: Pawns, { seat, pawn }: PawnId, progress: Progress): Pawns {
  return pawns.with(seat, itemAt(pawns, seat).with(pawn, progress));
}

export function after(pawns: Pawns, advance: Advance): Pawns {
  const moved = withPawn(pawns, advance, advance.to);
  return advance.captured.reduce((all, victim) => withPawn(all, victim, YARD), moved);
}

/** The squares that a seat's pawns have covered between them. */
export function distanceCovered(pawns: Pawns, seat: Seat): number {
  return sum(itemAt(pawns, seat).map((progress) => progress - YARD));
}
