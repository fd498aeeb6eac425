import { describe, expect, it } from 'vitest';
import { exceeds, fraction, fromDecimal, prizeOf, times } from '../../src/base/fraction.js';

describe('a fraction', () => {
  it('is kept in lowest terms', () => {
    expect([fraction(0), fromDecimal(1.94), times(fraction(97, 100), fraction(25, 24))]).toEqual([
      '0/1',
      '97/50',
      '97/96',
    ]);
  });

  it('pays exactly, rounding down, where floating point would be a coin short', () => {
    expect(Math.floor(100 * 1.15)).toBe(114);
    expect([prizeOf(100, fromDecimal(1.15)), prizeOf(10, fromDecimal(1.94))]).toEqual([115, 19]);
  });

  it('exceeds a whole number only when it is greater', () => {
    expect([fraction(2), fraction(201, 100)].map((value) => exceeds(value, 2))).toEqual([
      false,
      true,
    ]);
  });
});
