import { sum } from '../../../base/lists.js';
import type { Gear } from '../../engine/gear.js';
import { PERCENT } from '../config/combat.js';
import type { Modifier } from '../rules/hooks.js';
import { needsPvs } from './clashes.js';
import { noValue } from './values.js';

const ID = 'equipo';

function protectionOf(armour: Gear['armour']): number {
  const best = new Map<string, number>();
  for (const { slot, protects } of armour) best.set(slot, Math.max(protects, best.get(slot) ?? 0));
  return sum([...best.values()]);
}

export const equipment: Modifier = {
  id: ID,
  value: noValue,
  usesGear: true,
  clash: (plan) => needsPvs(plan, ID),
  hooks: () => ({
    outfit: ({ food, armour }, { mostProtection, mostMeals }) => ({
      protection: Math.min(mostProtection, protectionOf(armour)),
      food: food.toSorted((one, other) => other.heals - one.heals),
      meals: mostMeals,
    }),
    damageTaken: (amount, { outfit }) => amount * (1 - (outfit?.protection ?? 0) / PERCENT),
  }),
};
