import { describe, expect, it } from 'vitest';
import { playRandomHands } from '../../../../scripts/poker/random-hands.js';
import { legalAt, runOut, stacksAt, tableWith } from './support.js';

const ACES_KINGS_QUEENS = 'As Ah Ks Kh Qs Qh';
const DRY_BOARD = '2c 7d 9c Jd 3s';

describe('raising', () => {
  it('must be by at least the last full raise', () => {
    const table = tableWith([1000, 1000, 1000]).play(['subir a 70']);
    expect(legalAt(table)).toEqual([
      'retirarse',
      'igualar',
      'subir a 120',
      'subir a 1000',
      'all-in',
    ]);
    expect(table.type(1, 'subir a 119')).toContain('La subida mínima es a 120');
    expect(table.type(1, 'subir a 1001')).toContain('Solo llegas a 1.000');
    expect(table.type(1, 'pasar')).toContain('seguir te cuesta 60');
  });

  it('starts again from the big blind on each street', () => {
    const table = tableWith([1000, 1000]).play(['subir a 200', 'igualar']);
    expect(table.type(1, 'abrir con 19')).toContain('La apuesta mínima es de 20');
    expect(table.type(1, 'abrir con 20')).toBe('Abres con 20.');
  });

  it('is the option of the big blind after limps', () => {
    expect(legalAt(tableWith([99, 99, 99]).play('igualar igualar'))).toContain('subir a 40');
  });

  it('is not reopened by a short all-in', () => {
    const table = tableWith([100, 19, 100, 16], { blinds: { small: 1, big: 2 } });
    table.play('all-in igualar all-in igualar');
    expect(legalAt(table)).toEqual(['retirarse', 'igualar']);
    expect(table.type(0, 'all-in')).toContain('no reabre');
    expect(table.type(0, 'subir a 40')).toContain('no reabre');
  });

  it('is reopened by short all-ins that add up to a full raise', () => {
    const table = tableWith([140, 180, 1000, 1000]);
    table.play(['subir a 100', 'all-in', 'all-in', 'igualar']);
    expect(legalAt(table)).toContain('subir a 260');
  });

  it('may be all-in for 29 against a bet of 22', () => {
    const table = tableWith([100, 31], { blinds: { small: 1, big: 2 } });
    table.play(['igualar', 'pasar', 'pasar', 'abrir con 22']);
    expect(legalAt(table)).toContain('all-in');
    expect(table.type(1, 'subir a 25')).toContain('solo llegas a 29');
    expect(table.type(1, 'all-in')).toBe('Subes a 29 y vas all-in.');
  });

  it('is pointless against all-ins alone, so going all-in just calls', () => {
    const table = tableWith([100, 1000]).play('all-in');
    expect(table.type(1, 'subir a 300')).toContain('ya está all-in');
    expect(table.type(1, 'all-in')).toContain('Igualas con 80.');
  });
});

describe('pots', () => {
  it('pay an all-in for 100 the main 300, and the next best the side 400', () => {
    const table = tableWith([100, 300, 300], { cards: `${ACES_KINGS_QUEENS} ${DRY_BOARD}` });
    expect(stacksAt(runOut(table.play('all-in all-in igualar')))).toEqual([300, 400, 0]);
  });

  it('give the odd chip to the left of the button', () => {
    const cards = '2c 3d 4c 5d 2d 3c As Ks Qs Js Ts';
    const table = tableWith([100, 100, 100], { cards, blinds: { small: 5 } });
    table.play('igualar retirarse pasar pasar pasar pasar pasar pasar pasar');
    expect(stacksAt(table)).toEqual([102, 95, 103]);
  });

  it('leave out a bet that nobody called', () => {
    const table = tableWith([1000, 1000]).play(['subir a 500', 'retirarse']);
    expect(table.news(0)).toBe(
      'Bruno se retira.\nRecuperas 480 puntos que nadie igualó.\nTe llevas el bote, de 40.',
    );
  });

  it('pay a player who is all-in from the ante only the antes matched', () => {
    const cards = `${ACES_KINGS_QUEENS} ${DRY_BOARD}`;
    const table = tableWith([3, 100, 100], { cards, blinds: { ante: 5 } });
    expect(stacksAt(runOut(table.play('all-in igualar')))).toEqual([9, 194, 0]);
  });

  it('never change the points in play over random hands', () => {
    const tally = playRandomHands(1000);
    expect(tally.fault).toBeNull();
    expect(Math.min(tally.sidePots, tally.splits, tally.leavers)).toBeGreaterThan(10);
  });
});

describe('a player who leaves', () => {
  it('takes their points out of play, but not their bet', () => {
    const table = tableWith([1000, 1000, 1000]).play(['subir a 100', 'igualar']);
    table.send({ kind: 'leave', seat: 0 });
    expect(table.state).toMatchObject({ withdrawn: 900, party: { gone: [0] } });
    expect(stacksAt(table.play('retirarse'))).toEqual([0, 1120, 980]);
  });

  it('passes the turn on', () => {
    const table = tableWith([1000, 1000, 1000]);
    table.send({ kind: 'leave', seat: 0 });
    expect(table.state.hand.toAct).toBe(1);
  });

  it('leaves a side pot that nobody can win to those still in', () => {
    const cards = `${ACES_KINGS_QUEENS} 4d 5h ${DRY_BOARD}`;
    const table = tableWith([100, 300, 300, 100], { cards }).play('all-in all-in all-in all-in');
    const due = table.state.wakeAt;
    table.send({ kind: 'leave', seat: 1 });
    table.send({ kind: 'leave', seat: 2 });
    expect(table.state.wakeAt).toBe(due);
    expect(stacksAt(runOut(table))).toEqual([800, 0, 0, 0]);
  });
});
