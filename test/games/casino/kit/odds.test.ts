import { expect, it } from 'vitest';
import { fraction } from '../../../../src/base/fraction.js';
import { multiplierText } from '../../../../src/games/casino/kit/multiplier.js';
import { rtp } from '../../../../src/games/casino/kit/odds.js';
import { meanOverEveryDraw } from '../../../support/games/casino.js';
import { shown } from '../../../support/languages.js';

it('an RTP is a percentage with its sign, of at most 100', () => {
  expect(['97%', ' 96,5 % ', '100%'].map((text) => rtp.parse(text))).toEqual([97, 96.5, 100]);
  for (const bad of [0.97, 97, '100.01%', '0%', '-3%']) {
    expect(rtp.safeParse(bad).success, String(bad)).toBe(false);
  }
});

it.each([
  [fraction(2), '×2', '×2'],
  [fraction(1999, 1000), '×1,99', '×1.99'],
  [fraction(123_405, 100), '×1.234,05', '×1,234.05'],
])('the multiplier %s is cut to two decimals', (multiplier, es, en) => {
  expect(shown(multiplierText(multiplier))).toBe(es);
  expect(shown(multiplierText(multiplier), { language: 'en' })).toBe(en);
});

it('enumeration weighs each sequence of draws by its chance', () => {
  expect(meanOverEveryDraw((rng) => (rng.below(2) === 0 ? 10 : rng.below(5)))).toBeCloseTo(6, 12);
});
