import { roundsIn } from '../config/combat.js';
import type { Fight } from '../rules/state.js';

/** If an event that falls every `interval` ms must be announced now, the round in which it falls. */
export function dueAfterWarning({ round, options }: Fight, interval: number): number | null {
  const { combat } = options;
  const period = roundsIn(interval, combat);
  const due = round + Math.min(roundsIn(combat.eventWarning, combat), period);
  return due % period === 0 ? due : null;
}
