import { PERCENT } from '../config/combat.js';
import { needsRooms } from './clashes.js';
import type { SatyrEvent } from './events.js';

const ID = 'tormenta';

/** One step at any time after the warning is enough, so it asks for no timing. */
export const storm: SatyrEvent = {
  id: ID,
  clash: needsRooms,
  omen(round) {
    if (round.terrain.standing.length === 1) return null;
    return { room: null, danger: true, seats: round.fighting().map(({ seat }) => seat) };
  },
  everyRound(round) {
    round.marks = round.marks.map((mark) =>
      mark.kind === ID && mark.seats
        ? { ...mark, seats: mark.seats.filter((seat) => !round.moved.has(seat)) }
        : mark,
    );
  },
  fall(round, { seats = [] }) {
    const share = round.options.combat.stormDamage / PERCENT;
    for (const fighter of seats.map((seat) => round.fighter(seat))) {
      if (fighter.presence !== 'fighting') continue;
      round.harm(fighter, Math.ceil(fighter.maxPvs * share), ID);
    }
  },
};
