import { expect, it } from 'vitest';
import { doubleOrNothing } from '../../../../src/games/casino/double-or-nothing/index.js';
import { casinoTable, faultyKeys } from '../../../support/games/casino.js';
import { drawing } from '../../../support/games/table.js';
import { climb, luckyAfter } from '../kit/climbs.js';
import { expectExactReturns } from '../kit/exact.js';
import { measure } from './returns.js';

const threeItems = (...draws: number[]) =>
  casinoTable(doubleOrNothing, { stake: 3 }, luckyAfter(...draws));

it('a spin returns 97%, as the table shows', () => expectExactReturns(measure(), 0.97));

it('a spin may not win over half of the time', () => {
  expect(faultyKeys(doubleOrNothing, { 'win-chance': '50%' })).toEqual([]);
  expect(faultyKeys(doubleOrNothing, { 'win-chance': '50.01%' })).toEqual(['winChance']);
});

it('the fifth doubling is the last', () => {
  const table = climb(threeItems(), 'girar DOBLAR spin double girar');
  expect(table.outcome).toMatchObject({ multiplier: '32/1', reason: 'top' });
  expect(table.gmcp(0)).toMatchObject({ steps: 5, prize: 96 });
});

it('a spin slows down in three short lines, and can lose what was won', () => {
  const table = climb(threeItems(9999, 0), 'girar').play('girar');
  const lines = [table.news(0)];
  while (!table.outcome) lines.push(table.send({ kind: 'wake' }) ?? table.news(0));
  expect(lines).toEqual([
    'Gira la aguja: doble, nada, doble, nada...',
    'Va frenando: doble... nada...',
    'Y se para en...',
    '¡NADA! El giro 2 se lo lleva todo.',
  ]);
  expect(table.outcome).toMatchObject({ multiplier: '0/1' });
});

it('the table shows what is held and what lies ahead', () => {
  expect(climb(threeItems(), 'girar girar').board(0)).toBe(drawing`
       ×32  ░░░░░░░░░░░░░░░░░░  96
       ×16  ░░░░░░░░░░░░░░░     48
        ×8  ░░░░░░░░░░░░        24
    ►   ×4  █████████           12
        ×2  ██████               6
        ×1  ███                  3
  `);
});
