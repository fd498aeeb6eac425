import type { Bot } from '../../engine/game.js';
import { pick } from '../../engine/rng.js';
import type { BotLevel } from '../../engine/rules.js';
import { analyse, type Effort, WIN } from '../../engine/search.js';
import { columnOf, linesOf, type Square } from '../../kit/grid.js';
import { type LineNode, lineSpace, rootOf } from '../../kit/in-line-search.js';
import { CENTRE_FIRST } from './bitboard.js';
import { type Column, GRID, landing, type View, WINNING_LENGTH } from './rules.js';
import { strongMove } from './strong-move.js';

const EFFORT: Readonly<Record<Exclude<BotLevel, 'dificil'>, Effort>> = {
  /** Takes a win that is in front of it, and otherwise plays anywhere. */
  facil: { depth: 1, nodes: 10 },
  /** Blocks, and builds lines of its own. */
  normal: { depth: 2, nodes: 100 },
};

/** What four squares in line are worth, by how many discs of one seat alone they hold. */
const WORTH = [0, 1, 5, 24];

function landings({ cells }: LineNode): Square[] {
  const squares: Square[] = [];
  for (const column of CENTRE_FIRST) {
    const square = landing(cells, column);
    if (square !== null) squares.push(square);
  }
  return squares;
}

const space = lineSpace(GRID, linesOf(GRID, WINNING_LENGTH), WORTH, landings);

export const bot: Bot<Column, View> = {
  searches: true,
  choose({ board }, level, rng, share) {
    if (level === 'dificil') return strongMove(board, rng, share);
    const root = rootOf(board);
    const { moves, score } = analyse(space, root, EFFORT[level]);
    const playsAnywhere = level === 'facil' && score < WIN;
    return columnOf(GRID, pick(rng, playsAnywhere ? landings(root) : moves));
  },
};
