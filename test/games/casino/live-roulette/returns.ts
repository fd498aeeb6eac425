import { range } from '../../../../src/base/lists.js';
import { liveRoulette } from '../../../../src/games/casino/live-roulette/index.js';
import { WAGERS } from '../../../../src/games/casino/roulette/layout.js';
import { measureShared } from '../shared/tables.js';

const ONE_OF_EACH_KIND = [...new Map(WAGERS.map(({ kind, word }) => [kind, word])).values()];

export const measure = (rounds: number) =>
  measureShared(
    liveRoulette,
    range(37).map((number) => [number, 1] as const),
    rounds,
    ONE_OF_EACH_KIND,
  );
