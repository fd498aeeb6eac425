import type { z } from 'zod';
import type { JsonObject } from '../../base/json.js';
import { itemAt, range } from '../../base/lists.js';
import { memoize } from '../../base/memoize.js';
import { section, style } from '../../base/schema.js';
import { type Line, line, span } from '../../base/text/line.js';
import { msg, type Text } from '../../base/text/message.js';
import type { Display } from '../../base/text/output.js';
import { layered } from '../../base/text/style.js';
import type { Scene } from '../engine/presentation.js';
import type { Seat } from '../engine/rules.js';
import { type DiscBoard, ownerAt, sideOf } from './discs.js';
import { drawGrid, type GridDrawing } from './draw-grid.js';
import { DUEL_SEATS, rivalOf } from './duel.js';
import type { Square } from './grid.js';
import {
  drawGlyph,
  type Glyph,
  glyphFields,
  type GridPalette,
  letteringFor,
  type Size,
} from './look.js';
import { aboutSeat } from './presentation.js';

const DISC_SIZE: Size = { width: 1, height: 1 };

/** To spread into a `section`, beside the game's own keys. */
export const discLookFields = {
  coordinates: style,
  lastMove: style,
  background: style,
  empty: section(glyphFields),
  first: section(glyphFields),
  second: section(glyphFields),
};

/** A game without lines between its squares, or without a winning line, needs no colour for them. */
export type DiscLook = z.output<z.ZodObject<typeof discLookFields>> & Partial<GridPalette>;

export function seatsInOrder({ first }: DiscBoard): Seat[] {
  return [first, rivalOf(first)];
}

/** What a square shows, by `discKindAt`. */
const discContents = memoize((look: DiscLook) =>
  memoize((display: Display): (readonly Line[])[] =>
    [look.empty, look.first, look.second].map((glyph) => [drawGlyph(glyph, display)]),
  ),
);

/** 0 for an empty square, 1 for the first mover's disc and 2 for the other's. */
function discKindAt(board: DiscBoard, square: Square): number {
  const owner = ownerAt(board, square);
  if (owner === null) return 0;
  return owner === board.first ? 1 : 2;
}

/** What stands before each player's name, under the board. */
const samplesOf = memoize((look: DiscLook) =>
  memoize((display: Display): Record<'first' | 'second', Line> => {
    const sample = (disc: Glyph): Line =>
      line(
        '   ',
        span(` ${letteringFor(disc, display)} `, layered(look.background, disc.style)),
        ' ',
      );
    return { first: sample(look.first), second: sample(look.second) };
  }),
);

const HINT = 3;

const paletteOf = memoize(
  ({ lines = {}, highlight = {}, coordinates, lastMove }: DiscLook): GridPalette => ({
    lines,
    highlight,
    coordinates,
    lastMove,
  }),
);

export interface DiscDrawing extends Pick<
  GridDrawing,
  'boxed' | 'highlighted' | 'columnLabel' | 'pressedAs' | 'whole'
> {
  /** Empty squares that show a glyph, such as those that can be played. */
  readonly hints?: { readonly squares: readonly Square[]; readonly glyph: Glyph };
}

/** The board and, under it, a line for each player: their disc, and `caption` or their name. */
export function drawDiscs(
  board: DiscBoard,
  scene: Scene<DiscLook>,
  { boxed, highlighted, columnLabel, pressedAs, whole, hints }: DiscDrawing,
  caption: (seat: Seat) => Line = (seat) => [span(itemAt(scene.names, seat))],
): Line[] {
  const { look, display } = scene;
  const kindAt = (square: Square): number =>
    hints?.squares.includes(square) ? HINT : discKindAt(board, square);
  const drawing: GridDrawing = {
    grid: board.grid,
    cell: DISC_SIZE,
    contents: (square) =>
      hints && kindAt(square) === HINT
        ? [drawGlyph(hints.glyph, display)]
        : itemAt(discContents(look)(display), kindAt(square)),
    kindAt,
    background: () => look.background,
    lastMove: board.last ? [board.last.square] : [],
    boxed: boxed && !scene.brief,
    highlighted,
    columnLabel,
    pressedAs,
    whole,
  };
  const lines = drawGrid(drawing, paletteOf(look), display);
  if (!drawing.boxed) lines.push([]);
  for (const seat of seatsInOrder(board))
    lines.push(samplesOf(look)(display)[sideOf(board, seat)].concat(caption(seat)));
  return lines;
}

/** What one disc is called, from `<game>.disc`. Null for an empty square. */
export function discName(game: string, board: DiscBoard, square: Square): Text | null {
  const owner = ownerAt(board, square);
  return owner === null ? null : msg(`${game}.disc.${sideOf(board, owner)}`);
}

/** Who plays which colour, from `<game>.side`. */
export function tellSides(game: string, board: DiscBoard, scene: Scene<unknown>): Text[] {
  return seatsInOrder(board).map((seat) =>
    aboutSeat('discs.plays', seat, scene, { side: msg(`${game}.side.${sideOf(board, seat)}`) }),
  );
}

/** For GMCP: the rows from the top down, each disc as its seat, and each seat's colour. */
export function discsToGmcp(
  board: DiscBoard,
  colors: { readonly first: string; readonly second: string },
): JsonObject {
  const { grid, cells } = board;
  const rows = range(grid.rows).map((row) =>
    cells.slice(row * grid.columns, (row + 1) * grid.columns),
  );
  return {
    board: grid.firstRow === 'top' ? rows : rows.reverse(),
    colors: range(DUEL_SEATS).map((seat) => colors[sideOf(board, seat)]),
  };
}
