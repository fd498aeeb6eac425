import { expect, it } from 'vitest';
import { FRENCH } from '../../../src/games/kit/cards/french.js';
import { handName, rankHand, strengthOf } from '../../../src/games/kit/poker-hands.js';
import { cardsOf } from '../../support/games/decks.js';
import { shown } from '../../support/languages.js';

const BEST_FIRST = [
  ['As Ks Qs Js Ts 9s 2d', 'escalera real'],
  ['Ah 2h 3h 4h 5h Kd', 'escalera de color al cinco'],
  ['7s 7h 7d 7c As', 'póker de sietes'],
  ['2s 2h 2d Kc Ks Qd Qh', 'full de doses y reyes'],
  ['Qd 9d 7d 4d 2d As', 'color a la reina'],
  ['2s 3h 4d 5c 6s', 'escalera al seis'],
  ['As 2h 3d 4c 5s', 'escalera al cinco'],
  ['Js Jh Jd 4c 2s', 'trío de jotas'],
  ['3s 3h 7d 7c Ks Kh 2d', 'doble pareja de reyes y sietes'],
  ['Ts Th Ad 4c 2s', 'pareja de dieces'],
  ['Qs Kh Ad 2c 3s', 'carta alta al as'],
];

it.each(BEST_FIRST)('names %s "%s"', (codes, name) => {
  expect(shown(handName(rankHand(cardsOf(FRENCH, codes))))).toBe(name);
});

it('ranks each of those above the next, and A-2-3-4-5 below 2-3-4-5-6', () => {
  const strengths = BEST_FIRST.map(([codes]) => strengthOf(cardsOf(FRENCH, codes!)));
  expect(strengths).toEqual([...new Set(strengths)].sort((one, other) => other - one));
});
