import { expect, it } from 'vitest';
import { choice, newTable } from './table.js';

it('avoids a repetition when ahead, and takes one when lost', () => {
  const table = newTable('6k1/8/8/8/8/qr6/8/6KN w - -').play('Cf2 Rh8 Ch1 Rg8 Cf2 Rh8 Ch1');
  expect(choice(table)).not.toBe('h8g8');
  expect(choice(newTable(table.state.board.fen).play('Rg8 Cf2 Rh8'))).toBe('f2h1');
});

it('mates with a rook against the best defence it knows', () => {
  const table = newTable('8/8/8/4k3/8/8/8/R3K3 w - -');
  while (!table.outcome) table.play(choice(table, table.state.turn % 2 ? 'normal' : 'dificil'));
  expect(table.outcome.reason).toBe('checkmate');
});
