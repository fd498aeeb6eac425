import { pick } from '../../engine/rng.js';
import { PERCENT } from '../config/combat.js';
import { safeRooms } from '../rules/marks.js';
import { needsPvs } from './clashes.js';
import { type SatyrEvent, inForce, linger } from './events.js';

const ID = 'manantial';

export const spring: SatyrEvent = {
  id: ID,
  clash: needsPvs,
  omen: (round) => ({ room: pick(round.rng, safeRooms(round)), danger: false, heals: true }),
  fall: (round, warning) => linger(round, warning, round.options.combat.springTime),
  everyRound(round) {
    const room = inForce(round, ID)?.room;
    const share = round.options.combat.springHeal / PERCENT;
    for (const fighter of round.fighting()) {
      // It raises nobody whom the ring has just finished, or a fight could go on for ever.
      if (fighter.room !== room || fighter.pvs <= 0) continue;
      round.heal(fighter, Math.ceil(fighter.maxPvs * share));
    }
  },
};
