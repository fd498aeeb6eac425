import { itemAt, range } from '../../base/lists.js';
import { trimEnd } from '../../base/text/layout.js';
import { LineBuilder } from '../../base/text/line-builder.js';
import { type Line, lineWidth, span, type Span } from '../../base/text/line.js';
import type { Display } from '../../base/text/output.js';
import { joinPieces, Piece } from '../../base/text/painted.js';
import { layered, type Style } from '../../base/text/style.js';
import { columnName, rowName, squareName } from './coordinates.js';
import { columnOf, type Grid, rowOf, type Square } from './grid.js';
import { KeptPieces } from './kept-pieces.js';
import { type GridPalette, letteringFor, type Size } from './look.js';

export interface GridDrawing {
  readonly grid: Grid;
  /** The room for what a square holds. A column on each side is added, for its marks. */
  readonly cell: Size;
  /** The rows of what a square holds, which are centred in it. */
  contents(square: Square): readonly Line[];
  /** Whether lines run between the squares. */
  readonly boxed: boolean;
  /** Such as `chequered`. */
  readonly background?: (square: Square) => Style;
  /** Drawn between brackets. */
  readonly lastMove: readonly Square[];
  /** Drawn between asterisks, such as a winning line. */
  readonly highlighted?: readonly Square[];
  /** Seen from the other side of the table. */
  readonly rotated?: boolean;
  /** Without it, letters. */
  readonly columnLabel?: (column: number) => string;
  /** The id under which a square is pressed, or null if it never is. Without it, its name. */
  readonly pressedAs?: (square: Square) => string | null;
  /** A square of one row drawn whole, the columns of its marks included. Null for the usual. */
  readonly whole?: (square: Square) => Span | null;
  /**
   * Lets squares be remembered for each palette: a small whole number which, with its place and its
   * marks, decides all that a square shows.
   */
  readonly kindAt?: (square: Square) => number;
}

type Rule = readonly [left: string, joint: string, right: string];

interface Box {
  readonly across: string;
  readonly down: string;
  readonly top: Rule;
  readonly middle: Rule;
  readonly bottom: Rule;
}

const CROSSES: Rule = ['+', '+', '+'];
const BOX: Readonly<Record<'unicode' | 'ascii', Box>> = {
  unicode: {
    across: '─',
    down: '│',
    top: ['┌', '┬', '┐'],
    middle: ['├', '┼', '┤'],
    bottom: ['└', '┴', '┘'],
  },
  ascii: { across: '-', down: '|', top: CROSSES, middle: CROSSES, bottom: CROSSES },
};

/** The columns that a square's marks take, one on each side. */
const MARKS_WIDTH = 2;

/** Backgrounds that alternate, with a1 dark. */
export function chequered(grid: Grid, light: Style, dark: Style): (square: Square) => Style {
  return (square) => ((columnOf(grid, square) + rowOf(grid, square)) % 2 === 0 ? dark : light);
}

function middleOf(height: number): number {
  return Math.floor((height - 1) / 2);
}

/** Lays `ground` under what it writes. */
function writeCentred(builder: LineBuilder, contents: Line, width: number, ground?: Style): void {
  const gap = Math.max(0, width - lineWidth(contents));
  const before = Math.floor(gap / 2);
  builder.space(before, ground);
  for (const { text, style } of contents) builder.write(text, layered(ground, style));
  builder.space(gap - before, ground);
}

function targetStyle({ grid, pressedAs }: GridDrawing, square: Square): Style | undefined {
  const id = pressedAs ? pressedAs(square) : squareName(grid, square);
  return id === null ? undefined : { target: { id, name: id } };
}

/** Marks are characters, so they survive without colour. */
function writeContents(
  levels: readonly LineBuilder[],
  drawing: GridDrawing,
  square: Square,
  palette: GridPalette,
  display: Display,
): void {
  const isHighlighted = drawing.highlighted?.includes(square);
  const colors = isHighlighted ? palette.highlight : drawing.background?.(square);
  const ground = display.marks ? layered(colors, targetStyle(drawing, square)) : colors;
  const whole = drawing.whole?.(square);
  if (whole) return levels[0]?.write(whole.text, layered(ground, whole.style));
  const contents = drawing.contents(square);
  const middle = middleOf(levels.length);
  const top = middle - middleOf(contents.length);
  const marks = drawing.lastMove.includes(square) ? '[]' : isHighlighted ? '**' : null;
  let level = 0;
  for (const builder of levels) {
    const isMarked = marks !== null && level === middle;
    const markStyle = isMarked ? layered(ground, palette.lastMove) : ground;
    builder.write(isMarked ? marks.charAt(0) : ' ', markStyle);
    writeCentred(builder, contents[level++ - top] ?? [], drawing.cell.width, ground);
    builder.write(isMarked ? marks.charAt(1) : ' ', markStyle);
  }
}

/** Adds a square and its right edge to the lines of its row. */
function writeSquare(
  levels: readonly LineBuilder[],
  drawing: GridDrawing,
  square: Square,
  palette: GridPalette,
  display: Display,
): void {
  writeContents(levels, drawing, square, palette, display);
  if (!drawing.boxed) return;
  for (const builder of levels) builder.write(letteringFor(BOX, display).down, palette.lines);
}

function inOrder(count: number, reversed: boolean): number[] {
  return reversed ? range(count).reverse() : range(count);
}

