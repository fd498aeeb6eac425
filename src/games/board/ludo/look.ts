import { z } from 'zod';
import { section, style } from '../../../base/schema.js';
import { glyphFields } from '../../kit/look.js';
import { cornerStyles } from '../../kit/race/pawns.js';

const glyph = section(glyphFields);

export const look = section({
  track: glyph,
  safe: glyph,
  coordinates: style,
  lastMove: style,
  die: style,
  corners: cornerStyles,
});

export type Look = z.output<typeof look>;
