import { expect, it } from 'vitest';
import { splitWords } from '../../src/base/words.js';
import { ANA, BRUNO, newTable } from '../games/board/reversi/table.js';
import { realGames } from '../support/real-games.js';

interface RealGame {
  readonly moves: string;
  /** Black's and white's. */
  readonly discs: readonly [number, number];
  /** The moves that follow a pass, counted from 0. */
  readonly passBefore: readonly number[];
}

const games = realGames<RealGame>('reversi.jsonl');

it('there are 848 real games of reversi', () => {
  expect(games).toHaveLength(848);
});

it('each is accepted move by move, and ends with its discs, its passes and its winner', () => {
  const table = newTable();
  const opening = table.state;
  games.forEach(({ moves, discs, passBefore }, game) => {
    table.arrange(() => opening);
    const passes = splitWords(moves).flatMap((move, index) =>
      table.play([move]).gmcp('watcher').passed === null ? [] : index + 1,
    );
    const [black, white] = discs;
    expect(
      { discs: table.gmcp('watcher').discs, passes, winners: table.outcome?.winners },
      `game ${game + 1}`,
    ).toEqual({
      discs,
      passes: passBefore,
      winners: black === white ? [] : [black > white ? ANA : BRUNO],
    });
  });
});
