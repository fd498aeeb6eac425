import type { Rng } from '../../../src/games/engine/rng.js';
import { SEED_BYTES, type Seed, stream } from '../../../src/games/engine/seed.js';

export function seedOf(number: number): Seed {
  return number.toString(16).padStart(SEED_BYTES * 2, '0');
}

export function seededRng(number: number): Rng {
  return stream(seedOf(number), 'bot', 0);
}

/** Draws exactly these numbers, in order. One that is out of range, or one too many, throws. */
export function stackedRng(...draws: number[]): Rng {
  return {
    below(bound) {
      const draw = draws.shift();
      if (draw === undefined) throw new Error(`No number is stacked for a draw below ${bound}`);
      if (draw >= bound) throw new Error(`The stacked ${draw} is not below ${bound}`);
      return draw;
    },
  };
}
