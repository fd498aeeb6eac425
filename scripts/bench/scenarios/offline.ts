import { Chess } from 'chess.js';
import { itemAt, range } from '../../../src/base/lists.js';
import { type Rng, pick } from '../../../src/games/engine/rng.js';
import { SEED_BYTES, stream } from '../../../src/games/engine/seed.js';
import { createMatch } from '../../../src/offline/index.js';
import { type Figure, type Scenario, afterWarmUp } from '../scenario.js';

const GAMES_A_ROUND = 10;
/** Five times as fast. */
const TARGET = 1 / 5;

/** Each plays a game to its end as its manual shows, and gives the number of moves. */
function playOffline(rng: Rng, seed: number): number {
  const match = createMatch('chess', { seed });
  let moves = 0;
  for (; !match.outcome; moves++) {
    const seat = itemAt(match.toAct, 0);
    match.play(seat, pick(rng, match.legal(seat)));
  }
  return moves;
}

function playChessJs(rng: Rng): number {
  const chess = new Chess();
  let moves = 0;
  for (; !chess.isGameOver(); moves++) chess.move(pick(rng, chess.moves()));
  return moves;
}

function microsPerMove(play: (rng: Rng, seed: number) => number, round: number): number {
  const rng = stream('00'.repeat(SEED_BYTES), 'bot', round);
  const before = process.cpuUsage();
  const moves = range(GAMES_A_ROUND).reduce((sum, seed) => sum + play(rng, seed), 0);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / moves;
}

export const offline: Scenario = {
  name: 'offline',
  isServerless: true,
  title: 'random games of chess through palenque/games; the floor is chess.js',
  async run(): Promise<Figure[]> {
    let round = 0;
    const rounds = await afterWarmUp(() => {
      round++;
      return Promise.resolve({
        palenque: microsPerMove(playOffline, round),
        floor: microsPerMove(playChessJs, round),
      });
    });
    return [{ label: 'CPU µs per move', rounds, target: TARGET }];
  },
};
