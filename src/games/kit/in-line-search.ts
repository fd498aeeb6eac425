// How bots judge a game that is won by lining up discs: by the stretches still open to each seat.
import { itemAt } from '../../base/lists.js';
import type { Seat } from '../engine/rules.js';
import { type SearchSpace, WIN } from '../engine/search.js';
import type { Cells, DiscBoard } from './discs.js';
import { rivalOf } from './duel.js';
import { type Grid, type Square, squaresOf } from './grid.js';

/** As many squares in line as it takes to win. */
export type Stretch = readonly Square[];

export interface LineNode {
  readonly cells: Cells;
  readonly toMove: Seat;
  /** What the seat to move has gained since the search began, or `-WIN` once it has lost. */
  readonly lead: number;
}

export function rootOf({ cells, toMove }: DiscBoard): LineNode {
  return { cells, toMove, lead: 0 };
}

/** The discs in a stretch: positive if the mover's, negative if the rival's, null if mixed. */
export function claimOn({ cells, toMove }: LineNode, stretch: Stretch): number | null {
  let own = 0;
  let theirs = 0;
  for (const square of stretch) {
    const owner = cells[square];
    if (owner === toMove) own++;
    else if (owner !== null) theirs++;
  }
  return own > 0 && theirs > 0 ? null : own - theirs;
}

/**
 * Only `stretches` are looked at. `worth` is what an open one counts for with no discs, with one,
 * and so on up to one short of a win. `candidates` gives the squares to try, the best first.
 */
export function lineSpace(
  grid: Grid,
  stretches: readonly Stretch[],
  worth: readonly number[],
  candidates: (node: LineNode) => readonly Square[],
): SearchSpace<LineNode, Square> {
  const through = squaresOf(grid).map((): Stretch[] => []);
  for (const stretch of stretches) {
    for (const square of stretch) itemAt(through, square).push(stretch);
  }

  const leadAfter = (node: LineNode, square: Square): number => {
    let { lead } = node;
    for (const stretch of itemAt(through, square)) {
      const claim = claimOn(node, stretch);
      if (claim === null) continue;
      if (claim === worth.length - 1) return WIN;
      lead += claim < 0 ? itemAt(worth, -claim) : itemAt(worth, claim + 1) - itemAt(worth, claim);
    }
    return lead;
  };

  return {
    toMove: (node) => node.toMove,
    moves: (node) => (node.lead === -WIN ? [] : candidates(node)),
    play(node, square) {
      // Several times faster than `with`.
      const cells = node.cells.slice();
      cells[square] = node.toMove;
      return { cells, toMove: rivalOf(node.toMove), lead: -leadAfter(node, square) };
    },
    score: (node, seat) => (seat === node.toMove ? node.lead : -node.lead),
  };
}
