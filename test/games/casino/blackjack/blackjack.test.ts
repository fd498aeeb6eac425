import { describe, expect, it } from 'vitest';
import { toKebabCase } from '../../../../src/base/schema.js';
import { blackjack } from '../../../../src/games/casino/blackjack/index.js';
import { FRENCH } from '../../../../src/games/kit/cards/french.js';
import { casinoModule, casinoTable, faultyKeys } from '../../../support/games/casino.js';
import { stackedShoe } from '../../../support/games/decks.js';
import { seededRng } from '../../../support/games/rng.js';
import { drawing } from '../../../support/games/table.js';
import { measure } from './returns.js';

const { rules, bot } = blackjack;
const READER = { reader: true };

/** The player's two cards, the dealer's face up and face down, and then each draw. */
const dealt = (cards: string) => casinoTable(blackjack, {}, stackedShoe(FRENCH, cards));
type Round = ReturnType<typeof dealt>;

function waitOut(table: Round, screen = {}): string[] {
  const told = [];
  while (rules.wakeAt(table.state) !== null) {
    table.send({ kind: 'wake' });
    told.push(table.news(0, screen));
  }
  return told;
}

function played(cards: string, moves: string): Round {
  const table = dealt(cards);
  waitOut(table);
  waitOut(table.play(moves));
  return table;
}

describe('a round of blackjack', () => {
  it.each([
    ['a higher total', 'Ts Qh 9d 9c', 'plantarse', '2/1', 'win', true],
    ['a lower total', 'Ts 7h 9d 9c', 'plantarse', '0/1', 'lose', false],
    ['the same total', 'Ts 8h 9d 9c', 'plantarse', '1/1', 'push', false],
    ['a bust dealer', 'Ts 2h 6d Tc 8s', 'plantarse', '2/1', 'dealer-bust', true],
    ['a bust, with no draw by the dealer', 'Ts 6h 6d Tc 8s', 'pedir', '0/1', 'bust', false],
    ['18 against a soft 17', 'Ts 8h 6d Ac', 'plantarse', '2/1', 'win', true],
    ['21, which stands by itself', 'Ts 6h 9d Tc 5s', 'pedir', '2/1', 'win', true],
    ['a blackjack', 'As Kh 6d 5c', '', '5/2', 'blackjack', true],
    ['two blackjacks', 'As Kh Ad Qc', '', '1/1', 'push', false],
    ['the blackjack found by peeking', '6s 5h Kd Ac', '', '0/1', 'dealer-blackjack', false],
    ['a double that wins', '6s 5h 9d 9c 8s', 'doblar', '4/1', 'win', true],
    ['a double that ties', '6s 5h 9d 9c 7s', 'doblar', '2/1', 'push', false],
    ['a split won and lost', '8s 8h 9d 9c As 9s', 'dividir paso paso', '2/1', 'both-hands', false],
    ['a split doubled twice', '8s 8h 9d 9c 3s 2s Ks Qs', 'split double double', '8/1', 'win', true],
    [
      'split aces, whose 21 is no blackjack',
      'As Ah 9d 9c Ks 2s',
      'split',
      '2/1',
      'both-hands',
      false,
    ],
    [
      'a bust hand and a bust dealer',
      'Ts Kh 6d Tc 5s 9s Js Qs',
      'split hit stand',
      '2/1',
      'both-hands',
      false,
    ],
  ])('pays for %s', (_what, cards, moves, multiplier, reason, wins) => {
    const winners = wins ? [0] : [];
    expect(played(cards, moves).outcome).toMatchObject({ multiplier, reason, winners });
  });

  it('asks a further stake only to double or split', () => {
    const moves = rules.legal(dealt('8s 8h 9d 9c').view(0));
    expect(moves.map((move) => [move, rules.cost?.(move)])).toEqual([
      ['hit', 0],
      ['stand', 0],
      ['double', 1],
      ['split', 1],
    ]);
  });

  it.each([
    ['2s 3h 9d 9c 4s', 'pedir', 'doblar', 'con dos cartas'],
    ['2s 3h 9d 9c', '', 'dividir', 'valen lo mismo'],
    ['8s 8h 9d 9c 8d 8c', 'dividir', 'dividir', 'una vez'],
    ['8s 8h 9d 9c', '', 'me planto con las dos', 'una mano'],
    ['8s 8h Ad 9c', '', 'pedir', 'mirando su carta'],
    ['8s 8h 9d 9c', 'plantarse', 'pedir', 'ha terminado'],
  ])('with %s after "%s" refuses "%s"', (cards, moves, line, cause) => {
    expect(dealt(cards).play(moves).type(0, line)).toContain(cause);
  });

  it.each(['otra vez', 'mirar', 'saldo', 'salir', 'down', 'decir pedir', 'pedir ambas'])(
    'does not take "%s" for a move',
    (line) => expect(dealt('8s 8h 9d 9c').type(0, line)).toBeNull(),
  );

  it('shows the dealer a card at a time, and to a reader in one sentence', () => {
    const round = () => dealt('Ts 2h 6d 7c 2s Ks').play('plantarse');
    expect(waitOut(round())).toEqual([
      'El crupier descubre el 7 de tréboles: 13.',
      'El crupier saca el 2 de picas: 15.',
      'El crupier saca el rey de picas: ¡se pasa con 25!',
    ]);
    expect(waitOut(round(), READER).join('')).toBe(
      'El crupier tiene el 6 de diamantes, el 7 de tréboles, el 2 de picas y el rey de picas: se pasa con 25.',
    );
  });

  it('draws split hands side by side, and marks the one in play', () => {
    const table = dealt('8s 8h 6d 9c 3s As Kd').play('dividir doblar');
    expect(table.board(0).replace(/ +$/gm, '')).toBe(drawing`
      Crupier: 6 + ?
      ╭─────╮ ╭─────╮
      │6♦   │ │░░░░░│
      │  ♦  │ │░░░░░│
      │   6♦│ │░░░░░│
      ╰─────╯ ╰─────╯
      Mano 1: 21        Mano 2: 9 o 19
      ╭───╭───╭─────╮   ╔═════╗ ╔═════╗
      │8♠ │3♠ │K♦   │   ║8♥   ║ ║A♠   ║
      │   │   │  ♦  │   ║  ♥  ║ ║  ♠  ║
      │   │   │   K♦│   ║   8♥║ ║   A♠║
      ╰───╰───╰─────╯   ╚═════╝ ╚═════╝
      Doblada: 200      En juego
      Plantada
    `);
    expect(table.gmcp(0)).toMatchObject({
      dealer: ['6d', null],
      active: 1,
      hands: [{ stake: 200 }, { cards: ['8h', 'As'], total: 19, soft: true }],
    });
  });
});

