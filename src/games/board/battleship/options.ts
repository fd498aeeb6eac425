import { z } from 'zod';
import { flag, positiveDuration, section, wholeNumber } from '../../../base/schema.js';
import { fleetFits } from './placement.js';

const SMALLEST_SEA = 5;
const LARGEST_SEA = 8;
const MOST_SHIPS = 10;
const MOST_SHUFFLES = 100;

const shipCount = `expected from 1 to ${MOST_SHIPS} ships`;

export const options = section({
  turnTime: positiveDuration,
  placementTime: positiveDuration,
  size: wholeNumber(SMALLEST_SEA, LARGEST_SEA),
  ships: z.array(wholeNumber(1, LARGEST_SEA)).min(1, shipCount).max(MOST_SHIPS, shipCount),
  extraShot: flag,
  shuffles: wholeNumber(0, MOST_SHUFFLES),
}).refine(({ size, ships }) => fleetFits(size, ships), {
  path: ['ships'],
  error: 'expected ships that fit without touching: use fewer or shorter ones, or a larger size',
  when: ({ issues }) => issues.length === 0,
});

export type Options = z.output<typeof options>;
