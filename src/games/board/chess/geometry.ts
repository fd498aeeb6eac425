// Where each piece could go on an empty board, worked out once.
import { range } from '../../../base/lists.js';
import { squareName } from '../../kit/coordinates.js';
import { type Direction, type Grid, type Square, ray, squaresOf } from '../../kit/grid.js';
import {
  BISHOP,
  KING,
  KNIGHT,
  PAWN,
  PIECE_CODES,
  type Piece,
  QUEEN,
  ROOK,
  type Side,
  WHITE,
  kindOf,
  sideOf,
} from './pieces.js';

export const WIDTH = 8;
export const GRID: Grid = { columns: WIDTH, rows: WIDTH, firstRow: 'bottom' };
export const SQUARES: readonly Square[] = squaresOf(GRID);
export const SQUARE_COUNT = WIDTH * WIDTH;
export const NO_SQUARE = -1;
export const LAST_RANK = WIDTH - 1;

const NAMES = SQUARES.map((square) => squareName(GRID, square));

export function nameOf(square: Square): string {
  return NAMES[square] ?? '-';
}

/** `NO_SQUARE` for anything but `a1` to `h8`. */
export function squareNamed(name: string): Square {
  return NAMES.indexOf(name);
}

export function fileOf(square: Square): number {
  return square % WIDTH;
}

export function rankOf(square: Square): number {
  return (square / WIDTH) | 0;
}

/** The rank counted from `side`'s own end of the board, from 0. */
export function rankFor(side: Side, square: Square): number {
  return side === WHITE ? rankOf(square) : LAST_RANK - rankOf(square);
}

/** What a pawn's step adds to its square. */
export function forward(side: Side): number {
  return side === WHITE ? WIDTH : -WIDTH;
}

export function isDark(square: Square): boolean {
  return (fileOf(square) + rankOf(square)) % 2 === 0;
}

/** A direction and its three quarter turns. */
function turns([across, up]: Direction): Direction[] {
  return [
    [across, up],
    [-up, across],
    [-across, -up],
    [up, -across],
  ];
}

const STRAIGHT = turns([1, 0]);
const DIAGONAL = turns([1, 1]);
const DIRECTIONS = new Map<number, readonly Direction[]>([
  [PAWN, DIAGONAL],
  [KNIGHT, [...turns([1, 2]), ...turns([2, 1])]],
  [BISHOP, DIAGONAL],
  [ROOK, STRAIGHT],
  [QUEEN, [...STRAIGHT, ...DIAGONAL]],
  [KING, [...STRAIGHT, ...DIAGONAL]],
]);

type Rays = readonly (readonly Square[])[];

function traceRays(piece: Piece, from: Square): Rays {
  const kind = kindOf(piece);
  const slides = kind === BISHOP || kind === ROOK || kind === QUEEN;
  return (DIRECTIONS.get(kind) ?? [])
    .filter(([, up]) => kind !== PAWN || up * forward(sideOf(piece)) > 0)
    .map((direction) => ray(GRID, from, direction).slice(0, slides ? WIDTH : 1))
    .filter((squares) => squares.length > 0);
}

const RAYS = range(PIECE_CODES).flatMap((piece) => SQUARES.map((from) => traceRays(piece, from)));

/** The lines along which a piece captures, each nearest square first. */
export function raysOf(piece: Piece, from: Square): Rays {
  return RAYS[piece * SQUARE_COUNT + from] ?? [];
}

/**
 * The same rays laid end to end, which the move generator walks much faster. Those of a piece on a
 * square run from `starts[piece * SQUARE_COUNT + square]` to the next start, and `skips` leads from
 * a blocked square to the next ray.
 */
interface Tracks {
  readonly starts: Int32Array;
  readonly squares: Int8Array;
  readonly skips: Int32Array;
}

function layTracks(): Tracks {
  const starts = [0];
  const squares: Square[] = [];
  const skips: number[] = [];
  for (const rays of RAYS) {
    for (const line of rays) {
      squares.push(...line);
      skips.push(...line.map(() => squares.length));
    }
    starts.push(squares.length);
  }
  return {
    starts: Int32Array.from(starts),
    squares: Int8Array.from(squares),
    skips: Int32Array.from(skips),
  };
}

export const TRACKS = layTracks();
