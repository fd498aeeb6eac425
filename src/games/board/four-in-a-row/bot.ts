import type { Bot } from '../../engine/game.js';
import { pick } from '../../engine/rng.js';
import type { BotLevel } from '../../engine/rules.js';
import { type Effort, WIN, analyse } from '../../engine/search.js';
import { type Square, columnOf, linesOf } from '../../kit/grid.js';
import { type LineNode, lineSpace, rootOf } from '../../kit/in-line-search.js';
import { COLUMNS, type Column, GRID, type View, WINNING_LENGTH, landing } from './rules.js';

const EFFORT: Readonly<Record<BotLevel, Effort>> = {
  /** Takes a win that is in front of it, and otherwise plays anywhere. */
  facil: { depth: 1, nodes: 10 },
  /** Blocks, and builds lines of its own. */
  normal: { depth: 2, nodes: 100 },
  /** Sets traps and sees them coming. */
  dificil: { depth: 12, nodes: 10_000 },
};

/** What four squares in line are worth, by how many discs of one seat alone they hold. */
const WORTH = [0, 1, 5, 24];

const CENTRE = (GRID.columns - 1) / 2;
const CENTRE_FIRST = COLUMNS.toSorted(
  (one, other) => Math.abs(one - CENTRE) - Math.abs(other - CENTRE),
);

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
  choose({ board }, level, rng) {
    const root = rootOf(board);
    const { moves, score } = analyse(space, root, EFFORT[level]);
    const playsAnywhere = level === 'facil' && score < WIN;
    return columnOf(GRID, pick(rng, playsAnywhere ? landings(root) : moves));
  },
};
