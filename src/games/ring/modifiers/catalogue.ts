import type { Modifier } from '../rules/hooks.js';
import { equipment } from './equipment.js';
import { alone } from './events.js';
import { fixedPvs } from './fixed-pvs.js';
import { noMagic } from './no-magic.js';
import { onlyClasses } from './only-classes.js';
import { EVENTS, satyr } from './satyr.js';
import { topLevel } from './top-level.js';
import { vampirism } from './vampirism.js';

/** Hooks run in this order, whatever the order in which the organiser chose them. */
export const MODIFIERS: readonly Modifier[] = [
  topLevel,
  fixedPvs,
  onlyClasses,
  noMagic,
  vampirism,
  equipment,
  ...EVENTS.map(alone),
  satyr,
];

export function findModifier(effect: string): Modifier | undefined {
  return MODIFIERS.find(({ id }) => id === effect);
}
