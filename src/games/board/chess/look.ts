import type { z } from 'zod';
import { section, style } from '../../../base/schema.js';
import { glyphFields, gridPaletteFields } from '../../kit/look.js';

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
