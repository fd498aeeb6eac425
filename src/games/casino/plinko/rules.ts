import { z } from 'zod';
import { itemAt, range } from '../../../base/lists.js';
import { duration, positiveDuration, section } from '../../../base/schema.js';
import { pick } from '../../engine/rng.js';
import { betFields } from '../kit/odds.js';
import { type Prize, decimalMultiplier, neverOverpaying } from '../kit/prizes.js';
import type { Draw, RevealView } from '../kit/reveal.js';

export const ROWS = 12;
export const ROWS_A_BEAT = 3;
export const RISKS = ['bajo', 'medio', 'alto'] as const;
const BOUNCES = ['left', 'right'] as const;
/** The two halves mirror each other, so prizes are listed from an edge to the centre. */
const TIERS = ROWS / 2 + 1;

export const risk = z.enum(RISKS);
export type Risk = z.output<typeof risk>;
/** The way that the ball goes at each row, from the top. */
export type Path = readonly (typeof BOUNCES)[number][];

/** Slots count from 0 at the left. After part of a path, it is the peg that the ball hits next. */
export function slotOf(path: Path): number {
  return path.filter((bounce) => bounce === 'right').length;
}

/** How far a slot is from the nearest edge. */
export function tierOf(slot: number): number {
  return Math.min(slot, ROWS - slot);
}

function pathsTo(slot: number): number {
  return range(slot).reduce((ways, step) => (ways * (ROWS - step)) / (step + 1), 1);
}

function prizesOf(table: readonly number[]): Prize[] {
  return table.map((pays, tier) => ({ pays, weight: pathsTo(tier) * (tier === ROWS / 2 ? 1 : 2) }));
}

const table = neverOverpaying(
  z.array(decimalMultiplier).length(TIERS, {
    error: `expected ${TIERS} multipliers, from an edge to the centre`,
    abort: true,
  }),
  prizesOf,
);
const pace = { turnTime: positiveDuration, suspense: duration };

export const odds = section({
  ...pace,
  risks: section({ bajo: table, medio: table, alto: table }),
});
export const options = section({ ...pace, stake: betFields.stake, risk, table });

export type Odds = z.output<typeof odds>;
export type Options = z.output<typeof options>;
export type View = RevealView<Options, Path>;

export const drop: Draw<Options, Path> = {
  beats: ROWS / ROWS_A_BEAT,
  trigger: {
    words: ['soltar', 'suelta', 'soltar bola', 'soltar la bola', 'drop'],
    turnTime: ({ turnTime }) => turnTime,
  },
  draw: (_options, rng) => range(ROWS).map(() => pick(rng, BOUNCES)),
  glimpse: (path, beats) => path.slice(0, beats * ROWS_A_BEAT),
  pays: (chosen, path) => itemAt(chosen.table, tierOf(slotOf(path))),
  prizes: (chosen) => prizesOf(chosen.table),
};
