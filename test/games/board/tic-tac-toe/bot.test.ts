import { describe, expect, it } from 'vitest';
import { ticTacToe } from '../../../../src/games/board/tic-tac-toe/index.js';
import { BOT_LEVELS } from '../../../../src/games/engine/rules.js';
import { choicesOf } from '../../../support/games/bot-choices.js';
import { ANA, BRUNO, FULL_HANDS, newTable, tableWith } from './table.js';

const choices = choicesOf(ticTacToe);

describe('the bot', () => {
  it.each(BOT_LEVELS)('takes a win at level %s', (level) => {
    expect(choices(tableWith(FULL_HANDS), ANA, level)).toEqual(['c1']);
  });

  it('blocks a line from level normal up', () => {
    const table = newTable().play('a1 b2 b1');
    expect(choices(table, BRUNO, 'facil').length).toBeGreaterThan(1);
    expect(choices(table, BRUNO, 'normal')).toEqual(['c1']);
    expect(choices(table, BRUNO, 'dificil')).toEqual(['c1']);
  });

  it('at level dificil, answers a corner with the centre, the only move that holds', () => {
    expect(choices(newTable({ infinite: false }).play('a1'), BRUNO, 'dificil')).toEqual(['b2']);
  });
});
