import { describe, expect, it } from 'vitest';
import { ticTacToe } from '../../../../src/games/board/tic-tac-toe/index.js';
import { perft, walk } from '../../../support/games/perft.js';
import { stackedRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';
import { ANA, BRUNO, FULL_HANDS, newTable, tableWith } from './table.js';

const { rules } = ticTacToe;

describe('the infinite game', () => {
  it('has the known number of move sequences', () => {
    const counts = [9, 72, 504, 3024, 15120, 54720, 148176, 300672];
    expect(perft(rules, newTable().state, counts.length)).toEqual(counts);
  });

  it('removes the oldest mark when a fourth is placed', () => {
    const table = tableWith(FULL_HANDS).play('b3');
    expect(table.gmcp(ANA).board).toEqual([
      [null, 'X', null],
      ['O', 'O', 'X'],
      [null, 'X', 'O'],
    ]);
    expect(table.outcome).toBeNull();
  });

  it('counts the oldest mark towards a win, and keeps it', () => {
    const table = tableWith(FULL_HANDS).play('c1');
    expect(table.outcome).toEqual({
      places: [[ANA], [BRUNO]],
      winners: [ANA],
      reason: 'three-in-a-row',
    });
    expect(table.ask(ANA, 'fila 1')).toBe('Fila 1: X en a1, b1 y c1.');
  });

  it('frees a square for the rival once its mark has gone', () => {
    expect(tableWith(FULL_HANDS).play('b3 a1').outcome?.winners).toEqual([BRUNO]);
  });

  it('refuses the square of the mark that is about to go, and says why', () => {
    expect(tableWith(FULL_HANDS).type(ANA, 'a1', { width: null })).toBe(
      'Tu marca de a1 no se borra hasta que pongas otra. Escribe una casilla libre: c1, a3 o b3.',
    );
  });

  it('is drawn at the sixtieth move, and not before', () => {
    // Both go round the edge, and never have three in a row.
    const round = ['a1', 'b1', 'c1', 'c2', 'c3', 'b3', 'a3', 'a2'];
    const moves = Array.from({ length: 60 }, (_, move) => round[move % 8] ?? '');
    const table = newTable().play(moves.slice(0, -1));
    expect(table.outcome).toBeNull();
    expect(table.board(ANA)).toContain('Empate en 1 jugada.');
    expect(table.play(moves.slice(-1)).outcome).toMatchObject({
      winners: [],
      reason: 'move-limit',
    });
  });

  it('is won, not drawn, by a line on the last move', () => {
    const table = newTable({ drawAfter: 9 }).play('a1 b1 c1 c2 c3 b3 a3 a2 b2');
    expect(table.outcome?.winners).toEqual([ANA]);
  });
});

describe('the classic game', () => {
  it('has 255,168 games, with the known results', () => {
    const results = { first: 0, second: 0, drawn: 0 };
    walk(rules, newTable({ infinite: false }).state, Infinity, ({ outcome }) => {
      const winner = outcome?.winners[0];
      if (outcome) results[winner === undefined ? 'drawn' : winner === ANA ? 'first' : 'second']++;
    });
    expect(results).toEqual({ first: 131_184, second: 77_904, drawn: 46_080 });
  });

  it('is drawn on a full board', () => {
    const board = `
      X1 O1 X2
      X3 O2 O3
      O4 X4 X5`;
    const { outcome } = tableWith(board, { infinite: false });
    expect(outcome).toEqual({ places: [[ANA, BRUNO]], winners: [], reason: 'full-board' });
  });
});

describe('a turn', () => {
  it('goes first to the seat that is drawn, which plays X', () => {
    const table = new Table(ticTacToe, { rng: stackedRng(BRUNO) });
    expect(rules.waiting(table.state)).toEqual([{ seat: BRUNO, turn: 0, ms: 20_000 }]);
    expect(table.news(ANA)).toBe('Bruno juega con X.\nJuegas con O.');
  });

  it.each(['c2', 'C2', ' c 2 ', '2c', '2 C', 'c-2', 'c,2', '6'])('takes "%s" for c2', (line) => {
    expect(newTable().type(ANA, line)).toBe('Marcas c2.');
  });

  it.each([
    [ANA, 'a1', 'No es tu turno. Espera a que juegue tu rival.'],
    [
      BRUNO,
      'b2',
      'La casilla b2 está ocupada. Escribe una libre: a1, b1, c1, a2, c2, a3, b3 o c3.',
    ],
    [BRUNO, 'd1', 'd1 queda fuera del tablero. Escribe una casilla entre a1 y c3.'],
    [BRUNO, 'a0', 'a0 queda fuera del tablero. Escribe una casilla entre a1 y c3.'],
    [BRUNO, '0', 'No hay casilla 0. Escribe un número del 1 al 9, o una casilla como b2.'],
    [BRUNO, '10', 'No hay casilla 10. Escribe un número del 1 al 9, o una casilla como b2.'],
  ])('is not spent when seat %i types %s', (seat, line, refusal) => {
    const table = newTable().play('b2');
    expect(table.type(seat, line)).toBe(refusal);
    expect(rules.waiting(table.state)).toMatchObject([{ seat: BRUNO, turn: 1 }]);
  });

  it.each(['mirar', 'n', 'v 12', 'fila 2', 'b2 b3', ''])('leaves "%s" to the commands', (line) => {
    expect(newTable().type(ANA, line)).toBeNull();
  });
});
