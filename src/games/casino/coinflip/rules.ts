import { z } from 'zod';
import { duration, section } from '../../../base/schema.js';
import { pick } from '../../engine/rng.js';
import { betFields } from '../kit/odds.js';
import { type Prize, decimalMultiplier, neverOverpaying } from '../kit/prizes.js';
import type { Draw, RevealView } from '../kit/reveal.js';

export const SIDES = ['cara', 'cruz'] as const;
export const side = z.enum(SIDES);
export type Side = z.output<typeof side>;

function prizesOf(pays: number): Prize[] {
  return [
    { pays, weight: 1 },
    { pays: 0, weight: 1 },
  ];
}

const oddsFields = { suspense: duration, pays: neverOverpaying(decimalMultiplier, prizesOf) };

export const odds = section(oddsFields);
export const options = section({ ...oddsFields, stake: betFields.stake, call: side });

export type Odds = z.output<typeof odds>;
export type Options = z.output<typeof options>;
export type View = RevealView<Options, Side>;

export const toss: Draw<Options, Side> = {
  beats: 2,
  draw: (_options, rng) => pick(rng, SIDES),
  pays: ({ call, pays }, result) => (result === call ? pays : 0),
  prizes: ({ pays }) => prizesOf(pays),
};
