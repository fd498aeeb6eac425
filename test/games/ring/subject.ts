import { shippedFight, shippedRingModule } from '../../../scripts/balance/shipped.js';
import { itemAt } from '../../../src/base/lists.js';
import { ringGame } from '../../../src/games/ring/game.js';
import type { RingOptions, RingState } from '../../../src/games/ring/rules/state.js';
import type { RingView } from '../../../src/games/ring/rules/view.js';
import { usesGear } from '../../../src/games/ring/setup.js';
import { nameOf } from '../../support/games/table.js';
import type { Subject } from '../conformance/subject.js';
import { GEAR } from './bout.js';
import { rotatingCover } from './combinations.js';

export const subject: Subject<RingOptions, RingState, RingView> = {
  game: ringGame,
  module: { ...shippedRingModule(), options: { ...shippedFight('arena'), time: 30_000 } },
  variants: rotatingCover(),
  seatCounts: ({ teams }) => (teams.length > 0 ? [3] : [2, 6]),
  entrant(seat, { classes, modifiers }) {
    const ids = Object.keys(classes);
    const fighter = { class: itemAt(ids, seat % ids.length), level: 1 };
    return { name: nameOf(seat), fighter, ...(usesGear(modifiers) && { gear: GEAR }) };
  },
  disguise: (state, viewer) => ({
    ...state,
    orders: state.orders.map((order, seat) =>
      seat === viewer ? order : { move: { kind: 'flee' }, aim: null, given: 1 },
    ),
  }),
  // The board is the map; the fight itself is told in sentences.
  depicted: ({ own, standing, sightings }) => ({
    room: own?.fighter.room,
    standing,
    seen: sightings.map(({ room, count }) => [room, count]),
  }),
};
