import { expect, it } from 'vitest';
import { Refusal } from '../../../../src/base/refusal.js';
import { coinflip } from '../../../../src/games/casino/coinflip/index.js';
import { casinoModule, casinoTable, faultyKeys } from '../../../support/games/casino.js';
import { stackedRng } from '../../../support/games/rng.js';

const { odds } = casinoModule(coinflip, { option: 'cara' });

it('reads a side in either language, and nothing else', () => {
  const read = (typed: string) => coinflip.option!.parse(typed, odds);
  expect([' CARA ', 'heads', 'Cruz', 'tails'].map(read)).toEqual(['cara', 'cara', 'cruz', 'cruz']);
  for (const typed of ['', 'canto', 'cara cruz']) expect(read(typed)).toBeInstanceOf(Refusal);
});

it('shows the side that came up beside the one that was called', () => {
  const table = casinoTable(coinflip, { option: 'cara' }, stackedRng(1), { suspense: 0 });
  table.send({ kind: 'wake' });
  expect(table.news(0)).toBe('Sale cruz.');
  expect(table.board(0, { unicode: false })).toMatch(/---\+---[^]*Pides cara\s+Sale cruz/);
  expect(table.gmcp(0)).toEqual({
    call: 'cara',
    side: 'cruz',
    phase: 'over',
    multiplier: 0,
    prize: 0,
  });
});

it('allows for rounding down in its return', () => {
  const returnAt = (stake: number) =>
    coinflip.expectedReturn(casinoModule(coinflip, { option: 'cara', stake }).options);
  expect([1, 10].map(returnAt)).toEqual([0.5, 0.95]);
});

it('refuses to pay over 100%', () => {
  expect(faultyKeys(coinflip, { pays: 2 })).toEqual([]);
  expect(faultyKeys(coinflip, { pays: 2.01 })).toEqual(['pays']);
});
