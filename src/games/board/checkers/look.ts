import type { z } from 'zod';
import { section, style } from '../../../base/schema.js';
import { type Size, glyphFields, gridPaletteFields, picture } from '../../kit/look.js';
import { type Color, type Position, colorOn } from './moves.js';
import { type Spot, has } from './squares.js';

export const LARGE_PIECE: Size = { width: 2, height: 2 };

const piece = section({ ...glyphFields, large: picture(LARGE_PIECE) });
const side = section({ man: piece, king: piece });

export const look = section({
  ...gridPaletteFields,
  lightSquares: style,
  darkSquares: style,
  empty: section(glyphFields),
  taken: section(glyphFields),
  black: side,
  white: side,
});

export type Look = z.output<typeof look>;

export interface Piece {
  readonly color: Color;
  readonly rank: 'man' | 'king';
}

export function pieceOn(position: Position, spot: Spot | null): Piece | null {
  if (spot === null) return null;
  const color = colorOn(position, spot);
  return color && { color, rank: has(position.kings, spot) ? 'king' : 'man' };
}
