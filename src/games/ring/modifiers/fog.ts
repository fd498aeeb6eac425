import { EVERYWHERE, type SatyrEvent, inForce, linger } from './events.js';

const ID = 'niebla';

export const fog: SatyrEvent = {
  id: ID,
  omen: () => EVERYWHERE,
  fall: (round, warning) => linger(round, warning, round.options.combat.fogTime),
  hooks: {
    sight: (rooms, fight) => (inForce(fight, ID) ? 0 : rooms),
    missChance: (percent, fight) =>
      inForce(fight, ID) ? percent + fight.options.combat.fogMiss : percent,
  },
};
