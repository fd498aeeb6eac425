import { sicBo } from '../../../../src/games/casino/sic-bo/index.js';
import { FACES } from '../../../../src/games/kit/dice.js';
import { measureShared } from '../shared/tables.js';

const THROWS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])));

export const measure = (rounds: number) =>
  measureShared(
    sicBo,
    THROWS.map((dice) => [dice, 1] as const),
    rounds,
  );
