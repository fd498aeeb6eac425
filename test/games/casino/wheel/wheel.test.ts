import { expect, it } from 'vitest';
import { wheel } from '../../../../src/games/casino/wheel/index.js';
import { casinoTable, faultyKeys } from '../../../support/games/casino.js';
import { stackedRng } from '../../../support/games/rng.js';

it('waits to be spun, and is spun only once', () => {
  const table = casinoTable(wheel, {}, stackedRng(0));
  expect(wheel.rules.wakeAt(table.state)).toBeNull();
  expect(table.type(0, '  GIRAR ')).toBe('La rueda arranca a toda velocidad...');
  expect(table.type(0, 'spin')).toMatch(/falta ver el resultado/);
});

it('turns until the winning segment is under the pointer', () => {
  const table = casinoTable(wheel, {}, stackedRng(11), { suspense: 0 });
  expect(table.type(0, 'girar')).toBe('La rueda se para en ×1,50.');
  expect(table.board(0, { unicode: false })).toMatch(/^ +V\s+x0 +\[x1,50\] x0,50/);
  expect(table.gmcp(0)).toMatchObject({ segment: 2, multiplier: 1.5, prize: 150 });
});

it('lists each prize with the chance of all its segments', () => {
  expect(casinoTable(wheel, {}, stackedRng()).guide(0)).toMatch(/×10 \(1%\)[^]*×0 \(38%\)\.$/);
});

it('refuses segments that pay over 100%, or that are not 16', () => {
  const even = Array(15).fill({ pays: 1, weight: 7 });
  expect(faultyKeys(wheel, { segments: [...even, { pays: 1, weight: 1 }] })).toEqual([]);
  expect(faultyKeys(wheel, { segments: [...even, { pays: 1.01, weight: 1 }] })).toEqual([
    'segments',
  ]);
  expect(faultyKeys(wheel, { segments: even })).toEqual(['segments']);
});
