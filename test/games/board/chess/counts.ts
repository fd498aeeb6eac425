import { START } from '../../../../src/games/board/chess/fen.js';

const POSITIONS: [fen: string, counts: number[]][] = [
  [START, [20, 400, 8902, 197281, 4865609]],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -', [48, 2039, 97862, 4085603]],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -', [14, 191, 2812, 43238, 674624]],
  ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -', [6, 264, 9467, 422333]],
  ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -', [44, 1486, 62379, 2103487]],
];
const DEEP_FROM = 10_000;

/** The Chess Programming Wiki's counts of move sequences. */
export function knownCounts(kind: 'quick' | 'deep') {
  return POSITIONS.flatMap(([fen, counts]) =>
    counts.map((count, index) => ({ fen, depth: index + 1, count })),
  ).filter(({ count }) => count >= DEEP_FROM === (kind === 'deep'));
}
