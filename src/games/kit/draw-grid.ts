import { range } from '../../base/lists.js';
import { trimEnd } from '../../base/text/layout.js';
import { type Line, line, padded, span, styled } from '../../base/text/line.js';
import type { Display } from '../../base/text/output.js';
import type { Style } from '../../base/text/style.js';
import { columnName, rowName } from './coordinates.js';
import { type Grid, type Square, columnOf, rowOf, squaresInRow } from './grid.js';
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

/** Marks are characters, so that they survive without colour. */
function marksOf(drawing: GridDrawing, square: Square): readonly [left: string, right: string] {
  if (drawing.lastMove.includes(square)) return ['[', ']'];
  return drawing.highlighted?.includes(square) ? ['*', '*'] : [' ', ' '];
}

function drawSquare(drawing: GridDrawing, square: Square, palette: GridPalette): Line[] {
  const { width, height } = drawing.cell;
  const contents = drawing.contents(square);
  const top = middleOf(height) - middleOf(contents.length);
  const [left, right] = marksOf(drawing, square);
  const ground = drawing.highlighted?.includes(square)
    ? palette.highlight
    : drawing.background?.(square);
  return range(height).map((level) => {
    const body = padded(contents[level - top] ?? [], width, 'center');
    const row =
      level === middleOf(height) && left !== ' '
        ? line(span(left, palette.lastMove), body, span(right, palette.lastMove))
        : line(' ', body, ' ');
    return ground ? styled(row, ground) : row;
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

  const label = (text: string): Line => [span(text, palette.coordinates)];
  const margin = (text: string): Line => line(padded(label(text), marginWidth, 'right'), ' ');
  const between = (divider: string, parts: readonly Line[]): Line => {
    const edge = boxed ? [span(divider, palette.lines)] : [];
    return [...edge, ...parts.flatMap((part) => [...part, ...edge])];
  };
  const rule = ([left, joint, right]: Rule): Line[] => {
    const stretches = columns.map(() => box.across.repeat(squareWidth));
    const drawn = span(left + stretches.join(joint) + right, palette.lines);
    return boxed ? [line(margin(''), drawn)] : [];
  };
  const drawRow = (row: number): Line[] => {
    const squares = inOrder(squaresInRow(grid, row), rotated);
    const drawn = squares.map((square) => drawSquare(drawing, square, palette));
    return range(cell.height).map((level) => {
      const slices = drawn.map((square) => square[level] ?? []);
      const number = level === middleOf(cell.height) ? rowName(row) : '';
      return line(margin(number), between(box.down, slices));
    });
  };

  const letters = columns.map((column) =>
    padded(label(columnLabel(column)), squareWidth, 'center'),
  );
  return [
    line(margin(''), between(' ', letters)),
    ...rows.flatMap((row, index) => [...rule(index === 0 ? box.top : box.middle), ...drawRow(row)]),
    ...rule(box.bottom),
  ].map(trimEnd);
}
