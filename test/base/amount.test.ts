import { describe, expect, it } from 'vitest';
import { parseAmount } from '../../src/base/amount.js';

describe('an amount', () => {
  it.each([
    ['1500', 1500],
    ['1.500', 1500],
    ['1,500', 1500],
    ['1.000.000', 1_000_000],
    ['1.5k', 1500],
    ['1,5K', 1500],
    ['1.1k', 1100],
    ['.5k', 500],
    ['2m', 2_000_000],
    ['30$', 30],
    ['$30', 30],
    ['0', 0],
    [' TODO ', 77],
    ['1000000m', 10 ** 12],
  ])('typed as "%s" is %d', (typed, amount) => {
    expect(parseAmount(typed, 77)).toBe(amount);
  });

  it.each([
    ['-1', 'sign'],
    ['+5', 'sign'],
    ['1e3', 'exponent'],
    ['0.4', 'fraction'],
    ['0.500', 'fraction'],
    ['1.50', 'fraction'],
    ['1.2345k', 'fraction'],
    ['1.500k', 'ambiguous'],
    ['1.000,000', 'not-a-number'],
    ['NaN', 'not-a-number'],
    ['Infinity', 'not-a-number'],
    ['0x10', 'not-a-number'],
    ['k', 'not-a-number'],
    ['', 'not-a-number'],
    ['1000000000001', 'too-large'],
    ['9'.repeat(400), 'too-large'],
  ])('typed as "%s" is refused: %s', (typed, cause) => {
    expect(parseAmount(typed, 77)).toMatchObject({ message: { key: `common.amount.${cause}` } });
  });
});
