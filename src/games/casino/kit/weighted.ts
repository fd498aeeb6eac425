import { sum } from '../../../base/lists.js';
import type { Rng } from '../../engine/rng.js';

/** An index, each as likely as its weight. */
export function drawWeighted(rng: Rng, weights: readonly number[]): number {
  let ticket = rng.below(sum(weights));
  return weights.findIndex((weight) => (ticket -= weight) < 0);
}
