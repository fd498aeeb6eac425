import { findMode } from '../modes/catalogue.js';
import { MODIFIERS } from '../modifiers/catalogue.js';
import type { Hooks, Mode } from './hooks.js';
import type { Fight, RingOptions } from './state.js';

export function modeOf({ mode }: RingOptions): Mode {
  const found = findMode(mode);
  if (!found) throw new RangeError(`There is no mode "${mode}"`);
  return found;
}

/** The mode's hooks, then those of the modifiers in force. */
export function hooksOf(options: RingOptions): Hooks[] {
  const units = [modeOf(options).hooks ?? {}];
  for (const modifier of MODIFIERS) {
    for (const { effect, value } of options.modifiers) {
      if (effect === modifier.id) units.push(modifier.hooks(value));
    }
  }
  return units;
}

/** A number after every unit has had its say. */
export function adjusted(
  fight: Fight,
  hook: 'sight' | 'missChance' | 'damage',
  usual: number,
): number {
  return hooksOf(fight.options).reduce(
    (value, hooks) => hooks[hook]?.(value, fight) ?? value,
    usual,
  );
}
