import type { Modifier } from '../rules/hooks.js';
import { fixedPvs } from './fixed-pvs.js';
import { meteorite } from './meteorite.js';
import { topLevel } from './top-level.js';

/** Hooks run in this order, whatever the order in which the organiser chose them. */
export const MODIFIERS: readonly Modifier[] = [topLevel, fixedPvs, meteorite];

export function findModifier(effect: string): Modifier | undefined {
  return MODIFIERS.find(({ id }) => id === effect);
}
