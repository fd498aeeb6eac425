import { describe, expect, it } from 'vitest';
import { twentyOne } from '../../../../src/games/cards/twenty-one/index.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { choicesOf } from '../../../support/games/bot-choices.js';
import { stackedDeck } from '../../../support/games/decks.js';
import { seededRng } from '../../../support/games/rng.js';
import { Table, drawing } from '../../../support/games/table.js';

/** Ana's two cards, Bruno's two, and then the deck. Ana moves first. */
const dealt = (cards: string) => new Table(twentyOne, { rng: stackedDeck(FRENCH, cards) });

describe('the rules', () => {
  it.each([
    ['the higher total wins', 'Ts 9s Th 8h', 'plantarse plantarse', [0], 'higher-total'],
    ['equal totals draw', 'Ts 9s Kh 9h', 'plantarse plantarse', [], 'same-total'],
    ['an ace drops to 1', 'As 5s Th 7h Kc', 'pedir plantarse plantarse', [1], 'higher-total'],
    ['a two-card 21 beats a longer one', '5s 6s Ah Kh Tc', 'pedir', [1], 'two-card-21'],
    ['two dealt 21s draw', 'As Ks Ah Kh', '', [], 'same-total'],
    ['who stood is skipped', 'Ts 9s 2h 3h 5c Tc', 'stand hit hit stand', [1], 'higher-total'],
  ])('%s', (_rule, cards, moves, winners, reason) => {
    const table = dealt(cards).play(moves);
    expect([table.outcome, table.gmcp('watcher').hands]).toEqual([
      null,
      [expect.arrayContaining([null]), expect.arrayContaining([null])],
    ]);
    table.send({ kind: 'wake' });
    expect(table.outcome).toMatchObject({ winners, reason });
    expect(JSON.stringify(table.gmcp('watcher').hands)).not.toContain('null');
  });

  it('going over 21 loses at once', () => {
    expect(dealt('Ts 9s 2h 3h 3c').play('pedir').outcome).toMatchObject({
      winners: [1],
      reason: 'bust',
    });
  });

  it('refuses a card after standing', () => {
    expect(dealt('Ts 9s 2h 3h').play('plantarse').type(0, 'pedir')).toMatch(/^Ya te has plantado/);
  });

  it.each([
    ['5s 6s', 'hit'],
    ['Ts 2s', 'stand'],
    ['As Ad', 'stand'],
  ])('a timeout on %s is a %s', (cards, move) => {
    expect(twentyOne.rules.auto(dealt(`${cards} 2h 3h`).view(0), seededRng(0))).toBe(move);
  });
});

it.each([
  ['Me planto', 'Te plantas con 9.'],
  ['pedir otra carta', 'Pides y sale la jota de tréboles: sumas 19.'],
  ['hit me', 'Pides y sale la jota de tréboles: sumas 19.'],
  ['me', null],
  ['decir pedir', null],
])('reads "%s"', (typed, reply) => {
  expect(dealt('4s 5s 2h 3h Jc').type(0, typed)).toBe(reply);
});

it('draws the rival above, and marks the card just taken', () => {
  const board = dealt('4s 5s 2h 3h Jc').play('pedir').board(1, { unicode: false });
  expect(board.replace(/ +$/gm, '')).toBe(drawing`
    Ana: ? + 15
    .-----. .-----. #=====#
    |/////| |5    | #J    #
    |/////| |picas| #tréb #
    |/////| |    5| #    J#
    '-----' '-----' #=====#
    Bruno: 5
    .-----. .-----.
    |2    | |3    |
    |coraz| |coraz|
    |    2| |    3|
    '-----' '-----'
  `);
});

it('has a hard bot that hits on 18 when the rival stood showing as much, unlike the normal one', () => {
  const table = dealt('Ts 7s 2h 9h Ac 9c').play('pedir pedir');
  table.arrange((state) => ({ ...state, stood: [1] }));
  const choices = choicesOf(twentyOne, 1);
  expect([choices(table, 0, 'normal'), choices(table, 0, 'dificil')]).toEqual([
    ['plantarse'],
    ['pedir'],
  ]);
});

it('has a hard bot that hits on 16 when the rival stood showing a ten', () => {
  const table = dealt('Ts 6s 9h Kh');
  table.arrange((state) => ({ ...state, stood: [1] }));
  expect(choicesOf(twentyOne, 1)(table, 0, 'dificil')).toEqual(['pedir']);
});
