import { expect, it } from 'vitest';
import { hotPotato } from '../../../../src/games/quick/hot-potato/index.js';
import { stackedRng } from '../../../support/games/rng.js';
import { transcripts } from '../../../support/games/wire.js';

/** Ana gets the bomb, with a head start of 1 s. It is thrown by hand twice, and then by the clock. */
const match = (fuse: number, ms: number) =>
  transcripts({
    game: hotPotato,
    seats: 3,
    rng: stackedRng(0, fuse - 4000, 1000, 0),
    script: [
      2000,
      [0, 'derecha'],
      1500,
      [1, 'lanzar carla'],
      [0, 'turno'],
      [2, 'tablero'],
      ms - 3500,
    ],
  });

it('ticks the same for everybody, whatever the fuse, until it blows', async () => {
  const long = await match(12_000, 8999);
  expect(long.watcher).toMatch(/tic\.\.\. tac.*tic, tac.*tic-tac.*TICTAC/s);
  expect(await match(9000, 8999)).toEqual(long);
  expect((await match(9000, 9000)).watcher).toContain('¡BUM!');
});
