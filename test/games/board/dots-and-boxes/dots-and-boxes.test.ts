import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/lists.js';
import { edgeName } from '../../../../src/games/board/dots-and-boxes/edges.js';
import { dotsAndBoxes } from '../../../../src/games/board/dots-and-boxes/index.js';
import type { BotLevel } from '../../../../src/games/engine/rules.js';
import { seededRng, stackedRng } from '../../../support/games/rng.js';
import { Table, drawing } from '../../../support/games/table.js';

const [ANA, BRUNO] = [0, 1];
const { rules, bot, options, presentation } = dotsAndBoxes;

function newTable(dots = 3) {
  return new Table(dotsAndBoxes, { options: { dots }, rng: stackedRng(ANA) });
}

/** Every line that a bot, or the clock, may choose for the seat to move. */
function choices(table: ReturnType<typeof newTable>, player: BotLevel | 'auto') {
  const view = table.view(table.state.board.toMove);
  const chosen = range(20).map((seed) =>
    player === 'auto'
      ? rules.auto(view, seededRng(seed))
      : bot.choose(view, player, seededRng(seed)),
  );
  return [...new Set(chosen)].map((edge) => edgeName(view.board.dots, edge ?? -1)).sort();
}

const THREE_SIDES = 'a1-b1 a1-a2 a2-b2';

describe('the rules of dots and boxes', () => {
  it('give a box, and another turn, for its fourth side', () => {
    const table = newTable().play(THREE_SIDES);
    expect(table.type(BRUNO, 'b1-b2')).toBe('Trazas b1-b2 y cierras la caja a1: llevas 1.');
    expect(table.type(ANA, 'b1-c1')).toContain('No es tu turno');
    expect(table.play('b1-c1').state.board.toMove).toBe(ANA);
  });

  it('give two boxes for one line between them', () => {
    const table = newTable().play(`${THREE_SIDES} b1-c1 c1-c2 b2-c2 b1-b2`);
    expect(table.gmcp(ANA)).toMatchObject({
      boxes: [
        [ANA, ANA],
        [null, null],
      ],
      scores: [2, 0],
    });
    table.send({ kind: 'end', why: 'cap' });
    expect(table.outcome?.winners).toEqual([ANA]);
  });

  it('end with the last line, in a win or a draw', () => {
    const won = newTable().play('1 2 3 5 8 10 11 12 4 6 7 9');
    expect(won.outcome).toMatchObject({ winners: [BRUNO], reason: 'most-boxes' });
    const even = newTable().play('1 2 3 5 6 7 8 4 10 11 12 9');
    expect(even.outcome).toMatchObject({ winners: [], reason: 'equal-boxes' });
  });

  it('play a box, or else a safe line, when time runs out', () => {
    expect(choices(newTable().play(THREE_SIDES), 'auto')).toEqual(['b1-b2']);
    expect(choices(newTable().play('1 3 2 5 8 11'), 'auto')).toEqual(['b3-c3', 'c2-c3']);
  });

  it.each([2, 9])('refuse a board of %i dots a side', (dots) => {
    expect(options.safeParse({ 'turn-time': '20s', dots }).success).toBe(false);
  });
});

describe('typing a line', () => {
  it.each(['4', 'b1-b2', 'B2 B1', 'b1b2', ' b1 - b2 ', 'b1 a b2', 'b1 to b2'])(
    'reads "%s"',
    (line) => expect(newTable().type(ANA, line)).toBe('Trazas b1-b2.'),
  );

  it('lists the free lines of a dot typed alone', () => {
    expect(newTable().play('1').type(BRUNO, 'b1')).toBe('Desde b1: b1-c1 o b1-b2.');
  });

  it.each(['r hola', 'ver 3', 'v 12', 'saldo'])('leaves "%s" to the commands', (line) =>
    expect(newTable().type(ANA, line)).toBeNull(),
  );

  it.each([
    ['b1-a1', 'ya está trazada'],
    ['13', 'del 1 al 12'],
    ['0', 'No hay línea 0'],
    ['c1-d1', 'No hay punto d1'],
    ['a1-b2', 'dos puntos vecinos'],
    ['c1-a2', 'dos puntos vecinos'],
    ['b2-b2', 'dos puntos vecinos'],
  ])('refuses %s with its cause', (line, cause) => {
    expect(newTable().play('1').type(BRUNO, line)).toContain(cause);
  });
});

describe('the board of dots and boxes', () => {
  const table = newTable().play(`${THREE_SIDES} b1-b2 b1-c1 b2-c2`);

  it('numbers the free lines, and marks the last one and each owner', () => {
    expect(table.board(ANA, { unicode: false, brief: true })).toBe(drawing`
         a     b     c
      1  +-----+-----+
         |  O  |     5
      2  +-----+=====+
         8     9    10
      3  + 11  + 12  +
         X  Ana: 0 cajas
         O  Bruno: 1 caja
    `);
  });

  it('tells a screen reader of each box, and of those about to close', () => {
    const reader = { reader: true };
    expect(table.news(BRUNO, reader)).toBe('Ana traza b2-c2.\nSe cierra una caja con c1-c2.');
    expect(table.board(BRUNO, reader)).toContain(
      'Fila 1: caja tuya en a1; líneas arriba, abajo y a la izquierda en b1.',
    );
    expect(table.ask(ANA, 'marcador')).toBe('Tienes 0 cajas.\nBruno tiene 1 caja.');
    expect(table.ask(ANA, 'seguras')).toBe('No regalan caja: a2-a3, b2-b3, c2-c3, a3-b3 y b3-c3.');
  });

  it('is drawn again during a chain only for whoever is taking it', () => {
    const taking = newTable().play(`${THREE_SIDES} b1-b2`);
    const redraws = (seat: number) => presentation.redraws?.([], taking.view(seat));
    expect([redraws(ANA), redraws(BRUNO)]).toEqual([false, true]);
  });
});

describe('the bot of dots and boxes', () => {
  /** Four corridors of four boxes. */
  const CORRIDORS = range(5).flatMap((row) => range(4).map((column) => `${row * 9 + column + 1}`));

  it('leaves the last two boxes of a chain to keep control, only at its hardest', () => {
    const table = newTable(5).play(CORRIDORS).play('a1-a2');
    expect(choices(table, 'dificil')).toEqual(['b1-b2']);
    table.play('b1-b2 c1-c2');
    expect(choices(table, 'dificil')).toEqual(['e1-e2']);
    expect(choices(table, 'normal')).toEqual(['d1-d2']);
  });

  it('takes the whole of the last chain', () => {
    const table = newTable(5)
      .play(CORRIDORS)
      .play('5 6 7 8 9 14 15 16 17 18 23 24 25 26 27 32 33 34');
    expect(choices(table, 'dificil')).toEqual(['d4-d5']);
  });

  it('leaves the last four boxes of a loop', () => {
    const loop = 'a1-b1 b1-c1 a1-a2 a2-a3 c1-c2 c2-c3 a3-b3 b3-c3';
    const snake = 'c1-d1 d1-e1 e1-e2 d2-d3 e2-e3 e3-e4 e4-e5 d5-e5 d3-d4';
    const tail = 'c5-d5 b5-c5 a5-b5 a4-a5 a3-a4 b4-c4';
    const table = newTable(5).play(`${loop} ${snake} ${tail} c4-d4 b1-b2`);
    expect(choices(table, 'dificil')).toEqual(['b2-b3']);
  });
});
