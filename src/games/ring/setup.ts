// What the hall and the character sheet need of the ring, outside a fight.
import type { Refusal } from '../../base/refusal.js';
import type { Entrant } from '../engine/rules.js';
import { findMode } from './modes/catalogue.js';
import { findModifier } from './modifiers/catalogue.js';
import type { FightPlan } from './rules/hooks.js';
import type { ChosenModifier, RingOptions } from './rules/state.js';

export { type Classes, type FighterClass, classesSchema } from './config/classes.js';
export { type Combat, TOP_LEVEL, combatSchema } from './config/combat.js';
export { type RingMap, mapSchema } from './config/map.js';
export { MODES } from './modes/catalogue.js';
export { teamName } from './presentation/teams.js';
export { MODIFIERS, findModifier } from './modifiers/catalogue.js';
export { modifierName } from './modifiers/clashes.js';
export { className, classSummary } from './presentation/names.js';
export type { Modifier, ValueFormat } from './rules/hooks.js';
export type { ChosenModifier, ModifierValue, RingOptions } from './rules/state.js';

export function fightOptions(
  parts: Omit<RingOptions, 'teams'> & { readonly teams?: readonly string[] | undefined },
): RingOptions {
  const { combat, classes, ringId, map, mode, time, teams = [] } = parts;
  const modifiers = parts.modifiers.map(({ effect, value }) => ({ effect, value }));
  return { combat, classes, ringId, map, mode, time, teams, modifiers };
}

/** Each round takes `factor` times as long, and whatever lasts some rounds lasts as many. */
export function slowed(options: RingOptions, factor: number): RingOptions {
  const combat = { ...options.combat };
  for (const key of PACED) combat[key] *= factor;
  return { ...options, combat, time: options.time * factor };
}

const PACED = [
  'round',
  'grace',
  'eventWarning',
  'returnDelay',
  'fogTime',
  'springTime',
  'frenzyTime',
] as const;

export function hasTeams(mode: string): boolean {
  return findMode(mode)?.hasTeams ?? false;
}

export function usesGear(modifiers: readonly ChosenModifier[]): boolean {
  return modifiers.some(({ effect }) => findModifier(effect)?.usesGear);
}

/** Why the plan's map, mode and modifiers cannot go together. */
export function findClash(plan: FightPlan): Refusal | null {
  const unfit = findMode(plan.mode)?.clash?.(plan);
  if (unfit) return unfit;
  return (
    plan.modifiers.map(({ effect }) => findModifier(effect)?.clash?.(plan)).find(Boolean) ?? null
  );
}

/** Why these modifiers keep an entrant from signing up. */
export function findBar(modifiers: readonly ChosenModifier[], entrant: Entrant): Refusal | null {
  const bars = modifiers.map(({ effect, value }) => findModifier(effect)?.bars?.(entrant, value));
  return bars.find(Boolean) ?? null;
}
