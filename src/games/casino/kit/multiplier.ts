import { type Fraction, fraction, prizeOf } from '../../../base/fraction.js';
import { type Line, span } from '../../../base/text/line.js';
import { type Text, msg } from '../../../base/text/message.js';
import type { Display } from '../../../base/text/output.js';

export const LOST: Fraction = fraction(0);
export const STAKE_BACK: Fraction = fraction(1);

const HUNDREDTHS = 100;

/** Cut to two decimals, so that it never promises more than is paid. For GMCP. */
export function multiplierNumber(multiplier: Fraction): number {
  return prizeOf(HUNDREDTHS, multiplier) / HUNDREDTHS;
}

/** "×2" or "×1,94", cut to two decimals. */
export function multiplierText(multiplier: Fraction): Text {
  const hundredths = prizeOf(HUNDREDTHS, multiplier);
  const whole = Math.floor(hundredths / HUNDREDTHS);
  const rest = hundredths % HUNDREDTHS;
  if (rest === 0) return msg('casino-games.whole-multiplier', { whole });
  return msg('casino-games.multiplier', { whole, decimals: String(rest).padStart(2, '0') });
}

/** The `multiplier` and `prize` of a sentence. */
export function prizeParams(
  stake: number,
  multiplier: Fraction,
): { multiplier: Text; prize: number } {
  return { multiplier: multiplierText(multiplier), prize: prizeOf(stake, multiplier) };
}

/** A text as part of a drawing, where × needs Unicode. */
export function drawText(text: Text, display: Display): Line {
  const drawn = display.catalogue.line(text);
  if (display.unicode) return drawn;
  return drawn.map((part) => span(part.text.replaceAll('×', 'x'), part.style));
}
