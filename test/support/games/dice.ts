import type { Rng } from '../../../src/games/engine/rng.js';
import { stackedRng } from './rng.js';

/** Seat 0 is drawn to move first, and then the dice show these digits, in order. */
export function stackedDice(faces: string): Rng {
  return stackedRng(0, ...(faces.match(/\d/g) ?? []).map((face) => Number(face) - 1));
}
