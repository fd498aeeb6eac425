import type { z } from 'zod';
import { section, style } from '../../../base/schema.js';
import { cardLookFields } from '../../kit/cards/draw.js';
import { glyphFields } from '../../kit/look.js';

export const look = section({
  ...cardLookFields,
  felt: style,
  points: style,
  folded: style,
  lastMove: style,
  winner: style,
  button: section(glyphFields),
  turn: section(glyphFields),
});

export type Look = z.output<typeof look>;
