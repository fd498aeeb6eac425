import { PERCENT } from '../config/combat.js';
import { needsPvs } from './clashes.js';
import { EVERYWHERE, type SatyrEvent, inForce, linger } from './events.js';

const ID = 'frenesi';

export const frenzy: SatyrEvent = {
  id: ID,
  clash: needsPvs,
  omen: () => EVERYWHERE,
  fall: (round, warning) => linger(round, warning, round.options.combat.frenzyTime),
  hooks: {
    damage: (amount, fight) =>
      inForce(fight, ID) ? (amount * fight.options.combat.frenzyPower) / PERCENT : amount,
  },
};
