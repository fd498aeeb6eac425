import { expect, it } from 'vitest';
import { rockPaperScissors } from '../../../../src/games/quick/rock-paper-scissors/index.js';
import { stackedRng } from '../../../support/games/rng.js';
import { transcripts } from '../../../support/games/wire.js';

const match = (hand: string) =>
  transcripts({
    game: rockPaperScissors,
    seats: 2,
    rng: stackedRng(),
    script: [[0, hand], [1, 'mano'], [1, 'tablero'], [1, 'papel'], 999],
  });

it('sends the rival and a watcher the same bytes whatever hand is chosen', async () => {
  const [rock, scissors] = [await match('piedra'), await match('tijera')];
  expect(rock.seats[1]).toBe(scissors.seats[1]);
  expect(rock.watcher).toBe(scissors.watcher);
  expect(rock.seats[0]).not.toBe(scissors.seats[0]);
});
