import type { z } from 'zod';
import { section, style } from '../../../base/schema.js';
import { glyphFields } from '../../kit/look.js';

const glyph = section(glyphFields);
const strokes = section({ across: glyph, down: glyph });

export const look = section({
  coordinates: style,
  numbers: style,
  dot: glyph,
  line: strokes,
  lastLine: strokes,
  first: glyph,
  second: glyph,
});

export type Look = z.output<typeof look>;
