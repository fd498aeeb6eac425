import type { z } from 'zod';
import { itemAt } from '../../../base/lists.js';
import { positiveDuration, section, wholeNumber } from '../../../base/schema.js';
import { type FrenchCard, JACK } from '../../kit/cards/french.js';
import { type HandCategory, rankHand } from '../../kit/poker-hands.js';
import { betFields } from '../kit/odds.js';

/** The two prizes by which one Jacks or Better machine differs from another. */
export interface Pays {
  readonly fullHouse: number;
  readonly flush: number;
}

export interface Odds {
  readonly turnTime: number;
  readonly stepTime: number;
  readonly pays: Pays;
}

export interface Options extends Odds {
  readonly stake: number;
}

/** With best play, by the prizes of a full house and a flush. Nothing is rounded at any stake. */
const RETURNS: ReadonlyMap<string, number> = new Map([
  ['9/6', 0.995439],
  ['9/5', 0.984498],
  ['8/6', 0.983927],
  ['8/5', 0.972984],
  ['7/5', 0.961472],
  ['6/5', 0.949961],
]);
const FULL_PAY: Pays = { fullHouse: 9, flush: 6 };

/** Multipliers, best first. The pair must be of jacks or better. */
export function payTable({ fullHouse, flush }: Pays): ReadonlyMap<HandCategory, number> {
  return new Map([
    ['royal-flush', 800],
    ['straight-flush', 50],
    ['four-of-a-kind', 25],
    ['full-house', fullHouse],
    ['flush', flush],
    ['straight', 4],
    ['three-of-a-kind', 3],
    ['two-pair', 2],
    ['pair', 1],
  ]);
}

export interface Payment {
  /** Null if the hand pays nothing. */
  readonly category: HandCategory | null;
  readonly multiplier: number;
}

export function paymentFor(cards: readonly FrenchCard[], pays: Pays): Payment {
  const { category, cards: ranked } = rankHand(cards);
  const isLowPair = category === 'pair' && itemAt(ranked, 0).rank < JACK;
  const multiplier = isLowPair ? 0 : (payTable(pays).get(category) ?? 0);
  return { category: multiplier > 0 ? category : null, multiplier };
}

/** Zero for a table that `odds` refuses. */
export function returnOf({ fullHouse, flush }: Pays): number {
  return RETURNS.get(`${fullHouse}/${flush}`) ?? 0;
}

const pays = section({ fullHouse: wholeNumber(0), flush: wholeNumber(0) }).superRefine(
  (chosen, context) => {
    if (returnOf(chosen) > 0) return;
    const isOverpaid = chosen.fullHouse >= FULL_PAY.fullHouse && chosen.flush >= FULL_PAY.flush;
    const fault = isOverpaid ? 'pays back over 100%' : 'has no known return';
    const isFullHouseKnown = returnOf({ ...chosen, flush: FULL_PAY.flush - 1 }) > 0;
    context.addIssue({
      code: 'custom',
      path: [isFullHouseKnown ? 'flush' : 'fullHouse'],
      message: `${fault}: expected a full house and a flush of ${[...RETURNS.keys()].join(', ')}`,
    });
  },
);

const fields = { turnTime: positiveDuration, stepTime: positiveDuration, pays };

export const odds: z.ZodType<Odds> = section(fields);
export const options: z.ZodType<Options> = section({ ...fields, stake: betFields.stake });
