// A drawing of several rows in one style, as a module file gives it.
import type { z } from 'zod';
import { section, style } from '../../base/schema.js';
import { type Line, line, span } from '../../base/text/line.js';
import type { Display } from '../../base/text/output.js';
import type { Style } from '../../base/text/style.js';
import { type Lettering, type Size, letteringFor, picture } from './look.js';

export interface StyledPicture {
  readonly style: Style;
  readonly rows: Lettering<readonly string[]>;
}

export function styledPicture(size: Size): z.ZodType<StyledPicture> {
  return section({ style, rows: picture(size) });
}

export function drawPicture(shown: StyledPicture, display: Display): Line[] {
  return letteringFor(shown.rows, display).map((row) => line(span(row, shown.style)));
}
