import { itemAt } from '../../../base/lists.js';
import { type Line, line, span } from '../../../base/text/line.js';
import { msg, type Text, verbatim } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { squareName } from '../../kit/coordinates.js';
import { chequered, drawGrid } from '../../kit/draw-grid.js';
import type { Square } from '../../kit/grid.js';
import { drawGlyph, letteringFor, type Size } from '../../kit/look.js';
import { shortName } from '../../kit/short-name.js';
import { LARGE_PIECE, type Look, pieceOn } from './look.js';
import { captures, endOf, originOf } from './moves.js';
import { drawWarning } from './prose.js';
import { armyOf, colorOf, seatsInOrder, type View } from './rules.js';
import { GRID, spotNumber, spotOf, squareOf } from './squares.js';

/** Any longer, and the legend would leave no room for the guide. */
const NAME_WIDTH = 12;
const SMALL_PIECE: Size = { width: 1, height: 1 };

/** Large pieces need coloured squares to stand on. Without colour, lines part the squares. */
function isLarge({ display, brief }: Scene<Look>): boolean {
  return display.color && !brief;
}

function drawContents(square: Square, { board }: View, scene: Scene<Look>): Line[] {
  const { look, display } = scene;
  const spot = spotOf(square);
  if (spot === null) return [];
  const piece = pieceOn(board.position, spot);
  if (piece) {
    const glyph = look[piece.color][piece.rank];
    if (!isLarge(scene)) return [drawGlyph(glyph, display)];
    return letteringFor(glyph.large, display).map((row) => line(span(row, glyph.style)));
  }
  if (board.last?.taken.includes(spot)) return [drawGlyph(look.taken, display)];
  if (!isLarge(scene)) return [drawGlyph(look.empty, display)];
  return [line(span(String(spotNumber(spot)), look.empty.style))];
}

/** A number for each thing that `drawContents` can show. */
function kindAt(square: Square, { board }: View): number {
  const spot = spotOf(square);
  const piece = pieceOn(board.position, spot);
  if (piece) return 2 + 2 * Number(piece.color === 'white') + Number(piece.rank === 'king');
  return Number(spot !== null && !!board.last?.taken.includes(spot));
}

function legend(seat: Seat, { board }: View, scene: Scene<Look>): Text {
  const { look, display, names } = scene;
  const color = colorOf(board, seat);
  const army = armyOf(board, seat);
  const ground = isLarge(scene) ? look.darkSquares : {};
  const tally = (rank: 'man' | 'king', count: number): Text => {
    const glyph = look[color][rank];
    const sign = verbatim(` ${letteringFor(glyph, display)} `, { ...ground, ...glyph.style });
    return msg('checkers.legend.tally', { sign, count });
  };
  return msg('checkers.legend.player', {
    name: shortName(itemAt(names, seat), NAME_WIDTH),
    side: msg(`checkers.sides.${color}`),
    tallies: [
      tally('man', army.men.length),
      ...(army.kings.length > 0 ? [tally('king', army.kings.length)] : []),
    ],
  });
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const { board, viewer, over } = view;
  const { look, display } = scene;
  const large = isLarge(scene);
  const lastMove = board.last ? [originOf(board.last.move), endOf(board.last.move)] : [];
  const grid = drawGrid(
    {
      grid: GRID,
      cell: large ? LARGE_PIECE : SMALL_PIECE,
      contents: (square) => drawContents(square, view, scene),
      kindAt: (square) => kindAt(square, view),
      boxed: !large && !scene.brief,
      background: chequered(GRID, look.lightSquares, look.darkSquares),
      lastMove: lastMove.map(squareOf),
      pressedAs: (square) => (spotOf(square) === null ? null : squareName(GRID, square)),
      highlighted: over ? [] : captures(board.position).map(originOf).map(squareOf),
      rotated: viewer !== 'watcher' && colorOf(board, viewer) === 'white',
    },
    look,
    display,
  );
  const notes = [
    ...seatsInOrder(board).map((seat) => legend(seat, view, scene)),
    ...drawWarning(view),
  ];
  // Large pieces have no frame to keep them from the notes.
  return [
    ...grid,
    ...(large ? [[]] : []),
    ...notes.map((text) => line('  ', display.catalogue.line(text))),
  ];
}
