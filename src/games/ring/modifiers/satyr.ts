import { refuse } from '../../../base/refusal.js';
import type { Modifier } from '../rules/hooks.js';
import { modifierName } from './clashes.js';
import { type SatyrEvent, recurring } from './events.js';
import { fog } from './fog.js';
import { frenzy } from './frenzy.js';
import { meteorite } from './meteorite.js';
import { spring } from './spring.js';
import { storm } from './storm.js';
import { whirlwind } from './whirlwind.js';

/** When several fall together, those that reward a step come before the one that undoes it. */
export const EVENTS: readonly SatyrEvent[] = [meteorite, fog, spring, storm, whirlwind, frenzy];

export const satyr: Modifier = {
  ...recurring('satyr', EVENTS),
  clash({ modifiers }) {
    const twice = EVENTS.find(({ id }) => modifiers.some(({ effect }) => effect === id));
    if (!twice) return null;
    return refuse('conflict', 'ring.clashes.in-satyr', { name: modifierName(twice.id) });
  },
};
