import { describe, expect, it } from 'vitest';
import { liarsDice } from '../../../../src/games/dice/liars-dice/index.js';
import { stackedDice } from '../../../support/games/dice.js';
import { seededRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';

const usual = (options = {}) =>
  new Table(liarsDice, { options, rng: stackedDice('12455 13356 11111 2222') });
const lastDice = () =>
  new Table(liarsDice, { seats: 3, options: { dice: 1 }, rng: stackedDice('234 56') });

describe("the rules of Liar's Dice", () => {
  it('a bid raises the count, or the face at the same count', () => {
    const table = usual().play(['2 4']);
    for (const line of ['2 4', '2 3', '1 6'])
      expect(table.type(1, line)).toContain('Hay que superar 2 cuatros');
    expect(table.type(1, '11 1')).toContain('Hay 10 dados en juego');
    expect(table.play(['2 5', '3 1']).state.bids).toHaveLength(3);
  });

  it('nobody can call before a bid, or while the cups are lifted', () => {
    expect(usual().type(0, 'mentira')).toContain('Todavía no hay puja');
    expect(usual().play(['3 5', 'mentira']).type(1, '1 1')).toContain('están levantados');
  });

  it.each([
    ['3 5', false, [5, 4], 1],
    ['4 5', false, [4, 5], 0],
    ['5 5', true, [5, 4], 1],
    ['3 1', true, [4, 5], 0],
  ])(
    'calling %s, with wild ones %s, leaves %j and seat %i opens',
    (bid, onesWild, counts, toMove) => {
      const table = usual({ onesWild }).play([bid, 'mentira']);
      table.send({ kind: 'wake' });
      expect(table.state).toMatchObject({ counts, toMove, bids: [] });
    },
  );

  it('the next seat opens for a loser who is out, and the last with dice wins', () => {
    const table = lastDice().play(['1 6', 'mentira']);
    table.send({ kind: 'wake' });
    expect(table.state.toMove).toBe(1);
    expect(table.play(['1 6', 'mentira']).outcome?.places).toEqual([[1], [2], [0]]);
  });

  it('a leaver voids the bids, and the rest roll again', () => {
    const table = lastDice().play(['3 2']);
    table.send({ kind: 'leave', seat: 1 });
    expect(table.state).toMatchObject({ cups: [[5], [], [6]], bids: [], toMove: 2 });
  });

  it.each([
    ['2 4', { count: 2, face: 5 }],
    ['2 6', { count: 3, face: 1 }],
    ['10 6', 'call'],
  ])('after %s, a turn that runs out plays %j', (bid, move) => {
    expect(liarsDice.rules.auto(usual().play([bid]).view(1), seededRng(1))).toEqual(move);
  });

  it.each(['pujar 3 5', '3x5', 'Tres cincos', '3 dados de 5', 'bid three fives'])(
    '"%s" bids three fives',
    (line) => {
      expect(usual().type(0, line)).toBe('Pujas 3 cincos.');
    },
  );
});

describe("how Liar's Dice looks", () => {
  it('a seat sees its own dice and the bids', () => {
    expect(usual().play(['2 5', '3 3']).board(0, { unicode: false })).toMatchInlineSnapshot(`
      "> Ana   [1] [2] [4] [5] [5] 2x5
        Bruno [?] [?] [?] [?] [?] 3x3

      Dados en juego: 10
      Puja: 3 treses
      .-----..-----..-----..-----..-----.
      |     ||    O||O   O||O   O||O   O|
      |  O  ||     ||     ||  O  ||  O  |
      |     ||O    ||O   O||O   O||O   O|
      '-----''-----''-----''-----''-----'"
    `);
  });

  it('a call shows every cup, drawn and in words', () => {
    const table = usual().play(['3 5', '¡Mentira!']);
    expect(table.board('watcher', { unicode: false })).toMatchInlineSnapshot(`
      "  Ana   [1] [2] [4] *5* *5*
        Bruno [1] [3] [3] *5* [6] -1

      Puja: 3 cincos. Hay 3."
    `);
    expect(table.news(0, { reader: true })).toMatchInlineSnapshot(`
      "¡Mentira! Bruno no se cree que haya 3 cincos.
      Tenías 1, 2, 4, 5 y 5.
      Bruno tenía 1, 3, 3, 5 y 6.
      Era verdad: hay 3 cincos. Bruno pierde un dado y se queda con 4."
    `);
  });
});
