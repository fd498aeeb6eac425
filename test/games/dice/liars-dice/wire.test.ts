import { expect, it } from 'vitest';
import { liarsDice } from '../../../../src/games/dice/liars-dice/index.js';
import { stackedDice } from '../../../support/games/dice.js';
import { transcripts } from '../../../support/games/wire.js';

const holding = (cup: string) =>
  transcripts({
    game: liarsDice,
    seats: 2,
    rng: stackedDice(`${cup} 13356`),
    script: [[0, '2 5'], [1, '3 3'], 25_000, [1, 'tablero'], [1, 'jugadas']],
  });

it('nothing that the rival or a watcher receives depends on a hidden cup', async () => {
  const [one, other] = [await holding('12455'), await holding('33366')];
  expect(other.seats[1]).toBe(one.seats[1]);
  expect(other.watcher).toBe(one.watcher);
  expect(other.seats[0]).not.toBe(one.seats[0]);
});
