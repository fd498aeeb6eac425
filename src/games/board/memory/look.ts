import { z } from 'zod';
import { section, style } from '../../../base/schema.js';
import { type Size, glyphFields, gridPaletteFields, picture } from '../../kit/look.js';
import { FACES } from './cards.js';

export const CARD: Size = { width: 3, height: 2 };

export const look = section({
  ...gridPaletteFields,
  back: picture(CARD),
  backStyle: style,
  faces: z.record(z.enum(FACES), section(glyphFields)),
});

export type Look = z.output<typeof look>;
