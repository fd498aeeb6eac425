import type { z } from 'zod';
import { section, style } from '../../../base/schema.js';
import { cardLookFields } from '../../kit/cards/draw.js';
import { glyphFields } from '../../kit/look.js';

const glyph = section(glyphFields);

export const look = section({
  ...cardLookFields,
  headings: style,
  letters: style,
  point: glyph,
  blank: glyph,
  pointer: glyph,
  taken: glyph,
  parda: glyph,
});

export type Look = z.output<typeof look>;
