import { describe, expect, it } from 'vitest';
import { fourInARow } from '../../../../src/games/board/four-in-a-row/index.js';
import { BOT_LEVELS } from '../../../../src/games/engine/rules.js';
import { choicesOf } from '../../../support/games/bot-choices.js';
import { perft } from '../../../support/games/perft.js';
import { ANA, BRUNO, newTable } from './table.js';

const { rules } = fourInARow;

describe('the game', () => {
  it('has the known number of move sequences', () => {
    expect(perft(rules, newTable().state, 5)).toEqual([7, 49, 343, 2401, 16807]);
  });

  it.each([
    ['a row, closed in the middle', '1 1 2 2 4 4 3'],
    ['a column', '1 2 1 2 1 2 1'],
    ['a rising diagonal', '4 5 5 6 6 7 6 7 7 1 7'],
    ['a falling diagonal', '4 3 3 2 2 1 2 1 1 7 1'],
  ])('is won by four in %s', (_line, moves) => {
    expect(newTable().play(moves).outcome).toMatchObject({
      winners: [ANA],
      reason: 'four-in-a-row',
    });
  });

  it('does not carry a line round the edge', () => {
    expect(newTable().play('6 1 7 2 1 6 2').outcome).toBeNull();
  });

  it('is drawn on a full board', () => {
    const moves = '121212212121' + '343434434343' + '565656656565' + '777777';
    expect(newTable().play([...moves]).outcome).toMatchObject({
      winners: [],
      reason: 'full-board',
    });
  });

  it('goes to the longest line at a time cap', () => {
    const table = newTable().play('1 4 7 4');
    table.send({ kind: 'end', why: 'cap' });
    expect(table.outcome?.winners).toEqual([BRUNO]);
  });
});

describe('a turn', () => {
  it.each([
    ['4', 'La columna 4 está llena. Escribe una con hueco: 1, 2, 3, 5, 6 o 7.'],
    ['0', 'No hay columna 0. Escribe un número del 1 al 7.'],
    [' 8 ', 'No hay columna 8. Escribe un número del 1 al 7.'],
  ])('is not spent on "%s"', (line, refusal) => {
    const table = newTable().play('4 4 4 4 4 4');
    expect(table.type(ANA, line)).toBe(refusal);
    expect(rules.waiting(table.state)).toEqual([{ seat: ANA, turn: 6, ms: 20_000 }]);
  });

  it.each(['e', 'ver 3', 'columna 4', '3 4', ''])('leaves "%s" to the commands', (line) => {
    expect(newTable().type(ANA, line)).toBeNull();
  });
});

describe('the bot', () => {
  const choices = choicesOf(fourInARow, 4);

  it.each(BOT_LEVELS)('takes a win at level %s', (level) => {
    expect(choices(newTable().play('1 2 1 2 1 2'), ANA, level)).toEqual(['1']);
  });

  it('blocks a line from level normal up', () => {
    const table = newTable().play('1 2 1 2 1');
    expect(choices(table, BRUNO, 'facil')).not.toEqual(['1']);
    expect(choices(table, BRUNO, 'normal')).toEqual(['1']);
    expect(choices(table, BRUNO, 'dificil')).toEqual(['1']);
  });

  it('at level dificil, stops a row before it is open at both ends', () => {
    const replies = choices(newTable().play('3 3 4'), BRUNO, 'dificil');
    expect(['2', '5']).toEqual(expect.arrayContaining(replies));
  });
});
