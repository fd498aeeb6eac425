import type { z } from 'zod';
import { section, style } from '../../../base/schema.js';
import { type Text, verbatim } from '../../../base/text/message.js';
import type { Seat } from '../../engine/rules.js';
import type { Square } from '../../kit/grid.js';
import { type Size, glyphFields, gridPaletteFields, picture } from '../../kit/look.js';
import { type Board, nextToGo } from './board.js';
import type { View } from './rules.js';

export const LARGE_MARK: Size = { width: 5, height: 3 };

const piece = section({ ...glyphFields, large: picture(LARGE_MARK) });

export const look = section({ ...gridPaletteFields, numbers: style, cross: piece, nought: piece });

export type Look = z.output<typeof look>;

export function pieceOf(seat: Seat, board: Board, { cross, nought }: Look): Look['cross'] {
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
