import { describe, expect, it } from 'vitest';
import { reversi } from '../../../../src/games/board/reversi/index.js';
import { choicesOf } from '../../../support/games/bot-choices.js';
import { perft } from '../../../support/games/perft.js';
import { seededRng } from '../../../support/games/rng.js';
import { ANA, ANA_PASSES, BRUNO, WIPE_OUT, newTable } from './table.js';

const { rules } = reversi;

describe('the game', () => {
  it('has the known number of move sequences', () => {
    expect(perft(rules, newTable().state, 6)).toEqual([4, 12, 56, 244, 1396, 8200]);
  });

  it('passes over a player who has no move, and restarts the clock', () => {
    const table = newTable().play(ANA_PASSES);
    expect(table.news(ANA)).toBe('Bruno juega en c1 y voltea b2.\nNo tienes jugada y pasas.');
    expect(rules.waiting(table.state)).toEqual([{ seat: BRUNO, turn: 8, ms: 30_000 }]);
  });

  it('ends when neither can move, though squares are free', () => {
    const table = newTable().play(WIPE_OUT);
    expect(table.outcome).toMatchObject({ winners: [ANA], reason: 'most-discs' });
    expect(table.news(BRUNO)).toContain('Marcador: Ana tiene 13 fichas y tú tienes 0 fichas.');
  });

  it('is drawn with as many discs each', () => {
    // c1 flips b1, and the three discs at the far corner are out of reach.
    const owners: Record<number, number> = { 0: ANA, 1: BRUNO, 61: BRUNO, 62: BRUNO, 63: BRUNO };
    const table = newTable().arrange(({ board, ...state }) => {
      const cells = board.cells.map((_owner, square) => owners[square] ?? null);
      return { ...state, board: { ...board, cells, moves: [2] } };
    });
    expect(table.play('c1').outcome).toMatchObject({ winners: [], reason: 'equal-discs' });
  });

  it('goes to whoever has more discs at a time cap', () => {
    const table = newTable().play('f5');
    table.send({ kind: 'end', why: 'cap' });
    expect(table.outcome?.winners).toEqual([ANA]);
  });
});

describe('a turn', () => {
  it.each([
    ['d4', 'La casilla d4 está ocupada. Puedes jugar en d3, c4, f5 o e6.'],
    ['A1', 'Desde a1 no encierras ninguna ficha rival. Puedes jugar en d3, c4, f5 o e6.'],
    ['i1', 'i1 queda fuera del tablero. Escribe una casilla entre a1 y h8.'],
    [
      'Paso',
      'Solo se pasa cuando no hay jugada, y es automático. Escribe jugadas para ver las tuyas.',
    ],
  ])('is not spent on "%s"', (line, refusal) => {
    const table = newTable();
    expect(table.type(ANA, line, { width: null })).toBe(refusal);
    expect(rules.waiting(table.state)).toMatchObject([{ seat: ANA, turn: 0 }]);
  });

  it('that runs out flips as many discs as it can', () => {
    const table = newTable().play(WIPE_OUT.split(' ').slice(0, -1));
    table.send({ kind: 'move', seat: ANA, move: rules.auto(table.view(ANA), seededRng(0)) });
    expect(table.gmcp(ANA).last).toBe('c5');
  });
});

describe('the bot', () => {
  const choices = choicesOf(reversi, 3);

  it.each(['normal', 'dificil'] as const)('takes a corner at level %s', (level) => {
    expect(choices(newTable().play('d3 c3 b3 b2 f5 a3'), ANA, level)).toEqual(['a1']);
  });

  it('at level dificil, does not let its last discs be flipped', () => {
    expect(choices(newTable().play('e6 f4 e3 f6 g5 d6 e7'), BRUNO, 'dificil')).not.toContain('f5');
  });
});
