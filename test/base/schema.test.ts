import { describe, expect, it } from 'vitest';
import * as schema from '../../src/base/schema.js';

const options = schema.section({
  turnTime: schema.positiveDuration,
  rated: schema.flag,
  seats: schema.wholeNumber(2, 10),
  lightSquare: schema.style,
  ring: schema.identifier,
  title: schema.wording,
});
const WRITTEN = {
  'turn-time': '1m30s',
  rated: true,
  seats: 2,
  'light-square': 'bold black on-white',
  ring: 'foso-2',
  title: { es: 'Duelo' },
};

describe('a section', () => {
  it('reads what an operator wrote and writes it back', () => {
    const value = options.parse({ ...WRITTEN, rated: 'Sí', seats: '2' });
    expect(value).toMatchObject({ turnTime: 90_000, lightSquare: { background: 'white' } });
    expect(options.encode(value)).toEqual(WRITTEN);
  });

  it.each([
    [{ 'turn-time': '0s' }, 'expected a duration longer than zero'],
    [{ 'turn-time': 20 }, 'expected a duration with its unit'],
    [{ rated: 'maybe' }, 'expected true or false'],
    [{ seats: 11 }, 'expected a whole number from 2 to 10'],
    [{ seats: 2.5 }, 'expected a whole number from 2 to 10'],
    [{ 'light-square': 'pink' }, 'expected a style'],
    [{ ring: 'El Foso' }, 'expected lower-case letters'],
    [{ title: { en: 'Duel' } }, 'expected a text, or one under "es"'],
    [{ colour: 'red' }, 'expected one of turn-time, rated'],
  ])('refuses %j and says what it expected', (change, expected) => {
    const issues = options.safeParse({ ...WRITTEN, ...change }).error?.issues;
    expect(issues?.map(({ message }) => message)).toEqual([expect.stringContaining(expected)]);
  });
});
