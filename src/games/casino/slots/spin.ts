// A machine's spin as a game of no moves, so that it has a record, a replay and a check.

import { z } from 'zod';
import { fraction } from '../../../base/fraction.js';
import { itemAt, range } from '../../../base/lists.js';
import { refuse } from '../../../base/refusal.js';
import { section, wholeNumber } from '../../../base/schema.js';
import { msg, type Text } from '../../../base/text/message.js';
import type { Game } from '../../engine/game.js';
import type { Outcome } from '../../engine/rules.js';
import { toAll } from '../../engine/step.js';
import { paying } from '../casino-game.js';
import { drawGrid, type Grid, isJackpot, rowOf, SIDE, winningLines } from './grid.js';

const options = section({
  machine: z.string(),
  cost: wholeNumber(1),
  lineReturn: wholeNumber(0),
  symbols: z.array(section({ item: z.string(), weight: wholeNumber(1) })).min(1),
});
export type SpinOptions = z.output<typeof options>;

export interface SpinState {
  readonly options: SpinOptions;
  readonly grid: Grid;
}

/** The multiplier is what the lines return. The pot, which is no matter of chance, is left out. */
export function spinOutcome({ options: { cost, lineReturn }, grid }: SpinState): Outcome {
  const { length } = winningLines(grid);
  const reason = isJackpot(grid) ? 'jackpot' : length > 0 ? 'lines' : 'no-line';
  return paying(fraction(length * lineReturn, cost), reason);
}

function itemRows({ options: { symbols }, grid }: SpinState): string[][] {
  return range(SIDE).map((row) =>
    rowOf(row).map((cell) => itemAt(symbols, itemAt(grid, cell)).item),
  );
}

function namedRows(spin: SpinState): Text[][] {
  const name = (item: string): Text => ({
    key: `items.names.${item}`,
    otherwise: 'common.value',
    params: { count: 1, value: item },
  });
  return itemRows(spin).map((row) => row.map(name));
}

function describe(spin: SpinState): Text {
  const [top = [], middle = [], bottom = []] = namedRows(spin);
  return msg('slots.case.spoken', { top, middle, bottom });
}

export const slotSpin: Game<SpinOptions, SpinState, never, SpinState, 'spun', object> = {
  id: 'slots',
  version: 1,
  family: 'casino',
  options,
  look: section({}),
  seats: () => [1],
  bounds: () => ({ inputs: 0, ms: 0 }),
  rules: {
    start(chosen, _entrants, rng) {
      const weights = chosen.symbols.map(({ weight }) => weight);
      return { state: { options: chosen, grid: drawGrid(rng, weights) }, events: [toAll('spun')] };
    },
    apply: () => refuse('wrong-state', 'match.already-over'),
    waiting: () => [],
    wakeAt: () => null,
    view: (state) => state,
    legal: () => [],
    auto() {
      throw new Error('A spin has no moves');
    },
    out: () => [],
    outcome: spinOutcome,
  },
  notation: { parse: () => null, print: String },
  presentation: {
    // Items' names are too long for a grid on every screen, so a replay tells the rows.
    draw: () => [],
    describe,
    narrate: (_events, view) => describe(view),
    redraws: () => false,
    answers: () => ({}),
    guide: () => ({ howToPlay: [], howToWin: [] }),
    toGmcp: (view) => ({ rows: itemRows(view) }),
  },
  bot: { choose: () => null },
};
