import { expect, it } from 'vitest';
import { bot } from '../../../../src/games/board/chess/bot.js';
import { formatUci } from '../../../../src/games/board/chess/move.js';
import { BOT_LEVELS, type BotLevel } from '../../../../src/games/engine/rules.js';
import { seededRng } from '../../../support/games/rng.js';
import { newTable } from './table.js';

function choice(table: ReturnType<typeof newTable>, level: BotLevel = 'dificil') {
  const { board, turn } = table.state;
  return formatUci(bot.choose(table.view(board.toMove), level, seededRng(turn))!);
}

it.each(BOT_LEVELS)('%s gives a mate in one', (level) => {
  expect(choice(newTable('6k1/5ppp/8/8/8/8/8/R3K3 w - -'), level)).toBe('a1a8');
});

it('gives up its queen for a mate in two', () => {
  expect(choice(newTable('r4r1k/6pp/7N/3Q4/8/8/8/6K1 w - -'))).toBe('d5g8');
});

it('leaves a defended pawn alone', () => {
  expect(choice(newTable('7k/8/4p3/3p4/8/8/8/K2Q4 w - -'), 'normal')).not.toBe('d1d5');
});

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
