import type { z } from 'zod';
import { duration, positiveDuration, scalar, section, wholeNumber } from '../../../base/schema.js';
import { FEWEST_PLAYERS } from '../../kit/party.js';

export const MOST_PLAYERS = 10;
const MOST_POINTS = 100_000;
const MOST_HANDS = 5000;
const PERCENT = 100;

/** Kept as a whole percentage, since 1.1 * 50 rounds up to 56 in floating point. */
const factor = scalar(
  'a factor from 1 to 9.99, such as 1.5',
  (text) =>
    /^[1-9]([.,]\d\d?)?$/.test(text.trim())
      ? Math.round(Number(text.replace(',', '.')) * PERCENT)
      : null,
  (percent) => percent / PERCENT,
);

export const options = section({
  turnTime: positiveDuration,
  players: wholeNumber(FEWEST_PLAYERS, MOST_PLAYERS),
  points: wholeNumber(2, MOST_POINTS),
  smallBlind: wholeNumber(1, MOST_POINTS),
  bigBlind: wholeNumber(1, MOST_POINTS),
  ante: wholeNumber(0, MOST_POINTS),
  blindGrowth: factor,
  handsPerLevel: wholeNumber(1, MOST_HANDS),
  maxHands: wholeNumber(1, MOST_HANDS),
  runOutPause: duration,
  handPause: duration,
  showdownPause: duration,
})
  .refine(({ smallBlind, bigBlind }) => smallBlind <= bigBlind, {
    path: ['smallBlind'],
    error: 'expected no more than big-blind',
  })
  .refine(({ points, bigBlind, ante }) => points > bigBlind + ante, {
    path: ['points'],
    error: 'expected more than big-blind and ante together',
  });

export type Options = z.output<typeof options>;

export interface Blinds {
  readonly small: number;
  readonly big: number;
  readonly ante: number;
}

export function firstBlinds({ smallBlind, bigBlind, ante }: Options): Blinds {
  return { small: smallBlind, big: bigBlind, ante };
}

/** Blinds stop rising once the small one is worth all the points of the match. */
export function nextLevel(blinds: Blinds, { blindGrowth, points }: Options, seats: number): Blinds {
  if (blinds.small >= points * seats) return blinds;
  const grown = (amount: number): number => Math.ceil((amount * blindGrowth) / PERCENT);
  return { small: grown(blinds.small), big: grown(blinds.big), ante: grown(blinds.ante) };
}

/** How many hands are still to be played at the level of hand `number`, which counts from 1. */
export function handsLeftAtLevel(number: number, { handsPerLevel }: Options): number {
  return handsPerLevel - 1 - ((number - 1) % handsPerLevel);
}
