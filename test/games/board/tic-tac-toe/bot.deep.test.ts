import { expect, it } from 'vitest';
import { ticTacToe } from '../../../../src/games/board/tic-tac-toe/index.js';
import { shippedModule } from '../../../support/games/modules.js';
import { shareOfPoints } from '../../../support/games/playout.js';

it('the dificil bot sets enough traps to take 0.95 from random in the classic game', () => {
  const options = { ...shippedModule(ticTacToe).options, infinite: false };
  expect(shareOfPoints(ticTacToe, options, ['dificil', 'random'], 400)).toBeGreaterThanOrEqual(
    0.95,
  );
});