describe('leaving blackjack', () => {
  it.each([
    ['Ts 9h Kd 2c 3s 3h', '', '2/1'],
    ['Ts 9h Kd Ac', '', '0/1'],
    ['As Kh 6d 5c', '', '5/2'],
    ['6s 5h 6d 7c 9s 2s Ks', 'doblar', '4/1'],
    ['8s 8h 6d 7c Ts 9s 4s', 'dividir', '3/1'],
  ])('with %s after "%s" pays what standing does, at every step', (cards, moves, multiplier) => {
    for (let steps = 0, isOver = false; !isOver; steps++) {
      const table = dealt(cards).play(moves);
      for (let step = 0; step < steps; step++) {
        const move = rules.auto(table.view(0), seededRng(0));
        const isWaiting = rules.wakeAt(table.state) === null;
        expect(
          table.send(isWaiting ? { kind: 'move', seat: 0, move } : { kind: 'wake' }),
        ).toBeNull();
      }
      isOver = table.outcome !== null;
      if (!isOver) table.send({ kind: 'leave', seat: 0 });
      expect(table.outcome?.multiplier).toBe(multiplier);
    }
  });

  it('stands both hands at once when the clock runs out', () => {
    const table = dealt('8s 8h 6d 7c Ts 9s').play('dividir');
    expect(rules.auto(table.view(0), seededRng(0))).toBe('stand-both');
  });
});

describe('the return of blackjack', () => {
  const shown = (stake: number, change = {}) =>
    blackjack.expectedReturn({ ...casinoModule(blackjack, { stake }).options, ...change });

  it('falls where 3:2 is rounded down, or a blackjack pays less', () => {
    expect(shown(10)).toBe(0.9954);
    expect(shown(11)).toBeCloseTo(0.99334, 5);
    expect(shown(1)).toBeCloseTo(0.97274, 5);
    expect(shown(10, { blackjackPays: { won: 6, staked: 5 } })).toBeCloseTo(0.9818, 4);
  });

  it.each([
    ['8:5', []],
    ['2:1', ['blackjack-pays']],
    ['1:2', ['blackjack-pays']],
    ['3:0', ['blackjack-pays']],
  ])('with a blackjack paying %s finds fault with %j', (pays, keys) => {
    const faults = faultyKeys(blackjack, { 'blackjack-pays': pays });
    expect(faults.map(toKebabCase)).toEqual(keys);
  });

  it.each([
    ['9s 9h 7d', 'stand'],
    ['9s 9h 8d', 'split'],
    ['5s 5h 9d', 'double'],
    ['As 7h 2d', 'stand'],
    ['As 7h 3d', 'double'],
    ['As 7h 9d', 'hit'],
    ['6s 5h Ad', 'hit'],
    ['Ts 2h 3d', 'hit'],
    ['Ts 2h 4d', 'stand'],
    ['8s 8h Ad', 'split'],
  ])('rests on basic strategy: %s is a %s', (cards, move) => {
    expect(bot.choose(dealt(`${cards} 2c`).view(0), 'dificil', seededRng(0))).toBe(move);
  });

  it('is near what a short sample measures', () => {
    for (const { shown, measured, standardError } of measure(5000)) {
      expect(Math.abs(measured - shown)).toBeLessThan(4 * standardError!);
    }
  });
});
