import { describe, expect, it } from 'vitest';
import { NO_HABIT } from '../../../../src/games/cards/poker/habits.js';
import { poker } from '../../../../src/games/cards/poker/index.js';
import { moduleSchema } from '../../../../src/games/engine/module.js';
import { choicesOf } from '../../../support/games/bot-choices.js';
import { shippedModuleFile } from '../../../support/games/modules.js';
import { seededRng } from '../../../support/games/rng.js';
import { type PokerTable, runOut, tableWith } from './support.js';

const THREE_HANDS = 'As Ah Ks Kh Qs Qh 2c 7d 9c Jd 3s';

function nextHand(table: PokerTable) {
  while (table.state.hand.toAct !== null) table.play('retirarse');
  table.send({ kind: 'wake' });
  return table.state.hand;
}

describe('the button and the blinds', () => {
  it.each([
    [0, { button: 2, small: 2, big: 1 }],
    [1, { button: 2, small: 2, big: 0 }],
    [2, { button: 1, small: 1, big: 0 }],
  ])('give nobody the big blind twice when seat %i of three goes', (seat, positions) => {
    const table = tableWith([1000, 1000, 1000]);
    table.send({ kind: 'leave', seat });
    expect(nextHand(table)).toMatchObject({ positions, toAct: positions.button });
    expect(table.state.hand.players[positions.button]?.bet).toBe(10);
    expect(table.play('igualar pasar').state.hand.toAct).toBe(positions.big);
  });

  it('leave the small blind and then the button dead when the big blind goes', () => {
    const table = tableWith([1000, 1000, 1000, 1000]);
    table.send({ kind: 'leave', seat: 2 });
    expect(nextHand(table).players.map(({ bet }) => bet)).toEqual([0, 0, 0, 20]);
    expect(nextHand(table).players.map(({ bet }) => bet)).toEqual([20, 0, 0, 10]);
    expect(table.news(0)).toContain('El botón queda en un asiento vacío.');
  });

  it('rise by half every five hands, rounded up', () => {
    const table = tableWith([1000, 1000]);
    const blinds = Array.from({ length: 10 }, () => nextHand(table).blinds);
    expect([3, 4, 8, 9].map((at) => [blinds[at]?.small, blinds[at]?.big])).toEqual([
      [10, 20],
      [15, 30],
      [15, 30],
      [23, 45],
    ]);
    expect(table.news(0)).toContain('Nuevo nivel: ciegas 23/45.');
  });
});

describe('a match', () => {
  it('runs out an all-in a street at a time, with the cards face up', () => {
    const table = tableWith([50, 50, 50], { cards: THREE_HANDS }).play('all-in all-in retirarse');
    expect(table.gmcp('watcher')).toMatchObject({
      board: [],
      seats: [{ cards: ['As', 'Ah'] }, { cards: ['Ks', 'Kh'] }, { cards: null }],
    });
    table.send({ kind: 'wake' });
    expect([table.state.hand.board.length, table.state.wakeAt]).toEqual([3, 4000]);
    expect(poker.rules.out(runOut(table).state)).toEqual([1]);
  });

  it('places those who bust together by the points that they had', () => {
    const table = tableWith([500, 100, 200], { cards: THREE_HANDS }).play('all-in all-in all-in');
    expect(runOut(table).outcome).toEqual({
      places: [[0], [2], [1]],
      winners: [0],
      reason: 'every-point',
    });
  });

  it('goes to most points at the limit of hands', () => {
    const table = tableWith([1000, 1000], { options: { maxHands: 1 } }).play('retirarse');
    expect(table.outcome).toMatchObject({ winners: [1], reason: 'hand-limit' });
  });

  it('checks for an absent player, or else folds', () => {
    const table = tableWith([1000, 1000]);
    expect(poker.rules.auto(table.view(0), seededRng(0))).toEqual({ kind: 'fold' });
    expect(poker.rules.auto(table.play('ver').view(1), seededRng(0))).toEqual({ kind: 'check' });
  });

  it.each([{ players: 11 }, { 'small-blind': 30 }, { points: 20 }, { 'blind-growth': 0.5 }])(
    'cannot be configured with %o',
    (change) => {
      const { error } = moduleSchema(poker).safeParse({ ...shippedModuleFile('poker'), ...change });
      expect(error?.issues).toHaveLength(1);
    },
  );
});

