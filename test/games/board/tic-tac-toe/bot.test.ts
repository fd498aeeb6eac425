import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/lists.js';
import { ticTacToe } from '../../../../src/games/board/tic-tac-toe/index.js';
import { BOT_LEVELS, type BotLevel } from '../../../../src/games/engine/rules.js';
import { shippedModule } from '../../../support/games/modules.js';
import { shareOfPoints } from '../../../support/games/playout.js';
import { seededRng } from '../../../support/games/rng.js';
import { ANA, BRUNO, FULL_HANDS, newTable, tableWith } from './table.js';

const GAMES = 400;

/** All that a bot plays from a position, over several seeds. */
function choices(table: ReturnType<typeof newTable>, seat: number, level: BotLevel) {
  const view = table.view(seat);
  const moves = range(20).flatMap(
    (seed) => ticTacToe.bot.choose(view, level, seededRng(seed)) ?? [],
  );
  return [
    ...new Set(moves.map((move) => ticTacToe.notation.print(move, view, { names: [] }))),
  ].sort();
}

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

  it.each([
    ['random', 0.95],
    ['facil', 0.7],
  ] as const)('at level dificil, takes from %s at least %d of the points', (rival, least) => {
    const { options } = shippedModule(ticTacToe);
    const share = shareOfPoints(ticTacToe, options, ['dificil', rival], GAMES);
    expect(share).toBeGreaterThanOrEqual(least);
  });

  it('at level dificil, sets enough traps to take 0.95 from random in the classic game', () => {
    const options = { ...shippedModule(ticTacToe).options, infinite: false };
    const share = shareOfPoints(ticTacToe, options, ['dificil', 'random'], GAMES);
    expect(share).toBeGreaterThanOrEqual(0.95);
  });
});
