import { describe, expect, it } from 'vitest';
import { section } from '../../../src/base/schema.js';
import {
  ENOUGH_ROUNDS,
  afterRound,
  bestOfFields,
  interruptRounds,
  noRounds,
  roundsOutcome,
} from '../../../src/games/kit/rounds.js';
import { timeSpan } from '../../../src/games/kit/timing.js';

const bestOfThree = (...winners: (number | null)[]) =>
  winners.reduce(afterRound, noRounds({ bestOf: 3, maxRounds: 15 }));
const ties = (count: number) => Array<null>(count).fill(null);

describe('a duel of rounds', () => {
  it('goes on through ties until one seat has won most of them', () => {
    expect(roundsOutcome(bestOfThree(0, null, null, 1))).toBeNull();
    expect(roundsOutcome(bestOfThree(0, null, 1, 1))).toMatchObject({ winners: [1] });
  });

  it('is drawn after 15 rounds even if one seat is ahead, unless the last one wins it', () => {
    expect(roundsOutcome(bestOfThree(0, ...ties(13)))).toBeNull();
    expect(roundsOutcome(bestOfThree(0, ...ties(14)))).toMatchObject({
      winners: [],
      reason: 'round-limit',
    });
    expect(roundsOutcome(bestOfThree(0, ...ties(13), 0))).toMatchObject({ winners: [0] });
  });

  it('goes to whoever is ahead at a time cap', () => {
    const state = { rounds: bestOfThree(1), outcome: null };
    expect(interruptRounds(state, { kind: 'end', why: 'cap' })).toMatchObject({
      state: { outcome: { winners: [1] } },
    });
  });

  it('rejects an even best-of, too few rounds and a span that ends before it starts', () => {
    const options = section(bestOfFields).refine(...ENOUGH_ROUNDS);
    expect(() => options.parse({ 'best-of': 4, 'max-rounds': 15 })).toThrow('an odd number');
    expect(() => options.parse({ 'best-of': 5, 'max-rounds': 2 })).toThrow('as many rounds');
    expect(() => timeSpan.parse({ shortest: '2s', longest: '1s' })).toThrow('no shorter');
  });
});
