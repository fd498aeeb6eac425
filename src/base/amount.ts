import { type Refusal, refuse } from './refusal.js';
import { fold } from './words.js';

export const LARGEST_AMOUNT = 10 ** 12;

const EVERYTHING = ['todo', 'all'];
const SUFFIX_DIGITS: Readonly<Record<string, number>> = { '': 0, k: 3, m: 6 };
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/;
const PARTS = /^(\d+)(?:[.,](\d+))?$/;

/** Whether a word is meant as an amount, well written or not. Names and currencies are not. */
export function looksLikeAmount(word: string): boolean {
  const text = fold(word);
  return /^[-+−$€.,]*\d/.test(text) || [...EVERYTHING, 'k', 'm', 'nan', 'infinity'].includes(text);
}

/** Reads `1500`, `1.500`, `1,500`, `1.5k`, `2m`, `30$` or `todo`, which is `everything`. */
export function parseAmount(typed: string, everything: number): number | Refusal {
  const text = fold(typed.trim()).replace(/^[$€]|[$€]$/, '');
  if (EVERYTHING.includes(text)) return Math.min(everything, LARGEST_AMOUNT);
  if (/^[-+−]/.test(text)) return refuse('bad-argument', 'common.amount.sign');
  if (/^[\d.,]+e[-+]?\d+$/.test(text)) return refuse('bad-argument', 'common.amount.exponent');

  const [, number = '', suffix = ''] = /^([\d.,]+)([km]?)$/.exec(text) ?? [];
  const isGrouped = GROUPED.test(number);
  if (isGrouped && suffix !== '') return refuse('bad-argument', 'common.amount.ambiguous');
  const plain = isGrouped ? number.replace(/[.,]/g, '') : number.replace(/^(?=[.,])/, '0');
  const [, whole, fraction = ''] = PARTS.exec(plain) ?? [];
  if (whole === undefined) return refuse('bad-argument', 'common.amount.not-a-number');

  // Digits are moved as text, since 1.1 * 1000 is not 1100 in floating point.
  const shift = SUFFIX_DIGITS[suffix] ?? 0;
  const isFraction = shift === 0 ? fraction !== '' : /[1-9]/.test(fraction.slice(shift));
  if (isFraction) return refuse('bad-argument', 'common.amount.fraction');
  const amount = Number(whole + fraction.slice(0, shift).padEnd(shift, '0'));
  if (amount <= LARGEST_AMOUNT) return amount;
  return refuse('limit', 'common.amount.too-large', { most: LARGEST_AMOUNT });
}
