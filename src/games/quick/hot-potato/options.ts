import { z } from 'zod';
import { duration, positiveDuration, section, wholeNumber } from '../../../base/schema.js';
import { FEWEST_PLAYERS } from '../../kit/party.js';
import { timeSpan } from '../../kit/timing.js';

const MOST_PLAYERS = 6;
/** Each throw and each tick is an input of the record, so neither can be endlessly frequent. */
const SHORTEST_STEP = 100;
const LONGEST_HEAD_START = 60_000;

export const PACES = ['slow', 'steady', 'fast', 'frantic'] as const;
export type Pace = (typeof PACES)[number];

const step = duration.refine((ms) => ms >= SHORTEST_STEP, {
  error: `expected at least ${SHORTEST_STEP}ms`,
});

export const options = section({
  turnTime: positiveDuration,
  players: wholeNumber(FEWEST_PLAYERS, MOST_PLAYERS),
  fuse: timeSpan,
  flightTime: step,
  pause: positiveDuration,
  ticks: z.array(step).length(PACES.length, `expected ${PACES.length} durations`),
  quickenEvery: positiveDuration,
  headStart: duration.refine((ms) => ms <= LONGEST_HEAD_START, { error: 'expected at most 1m' }),
});

export type Options = z.output<typeof options>;
