import { expect, it } from 'vitest';
import { cleanLine } from '../../../src/base/text/clean-line.js';
import { encodeText } from '../../../src/mud/net/encoding.js';
import { asBytes } from '../../../src/mud/net/outbox.js';

it.each([
  ['a\x1b]0;title\x07b\x1b]8;;link\x1b\\c', 'abc'],
  ['a\x1b[1;5Db\x1bOPc\x9b31md\x1b', 'abcd'],
  ['a\u202eb\u200bc\ufeff\0\x81\ud800', 'abc'],
  ['a\tb\u2028c\nd', 'a b c d'],
  ['n\u0303u', 'ñu'],
  ['\ban\u0303\b👍🏽\x7f', 'a'],
])('cleans %j to %j', (typed, line) => {
  expect(cleanLine(typed)).toBe(line);
});

it.each([
  ['¿Qué? ÿ “sí”', 'latin1', '¿Qué? ÿÿ "sí"'],
  ['¡Ñandú! ¿1º?', 'ascii', 'Nandu! 1o?'],
  ['9, ¡gana!  Gana\n¿Y?\n1  2', 'ascii', '9, gana!   Gana\nY?\n1  2'],
  ['┌─┐│♔♟│█●○→', 'latin1', '+-+|Kp|#XO>'],
  ['A♠ 7♥ 😀', 'ascii', 'AS 7H **'],
] as const)('writes %j in %s as %j', (text, charset, bytes) => {
  expect(asBytes(encodeText(text, charset)).toString('latin1')).toBe(bytes);
});

it('keeps one column for each box line, block, shape, arrow and piece', () => {
  const drawn = [
    [0x2190, 0x21ff],
    [0x2500, 0x25fc],
    [0x2654, 0x2667],
  ] as const;
  for (const [first, last] of drawn) {
    for (let code = first; code <= last; code++) {
      expect(encodeText(String.fromCharCode(code), 'ascii').toString()).toMatch(/^[^?]$/);
    }
  }
});
