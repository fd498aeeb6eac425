import { pick } from '../../engine/rng.js';
import { safeRooms } from '../rules/marks.js';
import { needsRooms } from './clashes.js';
import { EVERYWHERE, type SatyrEvent } from './events.js';

export const whirlwind: SatyrEvent = {
  id: 'remolino',
  clash: needsRooms,
  omen: ({ terrain }) => (terrain.standing.length > 1 ? EVERYWHERE : null),
  fall(round) {
    // Nobody is dropped under a meteorite with no time left to get out.
    const rooms = safeRooms(round);
    for (const fighter of round.fighting()) {
      const room = pick(round.rng, rooms);
      if (room !== fighter.room) round.move(fighter, room);
    }
  },
};
