import type { Bot } from '../../engine/game.js';
import { pick } from '../../engine/rng.js';
import type { BotLevel } from '../../engine/rules.js';
import { analyse, type Effort, WIN } from '../../engine/search.js';
import { columnOf } from '../../kit/grid.js';
import { rootOf } from '../../kit/in-line-search.js';
import { landings, space } from './open-lines.js';
import { type Column, GRID, type View } from './rules.js';
import { strongMove } from './strong-move.js';

const EFFORT: Readonly<Record<Exclude<BotLevel, 'dificil'>, Effort>> = {
  /** Takes a win that is in front of it, and otherwise plays anywhere. */
  facil: { depth: 1, nodes: 10 },
  /** Blocks, and builds lines of its own. */
  normal: { depth: 2, nodes: 100 },
};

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
