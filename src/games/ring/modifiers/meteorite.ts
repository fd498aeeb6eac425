import { shuffled } from '../../engine/rng.js';
import { isConnected, withoutRoom } from '../config/terrain.js';
import { fliesBanner } from '../rules/contest.js';
import { needsRooms } from './clashes.js';
import type { SatyrEvent } from './events.js';

export const meteorite: SatyrEvent = {
  id: 'meteorito',
  clash: needsRooms,
  omen({ terrain, contest, rng }) {
    if (terrain.standing.length === 1) return null;
    const room = shuffled(rng, terrain.standing).find(
      (candidate) =>
        !fliesBanner(contest, candidate) && isConnected(withoutRoom(terrain, candidate)),
    );
    return room === undefined ? null : { room, danger: true };
  },
  fall(round, { kind, room }) {
    if (room === null) return;
    round.terrain = withoutRoom(round.terrain, room);
    for (const fighter of round.fighting()) if (fighter.room === room) round.fell(fighter, kind);
  },
};
