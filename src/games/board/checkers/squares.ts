import { itemAt, range } from '../../../base/lists.js';
import { squareName } from '../../kit/coordinates.js';
import { type Direction, type Grid, type Square, neighbour } from '../../kit/grid.js';

const SIDE = 8;
const DARK_IN_A_ROW = SIDE / 2;

export const GRID: Grid = { columns: SIDE, rows: SIDE, firstRow: 'bottom' };

/** A dark square, by its standard number less one. Black starts on rows 1 to 3, so 11 is c3. */
export type Spot = number;
export const SPOTS: readonly Spot[] = range(SIDE * DARK_IN_A_ROW);

export function rowOfSpot(spot: Spot): number {
  return Math.floor(spot / DARK_IN_A_ROW);
}

export function squareOf(spot: Spot): Square {
  const row = rowOfSpot(spot);
  const rightmost = SIDE - 2 + (row % 2);
  return row * SIDE + rightmost - 2 * (spot % DARK_IN_A_ROW);
}

const SPOT_BY_SQUARE = new Map<Square | null, Spot>(SPOTS.map((spot) => [squareOf(spot), spot]));

/** Null for a light square. */
export function spotOf(square: Square | null): Spot | null {
  return SPOT_BY_SQUARE.get(square) ?? null;
}

export function spotName(spot: Spot): string {
  return squareName(GRID, squareOf(spot));
}

export function spotNumber(spot: Spot): number {
  return spot + 1;
}

/** One way out of a spot: its neighbour, and where a jump over that would land. */
export interface Diagonal {
  readonly next: Spot;
  readonly beyond: Spot | null;
}

function diagonalsTowards(...rowSteps: number[]): Diagonal[][] {
  const directions = rowSteps.flatMap((rows): Direction[] => [
    [-1, rows],
    [1, rows],
  ]);
  const step = (spot: Spot, direction: Direction): Spot | null =>
    spotOf(neighbour(GRID, squareOf(spot), direction));
  return SPOTS.map((spot) =>
    directions.flatMap((direction) => {
      const next = step(spot, direction);
      return next === null ? [] : { next, beyond: step(next, direction) };
    }),
  );
}

/** By spot. */
export const UPWARDS = diagonalsTowards(1);
export const DOWNWARDS = diagonalsTowards(-1);
export const BOTH_WAYS = diagonalsTowards(1, -1);

/** The spot between the two ends of a jump. Null if they are not a jump apart. */
export function jumpedOver(from: Spot, to: Spot): Spot | null {
  return itemAt(BOTH_WAYS, from).find(({ beyond }) => beyond === to)?.next ?? null;
}

/** Spots, one bit each, since a bot looks at thousands of positions for each move. */
export type SpotSet = number;

export function only(spot: Spot): SpotSet {
  return 1 << spot;
}

export function has(spots: SpotSet, spot: Spot): boolean {
  return (spots & only(spot)) !== 0;
}

export function setOf(spots: readonly Spot[]): SpotSet {
  return spots.reduce((set, spot) => set | only(spot), 0);
}

export function firstIn(set: SpotSet): Spot {
  return SPOTS.length - 1 - Math.clz32(set & -set);
}

export function spotsIn(set: SpotSet): Spot[] {
  const spots: Spot[] = [];
  for (let left = set; left !== 0; left &= left - 1) spots.push(firstIn(left));
  return spots;
}
