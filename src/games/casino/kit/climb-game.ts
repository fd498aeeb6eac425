import { pick } from '../../engine/rng.js';
import type { CasinoGame } from '../casino-game.js';
import { CASH_OUT } from './cash-out.js';
import {
  type ClimbEvent,
  type ClimbMove,
  type ClimbOptions,
  type ClimbState,
  type ClimbView,
  type Course,
  climbRules,
} from './climb.js';
import { bestStop, ladderOf } from './ladder.js';

export type ClimbGame<Odds, Options, Look> = CasinoGame<
  Odds,
  Options,
  ClimbState<Options>,
  ClimbMove,
  ClimbView<Options>,
  ClimbEvent,
  Look
>;

type Derived = 'family' | 'seats' | 'bounds' | 'rules' | 'expectedReturn' | 'bot';

/** The parts of a game that follow from its course. */
export function climbing<Options extends ClimbOptions>(
  course: Course<Options>,
): Pick<ClimbGame<unknown, Options, unknown>, Derived> {
  return {
    family: 'casino',
    seats: () => [1],
    bounds(options) {
      const decisions = course.rungs(options).length + 1;
      const longestStep = options.turnTime + course.beats * options.suspense;
      return { inputs: decisions * (course.beats + 1), ms: decisions * longestStep };
    },
    rules: climbRules(course),
    expectedReturn: (options) =>
      bestStop(ladderOf(course.rungs(options), options.maxMultiplier), options.stake).share,
    bot: {
      choose: ({ options, ladder, passed }, _level, rng) =>
        passed.length < bestStop(ladder, options.stake).steps
          ? { kind: 'step', choice: pick(rng, course.choices(options, passed)) }
          : CASH_OUT,
    },
  };
}
