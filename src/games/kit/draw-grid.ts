import { range } from '../../base/lists.js';
import { trimEnd } from '../../base/text/layout.js';
import { type Line, type Span, lineWidth, span } from '../../base/text/line.js';
import type { Display } from '../../base/text/output.js';
import type { Style } from '../../base/text/style.js';
import { columnName, rowName } from './coordinates.js';
import { type Grid, type Square, columnOf, rowOf } from './grid.js';
import { type GridPalette, type Size, letteringFor } from './look.js';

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

/** Whether a space in this style looks like any other. */
function hidesSpaces(style: Style | undefined): boolean {
  return !(style?.background ?? style?.inverse ?? style?.underline);
}

/** Adds to the last span where it can: a board is drawn on every move, and each span has a cost. */
function append(row: Span[], text: string, style?: Style): void {
  const last = row[row.length - 1];
  const isBlank = hidesSpaces(style) && text.trim() === '';
  if (last && (last.style === style || (isBlank && hidesSpaces(last.style)))) {
    row[row.length - 1] = span(last.text + text, last.style);
  } else {
    row.push(span(text, style));
  }
}

/** Lays `ground` under what it adds. */
function appendCentred(row: Span[], contents: Line, width: number, ground?: Style): void {
  const gap = Math.max(0, width - lineWidth(contents));
  const before = Math.floor(gap / 2);
  if (before > 0) append(row, ' '.repeat(before), ground);
  for (const { text, style } of contents) append(row, text, over(ground, style));
  if (gap > before) append(row, ' '.repeat(gap - before), ground);
}

function over(ground: Style | undefined, style: Style | undefined): Style | undefined {
  return ground && style ? { ...ground, ...style } : (style ?? ground);
}

/** Adds a square to the lines of its row. Marks are characters, so they survive without colour. */
function appendSquare(
  levels: readonly Span[][],
  drawing: GridDrawing,
  square: Square,
  palette: GridPalette,
): void {
  const contents = drawing.contents(square);
  const middle = middleOf(levels.length);
  const top = middle - middleOf(contents.length);
  const isHighlighted = drawing.highlighted?.includes(square);
  const ground = isHighlighted ? palette.highlight : drawing.background?.(square);
  const marks = drawing.lastMove.includes(square) ? '[]' : isHighlighted ? '**' : null;
  levels.forEach((row, level) => {
    const isMarked = marks !== null && level === middle;
    const markStyle = isMarked ? over(ground, palette.lastMove) : ground;
    append(row, isMarked ? marks.charAt(0) : ' ', markStyle);
    appendCentred(row, contents[level - top] ?? [], drawing.cell.width, ground);
    append(row, isMarked ? marks.charAt(1) : ' ', markStyle);
  });
}

/** A board with its column letters above and its row numbers to the left. */
export function drawGrid(drawing: GridDrawing, palette: GridPalette, display: Display): Line[] {
  const { grid, cell, boxed, rotated = false, columnLabel = columnName } = drawing;
  const box = letteringFor(BOX, display);
  const squareWidth = cell.width + MARKS_WIDTH;
  const marginWidth = rowName(grid.rows - 1).length;
  const inOrder = (items: number[], reversed: boolean): number[] =>
    reversed ? items.toReversed() : items;
  const columns = inOrder(range(grid.columns), rotated);
  const rows = inOrder(range(grid.rows), rotated !== (grid.firstRow === 'bottom'));

  const margin = (text: string): Span[] => [
    span(text.padStart(marginWidth), text === '' ? undefined : palette.coordinates),
    span(' '),
  ];
  const rule = ([left, joint, right]: Rule): Line => {
    const stretch = box.across.repeat(squareWidth);
    const drawn = left + (stretch + joint).repeat(grid.columns - 1) + stretch + right;
    return [...margin(''), span(drawn, palette.lines)];
  };
  const divide = (levels: readonly Span[][]): void => {
    if (boxed) for (const level of levels) append(level, box.down, palette.lines);
  };

  const labels = margin('');
  for (const column of columns) {
    if (boxed) append(labels, ' ');
    appendCentred(labels, [span(columnLabel(column), palette.coordinates)], squareWidth);
  }
  const lines: Line[] = [labels];
  const middleRule = rule(box.middle);
  for (const row of rows) {
    if (boxed) lines.push(row === rows[0] ? rule(box.top) : middleRule);
    const levels = range(cell.height).map((level) =>
      margin(level === middleOf(cell.height) ? rowName(row) : ''),
    );
    divide(levels);
    for (const column of columns) {
      appendSquare(levels, drawing, row * grid.columns + column, palette);
      divide(levels);
    }
    lines.push(...levels);
  }
  if (boxed) lines.push(rule(box.bottom));
  return lines.map(trimEnd);
}
