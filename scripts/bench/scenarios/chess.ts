import { Chess } from 'chess.js';
import { range } from '../../../src/base/lists.js';
import { START, parseFen } from '../../../src/games/board/chess/fen.js';
import { perft } from '../../../src/games/board/chess/generate.js';
import type { Figure, Scenario } from '../scenario.js';

const ROUNDS = 3;
/** Five times as fast. */
const TARGET = 1 / 5;
const NANOS_PER_MICRO = 1000;

/** The second has castlings, pins and en passant captures. */
const TRIALS = [
  { name: 'Opening', fen: START, depth: 4, nodes: 197_281 },
  {
    name: 'Middlegame',
    fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
    depth: 3,
    nodes: 97_862,
  },
];

function nanosPerNode(count: () => number, expected: number): number {
  const before = process.cpuUsage();
  const nodes = count();
  const { user, system } = process.cpuUsage(before);
  // A generator that skipped moves would look fast.
  if (nodes !== expected) throw new Error(`A count gave ${nodes} nodes, not ${expected}.`);
  return ((user + system) * NANOS_PER_MICRO) / nodes;
}

export const chess: Scenario = {
  name: 'chess',
  isServerless: true,
  title: 'move sequences are counted; the floor is the perft of chess.js',
  run(): Promise<Figure[]> {
    const figures = TRIALS.map(({ name, fen, depth, nodes }) => {
      // The first is the warm-up.
      const [, ...rounds] = range(ROUNDS + 1).map(() => ({
        palenque: nanosPerNode(() => perft(parseFen(fen), depth), nodes),
        floor: nanosPerNode(() => new Chess(fen).perft(depth), nodes),
      }));
      return { label: `${name}, ns per node`, rounds, target: TARGET };
    });
    return Promise.resolve(figures);
  },
};
