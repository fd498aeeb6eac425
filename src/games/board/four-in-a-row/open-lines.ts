// A board judged by the lines still open to each seat.
import { linesOf, type Square } from '../../kit/grid.js';
import { type LineNode, lineSpace } from '../../kit/in-line-search.js';
import { CENTRE_FIRST } from './bitboard.js';
import { GRID, landing, WINNING_LENGTH } from './rules.js';

/** What four squares in line are worth, by how many discs of one seat alone they hold. */
const WORTH = [0, 1, 5, 24];

export function landings({ cells }: LineNode): Square[] {
  const squares: Square[] = [];
  for (const column of CENTRE_FIRST) {
    const square = landing(cells, column);
    if (square !== null) squares.push(square);
  }
  return squares;
}

export const space = lineSpace(GRID, linesOf(GRID, WINNING_LENGTH), WORTH, landings);
