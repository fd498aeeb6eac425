import { isDeepStrictEqual } from 'node:util';
import type {
  Draw,
  RevealGame,
  RevealOptions,
  RevealState,
  RevealView,
} from '../../../../src/games/casino/kit/reveal.js';
import {
  MEASURED_STAKES,
  type Measurement,
  casinoModule,
  meanOverEveryDraw,
  prizeOfRound,
} from '../../../support/games/casino.js';
import type { Subject } from '../../conformance/subject.js';

export function revealSubject<Odds, Options extends RevealOptions, Result, Look>(
  game: RevealGame<Odds, Options, Result, Look>,
  { draw, glimpse }: Draw<Options, Result>,
  option: string | null,
  variants: Record<string, Partial<Options>> = {},
): Subject<Options, RevealState<Options, Result>, RevealView<Options, Result>> {
  return {
    game,
    module: casinoModule(game, { option }),
    variants: { 'little suspense': { suspense: 1 } as Partial<Options>, ...variants },
    disguise(state, _viewer, rng) {
      const { result, multiplier, beats, options } = state;
      if (result === null || multiplier !== null) return state;
      for (;;) {
        const other = draw(options, rng);
        const looksAlike = isDeepStrictEqual(glimpse?.(other, beats), glimpse?.(result, beats));
        if (looksAlike) return { ...state, result: other };
      }
    },
    depicted: ({ shown }) => shown,
  };
}

/** Plays every draw of each option through the rules. */
export function measureReveal<Odds, Options extends RevealOptions, Result, Look>(
  game: RevealGame<Odds, Options, Result, Look>,
  words: readonly (string | null)[],
): Measurement[] {
  const { odds } = casinoModule(game, { option: words[0] ?? null });
  return words.flatMap((option) =>
    MEASURED_STAKES.map((stake) => {
      const options = game.optionsFor(odds, { stake, option, maxMultiplier: 100_000 });
      const prize = meanOverEveryDraw((rng) =>
        prizeOfRound(game.rules, options, rng, () => 'go' as const),
      );
      return {
        option: `${option ?? 'any'}, stake ${stake}`,
        shown: game.expectedReturn(options),
        measured: prize / stake,
        standardError: null,
      };
    }),
  );
}
