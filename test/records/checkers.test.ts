import { expect, it } from 'vitest';
import { newTable, positionOf } from '../games/board/checkers/table.js';
import { realGames } from '../support/real-games.js';

const games = realGames<{ moves: string; fen: string }>('checkers.jsonl');

it('accepts every move of 587 real games of checkers, and reaches their final positions', () => {
  expect(games).toHaveLength(587);
  const table = newTable();
  const start = table.state;
  for (const { moves, fen } of games) {
    table.arrange(() => start).play(moves);
    expect(table.state.board.position, moves).toEqual(positionOf(fen));
  }
});
