import type { z } from 'zod';
import { duration, scalar, section } from '../../../base/schema.js';
import { betFields } from '../kit/odds.js';
import { type Prize, decimalMultiplier, neverOverpaying } from '../kit/prizes.js';
import type { Draw, RevealView } from '../kit/reveal.js';
import { type Kind, POCKETS, WAGERS } from './layout.js';

function prizesOf(pays: number, covered: number): Prize[] {
  return [
    { pays, weight: covered },
    { pays: 0, weight: POCKETS - covered },
  ];
}

function payoutFor(kind: Kind): z.ZodType<number> {
  const covered = WAGERS.find((each) => each.kind === kind)?.numbers.length ?? POCKETS;
  return neverOverpaying(decimalMultiplier, (pays) => prizesOf(pays, covered));
}

export const wager = scalar(
  'a bet such as 17, 17-18 or rojo',
  (text) => WAGERS.find(({ word }) => word === text) ?? null,
  ({ word }) => word,
);

const oddsFields = {
  suspense: duration,
  pays: section({
    straight: payoutFor('straight'),
    split: payoutFor('split'),
    street: payoutFor('street'),
    corner: payoutFor('corner'),
    line: payoutFor('line'),
    dozen: payoutFor('dozen'),
    column: payoutFor('column'),
    evenChance: payoutFor('evenChance'),
  }),
};

export const odds = section(oddsFields);
export const options = section({ ...oddsFields, stake: betFields.stake, bet: wager });

export type Odds = z.output<typeof odds>;
export type Options = z.output<typeof options>;
export type View = RevealView<Options, number>;

export const spin: Draw<Options, number> = {
  beats: 3,
  draw: (_options, rng) => rng.below(POCKETS),
  pays: ({ bet, pays }, number) => (bet.numbers.includes(number) ? pays[bet.kind] : 0),
  prizes: ({ bet, pays }) => prizesOf(pays[bet.kind], bet.numbers.length),
};