function afterMargin(label: string, grid: Grid, palette: GridPalette): LineBuilder {
  const builder = new LineBuilder();
  const width = rowName(grid.rows - 1).length;
  if (label === '') builder.space(width);
  else builder.write(label.padStart(width), palette.coordinates);
  builder.space(1);
  return builder;
}

/** The column labels, and the rules above, between and below the rows. */
function drawFrame(drawing: GridDrawing, palette: GridPalette, display: Display): Line[] {
  const { grid, cell, boxed, rotated = false, columnLabel = columnName } = drawing;
  const squareWidth = cell.width + MARKS_WIDTH;
  const labels = afterMargin('', grid, palette);
  for (const column of inOrder(grid.columns, rotated)) {
    if (boxed) labels.space(1);
    const label = columnLabel(column);
    // Where a whole column is pressed under its label, so is the label.
    const isPressed = display.marks && drawing.pressedAs?.(column) === label;
    const ground = isPressed ? targetStyle(drawing, column) : undefined;
    writeCentred(labels, [span(label, palette.coordinates)], squareWidth, ground);
  }
  const { across, top, middle, bottom } = letteringFor(BOX, display);
  const stretch = across.repeat(squareWidth);
  const rule = ([left, joint, right]: Rule): Line => {
    const builder = afterMargin('', grid, palette);
    const text = left + (stretch + joint).repeat(grid.columns - 1) + stretch + right;
    builder.write(text, palette.lines);
    return builder.finish();
  };
  return [labels.finish(), ...(boxed ? [top, middle, bottom].map(rule) : [])];
}

/** A row's number and its left edge. */
function drawMargin(
  row: number,
  { grid, cell, boxed }: GridDrawing,
  palette: GridPalette,
  display: Display,
): LineBuilder[] {
  return range(cell.height).map((level) => {
    const builder = afterMargin(level === middleOf(cell.height) ? rowName(row) : '', grid, palette);
    if (boxed) builder.write(letteringFor(BOX, display).down, palette.lines);
    return builder;
  });
}

/** Room for each of a grid's and a cell's sizes, in `shapeOf`. */
const SIZES = 128;

/** Tells apart every two boards that one palette draws differently. */
function shapeOf({ grid, cell, boxed, rotated = false }: GridDrawing): number {
  const size = ((grid.columns * SIZES + grid.rows) * SIZES + cell.width) * SIZES + cell.height;
  return 4 * size + 2 * Number(boxed) + Number(rotated);
}

function drawRow(
  row: number,
  drawing: GridDrawing,
  palette: GridPalette,
  display: Display,
): Line[] {
  const { grid, rotated = false } = drawing;
  const levels = drawMargin(row, drawing, palette, display);
  for (const column of inOrder(grid.columns, rotated))
    writeSquare(levels, drawing, row * grid.columns + column, palette, display);
  return levels.map((builder) => builder.finish());
}

const MARGIN_KIND = 0;

/** Above `MARGIN_KIND`, and apart for each way that the square can be marked. */
function markedKindAt({ kindAt, lastMove, highlighted }: GridDrawing, square: Square): number {
  const marks = (lastMove.includes(square) ? 2 : 0) + (highlighted?.includes(square) ? 1 : 0);
  return 1 + 4 * (kindAt?.(square) ?? 0) + marks;
}

function finishParts(levels: readonly LineBuilder[]): Line[] {
  return levels.map((builder) => builder.finishPart());
}

/** The same row, put together from squares that are each drawn once. */
function assembleRow(
  row: number,
  drawing: GridDrawing,
  palette: GridPalette,
  display: Display,
  kept: KeptPieces,
): Line[] {
  const { grid, cell, rotated } = drawing;
  const parts = [
    kept.get(MARGIN_KIND, row) ??
      kept.keep(MARGIN_KIND, row, finishParts(drawMargin(row, drawing, palette, display))),
  ];
  for (let place = 0; place < grid.columns; place++) {
    const square = row * grid.columns + (rotated ? grid.columns - 1 - place : place);
    const kind = markedKindAt(drawing, square);
    let pieces = kept.get(kind, square);
    if (!pieces) {
      const levels = range(cell.height).map(() => new LineBuilder());
      writeSquare(levels, drawing, square, palette, display);
      pieces = kept.keep(kind, square, finishParts(levels));
    }
    parts.push(pieces);
  }
  return itemAt(parts, 0).map((_, level) =>
    trimEnd(joinPieces(parts.map((pieces) => itemAt(pieces, level)))),
  );
}

/** A board with its column letters above and its row numbers to the left. */
export function drawGrid(drawing: GridDrawing, palette: GridPalette, display: Display): Line[] {
  const { grid, rotated = false, kindAt } = drawing;
  const kept = kindAt && KeptPieces.of(palette, display, shapeOf(drawing));
  const [labels = [], top, middle, bottom] = kept
    ? (kept.frame ??= drawFrame(drawing, palette, display).map((row) =>
        joinPieces([new Piece(row, display)]),
      ))
    : drawFrame(drawing, palette, display);
  const lines = [labels];
  let rule = top;
  for (const row of inOrder(grid.rows, rotated !== (grid.firstRow === 'bottom'))) {
    if (rule) lines.push(rule);
    rule = middle;
    const levels = kept
      ? assembleRow(row, drawing, palette, display, kept)
      : drawRow(row, drawing, palette, display);
    for (const level of levels) lines.push(level);
  }
  if (bottom) lines.push(bottom);
  return lines;
}
