import { PERCENT } from '../config/combat.js';
import type { Modifier } from '../rules/hooks.js';
import { needsPvs } from './clashes.js';
import { noValue } from './values.js';

const ID = 'vampirismo';

export const vampirism: Modifier = {
  id: ID,
  value: noValue,
  clash: (plan) => needsPvs(plan, ID),
  hooks: () => ({
    afterHit(round, { attacker, amount }) {
      round.heal(attacker, Math.round((amount * round.options.combat.vampireShare) / PERCENT));
    },
  }),
};
