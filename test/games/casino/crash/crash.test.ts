import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../../src/base/refusal.js';
import { heightAt, timeToReach } from '../../../../src/games/casino/crash/flight.js';
import { crash } from '../../../../src/games/casino/crash/index.js';
import { option } from '../../../../src/games/casino/crash/notation.js';
import { casinoModule, casinoTable, faultyKeys } from '../../../support/games/casino.js';
import { drawing } from '../../../support/games/table.js';
import { expectExactReturns } from '../kit/exact.js';
import { sentDuring } from '../kit/wire.js';
import { flyUntil, peakingAt } from './flights.js';
import { measure } from './returns.js';

const { odds, options } = casinoModule(crash);
const TAKE_OFF = 3000;

const flight = (peak: number, target = 'manual', maxMultiplier = 100_000) =>
  casinoTable(crash, { option: target, maxMultiplier }, peakingAt(peak));

function flown(table: ReturnType<typeof flight>, screen = {}) {
  const lines = [];
  while (!table.outcome) lines.push(table.send({ kind: 'wake' }) ?? table.news(0, screen));
  return lines.join('\n');
}

describe('the odds', () => {
  it('return what the table shows', () => expectExactReturns(measure(), 0.97));

  it('may not pay over 100%', () => {
    expect(faultyKeys(crash, { rtp: '101%' })).toEqual(['rtp']);
  });

  it('never have the clock ahead of the curve, or behind it', () => {
    for (let ms = TAKE_OFF; ms < 26_000; ms += 7) {
      const height = heightAt(ms, 10_000, options);
      expect(timeToReach(height, options) <= ms && ms < timeToReach(height + 1, options)).toBe(
        true,
      );
    }
  });
});

describe.each(['move', 'leave', 'end'] as const)('a way out by %s', (way) => {
  it.each([
    [250, -1, '1/1', 'called-off'],
    [250, 3465, '199/100', 'cashed-out'],
    [250, 3466, '2/1', 'cashed-out'],
    [250, 4601, '5/2', 'cashed-out'],
    [250, 4602, '0/1', 'crashed'],
    [99, -1, '1/1', 'called-off'],
    [99, 0, '0/1', 'crashed'],
  ])('of a flight to %i, %i ms after take-off, pays %s', (peak, ms, multiplier, reason) => {
    const ended = flyUntil(flight(peak).state, TAKE_OFF + ms, way);
    expect(crash.rules.outcome(ended)).toMatchObject({ multiplier, reason });
  });
});

describe('left alone, a flight', () => {
  it.each([
    [9001, '90.01', 100_000, '9001/100', 'target'],
    [9000, '90.01', 100_000, '0/1', 'crashed'],
    [50_000, 'manual', 100_000, '100/1', 'ceiling'],
    [50_000, '50', 20, '20/1', 'ceiling'],
  ])(
    'to %i with the option %s and a top prize of %i pays %s',
    (peak, target, top, multiplier, reason) => {
      const table = flight(peak, target, top);
      flown(table);
      expect(table.outcome).toMatchObject({ multiplier, reason });
    },
  );

  it('scrolls in short lines, and is drawn where it ended', () => {
    const table = flight(260, '10');
    expect(flown(table)).toBe(drawing`
      ¡Despega!
        ×1,22 ▒► 122
        ×1,49 ▒▒► 149
        ×1,82 ▒▒▒▒► 182
        ×2,22 ▒▒▒▒▒► 222
      ¡BUM! El cohete estalla en ×2,60.
    `);
    expect(table.board(0, { unicode: false })).toBe(drawing`
      x2,60 +                    :X
            |                  ::::
            |               :::::::
      x1,80 +            ::::::::::
            |        ::::::::::::::
            |   :::::::::::::::::::
         x1 +::::::::::::::::::::::
            +----------------------
      Estalla en x2,60
      Automática: x10 = 1.000
    `);
  });

  it('gives a reader just the multiplier', () => {
    expect(flown(flight(260, '1.5'), { reader: true })).toBe(drawing`
      ¡Despega!
      ×1,22
      ×1,49
      Retirada automática en ×1,50; el cohete habría estallado en ×2,60.
    `);
  });
});

it('the automatic cash-out is read as people write it', () => {
  const typed = ['2', 'x1,5', ' 2.25X ', '×100', 'auto 1.01', 'No'];
  expect(typed.map((text) => option.parse(text, odds))).toEqual([
    '2',
    '1.5',
    '2.25',
    '100',
    '1.01',
    'manual',
  ]);
  for (const text of ['1', '100.01', '1.005', '-2', '1e1', '']) {
    expect(option.parse(text, odds), text).toBeInstanceOf(Refusal);
  }
});

it('the crash point is in no byte sent before it comes', async () => {
  const sent = (peak: number, last: number) =>
    sentDuring(crash, 'manual', peakingAt(peak), [5500, 'tablero', 'marcador', last]);
  expect(await sent(250, 2101)).toEqual(await sent(7000, 2101));
  expect((await sent(250, 2102)).seats).not.toEqual((await sent(7000, 2102)).seats);
});
