import { section, style } from '../../../base/schema.js';
import type { Style } from '../../../base/text/style.js';

const BIG_PRIZE = 5;

/** The colours of prizes, by their size. */
export const prizePalette = section({ loss: style, even: style, win: style, big: style });

export function prizeStyle(
  pays: number,
  palette: Readonly<Record<'loss' | 'even' | 'win' | 'big', Style>>,
): Style {
  if (pays >= BIG_PRIZE) return palette.big;
  if (pays === 1) return palette.even;
  return pays > 1 ? palette.win : palette.loss;
}