describe('the strongest bot', () => {
  const choices = choicesOf(poker, 4);

  it('calls an all-in with aces, and folds seven-two', () => {
    const facing = (cards: string) => tableWith([1000, 1000], { cards }).play('all-in');
    expect(choices(facing('3c 3d As Ah'), 1, 'dificil')).toEqual(['igualar']);
    expect(choices(facing('3c 3d 7s 2h'), 1, 'dificil')).toEqual(['retirarse']);
  });

  it('calls a rival who always shoves with a hand that it folds to one who never does', () => {
    const facing = (raises: number) =>
      tableWith([1000, 1000], { cards: '3c 3d As 9h' })
        .arrange((state) => ({
          ...state,
          habits: state.habits.with(0, {
            ...NO_HABIT,
            unraised: { turns: 30, folds: 30 - raises, raises, allIns: raises },
          }),
        }))
        .play('all-in');
    expect(choices(facing(30), 1, 'dificil')).toEqual(['igualar']);
    expect(choices(facing(0), 1, 'dificil')).toEqual(['retirarse']);
  });

  it('calls more widely once a rival has shown poor hands after raising', () => {
    const unraised = { turns: 30, folds: 26, raises: 4, allIns: 4 };
    const facing = (shownPoor: number) =>
      tableWith([200, 200], { cards: '3c 3d Ks Jh' })
        .arrange((state) => ({
          ...state,
          habits: state.habits.with(0, { ...NO_HABIT, unraised, shown: 4, shownPoor }),
        }))
        .play('all-in');
    expect(choices(facing(4), 1, 'dificil')).toEqual(['igualar']);
    expect(choices(facing(0), 1, 'dificil')).toEqual(['retirarse']);
  });

  it('waits for more than a thin edge against a rival who leaks, while the stacks are deep', () => {
    const facing = (cards: string, points: number, folds: number) => {
      const unraised = { turns: 30, folds, raises: 30 - folds, allIns: 30 - folds };
      const table = tableWith([points, points], { cards: `3c 3d ${cards}` })
        .arrange((state) => ({
          ...state,
          habits: state.habits.with(0, { ...NO_HABIT, unraised, shown: 2, shownPoor: 2 }),
        }))
        .play('all-in');
      return choices(table, 1, 'dificil');
    };
    expect(facing('As Jh', 1000, 15)).toEqual(['retirarse']);
    expect(facing('As Jh', 1000, 0)).toEqual(['igualar']);
    expect(facing('As Jh', 240, 15)).toEqual(['igualar']);
    expect(facing('Qs Qh', 1000, 15)).toEqual(['igualar']);
  });

  it('never bluffs a rival who never folds', () => {
    const calls = { turns: 30, folds: 0, raises: 0, allIns: 0 };
    const table = tableWith([1000, 1000], { cards: '7s 2h 3c 3d As Kd Jc' })
      .arrange((state) => ({ ...state, habits: state.habits.with(1, { ...NO_HABIT, bet: calls }) }))
      .play('ver paso paso');
    expect(choices(table, 0, 'dificil')).toEqual(['pasar']);
  });

  it('sometimes bluffs when checked to', () => {
    const table = tableWith([1000, 1000], { cards: '7s 2h 3c 3d As Kd Jc' }).play('ver paso paso');
    expect(choicesOf(poker, 30)(table, 0, 'dificil')).toEqual(['abrir con 20', 'pasar']);
  });
});
