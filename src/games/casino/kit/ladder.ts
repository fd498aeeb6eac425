// The prizes of a climb, step by step, and what they return.
import { type Fraction, exceeds, fraction, times, toNumber } from '../../../base/fraction.js';
import { STAKE_BACK } from './multiplier.js';
import { returnAt, shareOf } from './odds.js';

export interface Rung {
  /** The chance of surviving this step, once the one before is behind. */
  readonly survival: Fraction;
  /** What cashing out pays after it. */
  readonly prize: Fraction;
}

export interface Ladder {
  /** Only those that the highest multiplier allows. */
  readonly rungs: readonly Rung[];
  /** Whether that left some out. */
  readonly isCapped: boolean;
}

/** Returns that differ by less than this differ only by floating-point error. */
const NEGLIGIBLE = 1e-12;

/** Prizes that return `rtp` percent wherever the player stops. */
export function fairRungs(rtp: number, steps: readonly { safe: number; total: number }[]): Rung[] {
  let prize = shareOf(rtp);
  return steps.map(({ safe, total }) => {
    prize = times(prize, fraction(total, safe));
    return { survival: fraction(safe, total), prize };
  });
}

export function ladderOf(all: readonly Rung[], maxMultiplier: number): Ladder {
  const rungs = all.filter(({ prize }) => !exceeds(prize, maxMultiplier));
  return { rungs, isCapped: rungs.length < all.length };
}

export function prizeAfter({ rungs }: Ladder, steps: number): Fraction {
  return rungs[steps - 1]?.prize ?? STAKE_BACK;
}

/** The fewest steps, from one up, at which rounding takes least from `stake`, and their return. */
export function bestStop({ rungs }: Ladder, stake: number): { steps: number; share: number } {
  let best = { steps: 0, share: 1 };
  let chance = 1;
  rungs.forEach(({ survival, prize }, index) => {
    chance *= toNumber(survival);
    const share = returnAt(stake, [{ chance, multiplier: prize }]);
    if (index === 0 || share > best.share + NEGLIGIBLE) best = { steps: index + 1, share };
  });
  return best;
}
