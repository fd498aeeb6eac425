import type { z } from 'zod';
import { section, style } from '../../../base/schema.js';
import { glyphFields, gridPaletteFields } from '../../kit/look.js';

const glyph = section(glyphFields);

export const look = section({
  ...gridPaletteFields,
  water: style,
  unknown: glyph,
  clear: glyph,
  miss: glyph,
  ship: glyph,
  hit: glyph,
  sunk: glyph,
});

export type Look = z.output<typeof look>;
