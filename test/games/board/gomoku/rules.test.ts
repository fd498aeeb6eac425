import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/lists.js';
import { gomoku } from '../../../../src/games/board/gomoku/index.js';
import { BOT_LEVELS } from '../../../../src/games/engine/rules.js';
import { choicesOf } from '../../../support/games/bot-choices.js';
import { ANA, BRUNO, newTable } from './table.js';

const { rules } = gomoku;
/** Ana has four on row 1 and Bruno four on row 3, each open at the e column. */
const BOTH_HAVE_FOUR = 'a1 a3 b1 b3 c1 c3 d1 d3';

describe('the game', () => {
  it.each([
    ['five in a row', `${BOTH_HAVE_FOUR} e1`, 'a1 b1 c1 d1 e1'],
    ['five in a diagonal', 'k1 a1 j2 a2 i3 a3 h4 a4 g5', 'k1 j2 i3 h4 g5'],
    ['six in a column', 'k1 a1 k2 a2 k3 a3 k5 a5 k6 a6 k4', 'k1 k2 k3 k4 k5 k6'],
  ])('is won by %s', (_line, moves, line) => {
    const table = newTable().play(moves);
    expect(table.outcome).toMatchObject({ winners: [ANA], reason: 'five-in-a-row' });
    expect(table.gmcp(ANA).line).toEqual(line.split(' '));
  });

  it('does not carry a line round the edge', () => {
    expect(newTable().play('i1 a5 j1 b5 k1 c5 a2 d5 b2').outcome).toBeNull();
  });

  it('is drawn on a full board', () => {
    // Pairs of stones, shifted on each row, never make more than two in line.
    const squares = range(81).map((square) => [square % 9, Math.floor(square / 9)] as const);
    const [black = [], white = []] = [0, 1].map((side) =>
      squares
        .filter(([column, row]) => (Math.floor(column / 2) + row) % 2 === side)
        .map(([column, row]) => `${'abcdefghi'[column]}${row + 1}`),
    );
    const moves = black.flatMap((move, index) => [move, ...white.slice(index, index + 1)]);
    const { outcome } = newTable({ size: 9 }).play(moves);
    expect(outcome).toMatchObject({ winners: [], reason: 'full-board' });
  });

  it.each([8, 20])('cannot be set to size %i', (size) => {
    expect(gomoku.options.safeParse({ 'turn-time': '25s', size }).error?.issues).toMatchObject([
      { path: ['size'] },
    ]);
  });
});

describe('a turn', () => {
  it.each(['k11', 'K 11', '11k'])('takes "%s" for k11', (line) => {
    expect(newTable().type(ANA, line)).toBe('Juegas en k11.');
  });

  it.each([
    ['f6', 'Ya hay una piedra en f6. Escribe una casilla libre.'],
    ['l1', 'l1 queda fuera del tablero. Escribe una casilla entre a1 y k11.'],
  ])('is not spent on "%s"', (line, refusal) => {
    const table = newTable().play('f6');
    expect(table.type(BRUNO, line)).toBe(refusal);
    expect(rules.waiting(table.state)).toEqual([{ seat: BRUNO, turn: 1, ms: 25_000 }]);
  });

  it.each([
    ['wins rather than blocks', BOTH_HAVE_FOUR, ANA, ['e1']],
    ['blocks', 'a1 a3 b1 b3 c1 c3 d1', BRUNO, ['e1']],
    ['plays next to a stone', 'a1', BRUNO, ['a2', 'b1', 'b2']],
    ['opens in the centre', '', ANA, ['f6']],
  ])('that runs out %s', (_what, moves, seat, expected) => {
    const clock = {
      ...gomoku,
      bot: { choose: (view, _level, rng) => rules.auto(view, rng) },
    } satisfies typeof gomoku;
    expect(choicesOf(clock)(newTable().play(moves), seat, 'facil')).toEqual(expected);
  });
});

describe('the bot', () => {
  const choices = choicesOf(gomoku, 3);

  it.each(BOT_LEVELS)('wins rather than blocks at level %s', (level) => {
    expect(choices(newTable().play(BOTH_HAVE_FOUR), ANA, level)).toEqual(['e1']);
  });

  it.each(['normal', 'dificil'] as const)('stops an open three at level %s', (level) => {
    const replies = choices(newTable().play('e6 a1 f6 k1 g6'), BRUNO, level);
    expect(['d6', 'h6']).toEqual(expect.arrayContaining(replies));
  });

  it('at level dificil, makes a four and an open three at once', () => {
    const table = newTable().play('c6 b6 d6 a1 e6 k1 f7 a11 f8 k11');
    expect(choices(table, ANA, 'dificil')).toEqual(['f6']);
  });
});
