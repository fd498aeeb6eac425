import type { z } from 'zod';
import { itemAt } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { type Line, line, span } from '../../../base/text/line.js';
import { type Text, msg, verbatim } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { squareName, squareNames } from '../../kit/coordinates.js';
import { drawGrid } from '../../kit/draw-grid.js';
import { rivalOf } from '../../kit/duel.js';
import type { Square } from '../../kit/grid.js';
import {
  type Size,
  drawGlyph,
  glyphFields,
  gridPaletteFields,
  letteringFor,
  picture,
} from '../../kit/look.js';
import { type Board, GRID, nextToGo, ownerOf } from './board.js';
import { cellNumber } from './notation.js';
import type { View } from './rules.js';

const LARGE_MARK: Size = { width: 5, height: 3 };

const piece = section({ ...glyphFields, large: picture(LARGE_MARK) });

export const look = section({ ...gridPaletteFields, numbers: style, cross: piece, nought: piece });

export type Look = z.output<typeof look>;

function pieceOf(seat: Seat, board: Board, { cross, nought }: Look): Look['cross'] {
  return seat === board.crosses ? cross : nought;
}

/** What sentences call a seat's marks: a plain letter, which a screen reader can say. */
export function letterOf(seat: Seat, board: Board, chosen: Look): Text {
  const { ascii, style: colors } = pieceOf(seat, board, chosen);
  return verbatim(ascii, colors);
}

/** The mark that is shown as about to go. */
export function fadingSquare({ board, over }: View): Square | null {
  return over ? null : nextToGo(board);
}

const SMALL_MARK: Size = { width: 3, height: 1 };
/** The moves left before a draw are shown from this many down. */
const FEW_MOVES = 10;

function drawContents(square: Square, view: View, { look, display, brief }: Scene<Look>): Line[] {
  const owner = ownerOf(view.board, square);
  if (owner === null) return view.over ? [] : [line(span(`${cellNumber(square)}`, look.numbers))];
  const piece = pieceOf(owner, view.board, look);
  if (square === fadingSquare(view)) {
    // It shrinks as well as fades, so that it shows without colour.
    const faint = { color: piece.style.color, faint: true } as const;
    return [line(span(`(${piece.ascii.toLowerCase()})`, faint))];
  }
  if (brief) return [drawGlyph(piece, display)];
  return letteringFor(piece.large, display).map((row) => line(span(row, piece.style)));
}

/** Who plays which mark and, where marks go, the order in which they will. */
function legend(view: View, { names, look }: Scene<Look>): Text[] {
  const { board } = view;
  const player = (seat: Seat): Text => {
    const squares = squareNames(GRID, itemAt(board.marks, seat));
    const key = board.infinite && squares.length > 0 ? 'player-with-marks' : 'player';
    const params = { letter: letterOf(seat, board, look), name: itemAt(names, seat), squares };
    return msg(`tic-tac-toe.legend.${key}`, params);
  };
  const lines = [player(board.crosses), player(rivalOf(board.crosses))];
  const fading = fadingSquare(view);
  if (fading !== null) {
    lines.push(msg('tic-tac-toe.legend.fading', { square: squareName(GRID, fading) }));
  }
  if (board.infinite && !view.over && board.movesLeft <= FEW_MOVES) {
    lines.push(msg('tic-tac-toe.moves-left', { count: board.movesLeft }));
  }
  return lines;
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const { last } = view.board;
  const { look, display, brief } = scene;
  const grid = drawGrid(
    {
      grid: GRID,
      cell: brief ? SMALL_MARK : LARGE_MARK,
      contents: (square) => drawContents(square, view, scene),
      boxed: true,
      lastMove: last ? [last.square] : [],
      highlighted: last?.line ?? [],
    },
    look,
    display,
  );
  return [...grid, ...legend(view, scene).map((text) => line('  ', display.catalogue.line(text)))];
}
