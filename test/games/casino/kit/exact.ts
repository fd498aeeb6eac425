import { expect } from 'vitest';
import type { Measurement } from '../../../support/games/casino.js';

/** Each return is the one shown, and the best of them is `rtp`. */
export function expectExactReturns(rows: readonly Measurement[], rtp: number) {
  for (const { option, shown, measured } of rows) expect(measured, option).toBeCloseTo(shown, 9);
  expect(Math.max(...rows.map(({ measured }) => measured))).toBeCloseTo(rtp, 9);
}
