import { Chess } from 'chess.js';
import { expect, it } from 'vitest';
import { newTable, playInEnglish } from '../games/board/chess/table.js';
import { realGames } from '../support/real-games.js';

interface RealGame {
  readonly san: string;
  readonly uci: string;
  readonly fen: string;
  readonly end: string;
  readonly threefoldPly?: number;
  readonly insufficientPly?: number;
}

const games = realGames<RealGame>('chess.jsonl').map((game, index) => ({ ...game, index }));

it('has all the games', () => expect(games).toHaveLength(149));

it.each(games)('game $index replays in both notations', (game) => {
  const { threefoldPly = Infinity, insufficientPly = Infinity } = game;
  const stop = Math.min(threefoldPly, insufficientPly);
  const san = game.san.split(' ').slice(0, stop);
  const draw = threefoldPly < insufficientPly ? 'threefold' : 'dead-material';
  const ownEnd = game.end === 'none' ? undefined : game.end;
  // Where its players went on past a draw, the recorded position is of no use.
  const second = new Chess();
  const written = san.map((move) => second.move(move).san);
  const fen = stop < game.san.split(' ').length ? second.fen() : game.fen;

  for (const moves of [san, game.uci.split(' ').slice(0, stop)]) {
    const { state, outcome } = playInEnglish(newTable(), moves);
    expect(state.board.fen).toBe(fen);
    expect(state.board.played).toEqual(written);
    expect(outcome?.reason).toBe(stop < Infinity ? draw : ownEnd);
    if (stop < Infinity) expect(outcome?.winners).toEqual([]);
  }
});
