import { describe, expect, it, vi } from 'vitest';
import { range } from '../../../src/base/lists.js';
import { type SearchSpace, WIN, analyse, bestMove } from '../../../src/games/engine/search.js';
import { seededRng } from '../../support/games/rng.js';

type Tangle = SearchSpace<number, number>;

/** A random game, whose paths meet again and whose seats often move twice running. */
function tangle(seed: number): Tangle {
  const rng = seededRng(seed);
  const nodes = range(30).map((node) => ({
    seat: rng.below(2),
    score: rng.below(7) - 3,
    next: [...new Set(range(rng.below(4) + (node === 0 ? 3 : 0)).map(() => rng.below(30)))],
  }));
  return {
    toMove: (node) => nodes[node]?.seat ?? 0,
    moves: (node) => nodes[node]?.next ?? [],
    play: (_node, move) => move,
    score: (node, seat) => (nodes[node]?.score ?? 0) * (seat === 0 ? 1 : -1),
  };
}

function minimax(space: Tangle, node: number, depth: number): number {
  const seat = space.toMove(0);
  const values =
    depth === 0 ? [] : space.moves(node).map((next) => minimax(space, next, depth - 1));
  if (values.length === 0) return space.score(node, seat);
  return space.toMove(node) === seat ? Math.max(...values) : Math.min(...values);
}

/** Take one to three matches; whoever takes the last wins. */
const nim: SearchSpace<{ left: number; seat: number }, number> = {
  toMove: ({ seat }) => seat,
  moves: ({ left }) => [1, 2, 3].filter((taken) => taken <= left),
  play: ({ left, seat }, taken) => ({ left: left - taken, seat: 1 - seat }),
  score: (node, seat) => (node.left > 0 ? 0 : node.seat === seat ? -WIN : WIN),
};

describe('the search', () => {
  it.each([false, true])('finds the same best moves as plain minimax (keyed: %s)', (keyed) => {
    for (const seed of range(200)) {
      const space = { ...tangle(seed), ...(keyed && { key: (node: number) => node }) };
      const score = minimax(space, 0, 6);
      const best = space.moves(0).filter((next) => minimax(space, next, 5) === score);
      const verdict = analyse(space, 0, { depth: 6, nodes: Infinity });
      expect([new Set(verdict.moves), verdict.score + 0]).toEqual([new Set(best), score + 0]);
    }
  });

  it('finds a forced win, and visits far fewer nodes with a key', () => {
    const nodesToWin = (key: Pick<typeof nim, 'key'>) => {
      const play = vi.fn(nim.play);
      const verdict = analyse(
        { ...nim, ...key, play },
        { left: 22, seat: 0 },
        { depth: 30, nodes: Infinity },
      );
      expect(verdict).toEqual({ moves: [2], score: WIN });
      return play.mock.calls.length;
    };
    expect(nodesToWin({ key: ({ left, seat }) => left * 2 + seat })).toBeLessThan(
      nodesToWin({}) / 3,
    );
  });

  it('keeps to its budget', () => {
    const play = vi.fn(nim.play);
    analyse({ ...nim, play }, { left: 1000, seat: 0 }, { depth: 1000, nodes: 500 });
    expect(play.mock.calls.length).toBeGreaterThanOrEqual(500);
    expect(play.mock.calls.length).toBeLessThan(505);
  });

  it('looks one move ahead even with no budget', () => {
    expect(analyse(nim, { left: 3, seat: 0 }, { depth: 9, nodes: 0 }).moves).toEqual([3]);
  });

  it('draws among equally good moves', () => {
    const choose = (seed: number) =>
      bestMove(nim, { left: 50, seat: 0 }, { depth: 2, nodes: 99 }, seededRng(seed));
    expect(new Set(range(30).map(choose))).toEqual(new Set([1, 2, 3]));
  });
});
