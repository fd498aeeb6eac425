// Reads a square off any drawn board, from the labels along its edges. It knows no game.
import { type Line, plainText } from '../../base/text/line.js';
import type { Point } from './kit/frame.js';

export interface Square {
  readonly column: string;
  /** The column's label and the row's, such as `e4`. */
  readonly name: string;
  /** Its middle. */
  readonly at: Point;
  /** The drawing has several grids with these labels, so the name alone does not say which. */
  readonly isAmbiguous: boolean;
}

// Labels may have a frame round them, of anything but letters and digits.
const COLUMN_LABELS = /^\W*(?:(?:[a-z]|\d{1,2}) +){2,}(?:[a-z]|\d{1,2})\W*$/i;
const ROW_LABEL = /^\W*(\d{1,2}|[a-z])(?=[ [│|])/i;
const SQUARE_NAME = /[a-z]\d+/g;
/** How far from its labels a square reaches, in the largest drawings. */
const REACH = { across: 3.5, down: 1 };
const LEAN = 0.5;

function nearest<Item>(
  items: Item[],
  distance: (item: Item) => number,
  reach: number,
): Item | null {
  const [best, second] = items.toSorted((one, other) => distance(one) - distance(other));
  if (best === undefined || distance(best) > reach) return null;
  // Half-way between two squares is the line that parts them.
  return second !== undefined && distance(second) === distance(best) ? null : best;
}

export function squareAt(drawing: readonly Line[], { left, top }: Point): Square | null {
  const texts = drawing.map((row) => plainText(row).toLowerCase());
  const heading = texts.findLast((text, index) => index < top && COLUMN_LABELS.test(text));
  const columns = [...(heading ?? '').matchAll(/\w+/g)];
  const rows = texts.flatMap((text, index) => {
    const label = COLUMN_LABELS.test(text) ? undefined : ROW_LABEL.exec(text)?.[1];
    return label === undefined ? [] : { label, index };
  });
  // In a square of even width, the label is just left of the middle.
  const column = nearest(columns, ({ index }) => Math.abs(index + LEAN - left), REACH.across);
  const row = nearest(rows, ({ index }) => Math.abs(index - top), REACH.down);
  if (!column || !row) return null;
  const [label] = column;
  const isAmbiguous =
    columns.filter(([other]) => other === label).length > 1 ||
    rows.filter((other) => other.label === row.label).length > 1;
  const name = /\d/.test(label) ? row.label + label : label + row.label;
  return { column: label, name, at: { left: column.index, top: row.index }, isAmbiguous };
}

function squaresIn(move: string): string[] {
  return move.toLowerCase().match(SQUARE_NAME) ?? [];
}

/** The moves that go through these squares first. */
export function movesThrough(legal: readonly string[], picked: readonly Square[]): string[] {
  return legal.filter((move) => {
    const squares = squaresIn(move);
    return picked.every(({ name }, index) => squares[index] === name);
  });
}

/** The move that one more click completes or, failing that, the squares picked so far. */
export function compose(
  legal: readonly string[],
  picked: readonly Square[],
  clicked: Square,
): string | Square[] {
  if (legal.includes(clicked.column)) return clicked.column;
  if (picked.at(-1)?.name === clicked.name) return [];
  for (const path of [[...picked, clicked], [clicked]]) {
    const [only, ...others] = movesThrough(legal, path);
    if (only === undefined) continue;
    return others.length === 0 && squaresIn(only).length === path.length ? only : path;
  }
  return [];
}
