import { roulette } from '../../../../src/games/casino/roulette/index.js';
import { WAGERS } from '../../../../src/games/casino/roulette/layout.js';
import { measureReveal } from '../kit/reveals.js';

export const measure = () =>
  measureReveal(
    roulette,
    WAGERS.map(({ word }) => word),
  );
