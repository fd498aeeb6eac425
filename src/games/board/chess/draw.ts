import type { z } from 'zod';
import { itemAt, range } from '../../../base/lists.js';
import { memoize } from '../../../base/memoize.js';
import { section, style } from '../../../base/schema.js';
import { type Line, line, lineWidth, spaces, span, type Span } from '../../../base/text/line.js';
import { msg } from '../../../base/text/message.js';
import type { Style } from '../../../base/text/style.js';
import type { Scene } from '../../engine/presentation.js';
import { drawGrid, type GridDrawing } from '../../kit/draw-grid.js';
import type { Square } from '../../kit/grid.js';
import { glyphFields, gridPaletteFields } from '../../kit/look.js';
import { type Board, seatOf, sideAt } from './board.js';
import { inCaseOf, parseFen } from './fen.js';
import { GRID, isDark, LAST_RANK, WIDTH } from './geometry.js';
import { materialOf, surplusOf } from './material.js';
import { originOf, targetOf } from './move.js';
import {
  BLACK,
  kindName,
  kindOf,
  kindWord,
  KING,
  NONE,
  opposite,
  type Piece,
  pieceOf,
  type Side,
  sideName,
  sideOf,
  WHITE,
} from './pieces.js';
import type { Position } from './position.js';
import type { View } from './rules.js';

const figure = glyphFields.unicode;
const army = section({
  style,
  king: figure,
  queen: figure,
  rook: figure,
  bishop: figure,
  knight: figure,
  pawn: figure,
});

export const look = section({
  ...gridPaletteFields,
  light: style,
  dark: style,
  moved: style,
  white: army,
  black: army,
});

export type Look = z.output<typeof look>;

/** Where the rank numbers go. */
const MARGIN = '  ';
const SQUARE_WIDTH = 4;
const BOARD_WIDTH = MARGIN.length + WIDTH * SQUARE_WIDTH;

/** A figure or, without Unicode, the letter that the viewer would type. */
function glyphOf(piece: Piece, { look, display }: Scene<Look>): string {
  if (display.unicode) return look[sideName(sideOf(piece))][kindName(kindOf(piece))];
  return inCaseOf(piece, display.catalogue.plain(kindWord(kindOf(piece), 'letter')));
}

/** Whose side it is and, as far as there is room, the material by which it leads. */
function nameplate(board: Board, position: Position, side: Side, scene: Scene<Look>): Line {
  const lead = materialOf(position, side) - materialOf(position, opposite(side));
  const plate = msg(`chess.nameplate.${sideName(side)}`, {
    king: glyphOf(pieceOf(side, KING), scene),
    name: itemAt(scene.names, seatOf(board, side)),
  });
  const start = line(MARGIN, scene.display.catalogue.line(plate), lead > 0 ? ` +${lead}` : '');
  const won = surplusOf(position, side)
    .slice(0, Math.max(0, Math.floor((BOARD_WIDTH - lineWidth(start)) / 2)))
    .map((kind) => ` ${glyphOf(pieceOf(opposite(side), kind), scene)}`);
  return line(start, ...won);
}

const OFF_THE_BOARD: Style = {};

const halfBlocks = memoize(({ background: above }: Style) =>
  memoize(({ background: below }: Style): Span => {
    if (below)
      return span('▄'.repeat(SQUARE_WIDTH), { color: below, ...(above && { background: above }) });
    return above ? span('▀'.repeat(SQUARE_WIDTH), { color: above }) : span(spaces(SQUARE_WIDTH));
  }),
);

/** Half blocks between the ranks make each square as tall as it is wide, with its piece centred. */
function withSeams(
  [letters = [], ...ranks]: readonly Line[],
  groundAt: (row: number, column: number) => Style,
): Line[] {
  const ground = (row: number, column: number): Style =>
    row >= 0 && row < WIDTH ? groundAt(row, column) : OFF_THE_BOARD;
  const seam = (row: number): Line =>
    line(
      MARGIN,
      range(WIDTH).map((column) => halfBlocks(ground(row - 1, column))(ground(row, column))),
    );
  return [letters, ...ranks.flatMap((rank, row) => [seam(row), rank]), seam(WIDTH)];
}

function drawSquares(board: Board, position: Position, near: Side, scene: Scene<Look>): Line[] {
  const { look, display } = scene;
  const solid = display.color && display.unicode;
  const lastMove = board.last ? [originOf(board.last.move), targetOf(board.last.move)] : [];
  const checked = position.inCheck() ? [position.kingOf(position.side)] : [];
  const background = (square: Square): Style => {
    if (checked.includes(square)) return look.highlight;
    if (lastMove.includes(square)) return look.moved;
    return isDark(square) ? look.dark : look.light;
  };
  const drawing: GridDrawing = {
    grid: GRID,
    // Many fonts draw a figure wider than its column, so a solid square leaves it a second one.
    cell: { width: solid ? 2 : 1, height: 1 },
    contents(square) {
      const piece = position.at(square);
      if (piece === NONE) return isDark(square) && !display.color ? [line('.')] : [];
      return [line(span(glyphOf(piece, scene), look[sideName(sideOf(piece))].style))];
    },
    kindAt: (square) => position.at(square),
    boxed: !solid && !scene.brief,
    background,
    lastMove,
    highlighted: checked,
    rotated: near === BLACK,
  };
  const rows = drawGrid(drawing, look, display);
  const squareAt = (row: number, column: number): Square =>
    near === WHITE ? (LAST_RANK - row) * WIDTH + column : row * WIDTH + LAST_RANK - column;
  return solid && !scene.brief
    ? withSeams(rows, (row, column) => background(squareAt(row, column)))
    : rows;
}

/** Each player has their own side below, and watchers have white. */
export function draw({ board, viewer }: View, scene: Scene<Look>): Line[] {
  const position = parseFen(board.fen);
  const near = viewer === 'watcher' ? WHITE : sideAt(board, viewer);
  return [
    nameplate(board, position, opposite(near), scene),
    ...drawSquares(board, position, near, scene),
    nameplate(board, position, near, scene),
  ];
}
