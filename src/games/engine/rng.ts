import { itemAt } from '../../base/lists.js';

export interface Rng {
  /** A whole number from 0 to `bound - 1`, all equally likely. `bound` is from 1 to 2^32. */
  below(bound: number): number;
}

/** A whole number from `least` to `most`, both included. */
export function between(rng: Rng, least: number, most: number): number {
  return least + rng.below(most - least + 1);
}

/** True `percent` times in a hundred, to two decimals. */
export function chance(rng: Rng, percent: number): boolean {
  return rng.below(10_000) < Math.round(percent * 100);
}

export function pick<Item>(rng: Rng, items: readonly Item[]): Item {
  return itemAt(items, rng.below(items.length));
}

export function shuffled<Item>(rng: Rng, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = rng.below(last + 1);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}
