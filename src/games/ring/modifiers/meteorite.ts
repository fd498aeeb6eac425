import { refuse } from '../../../base/refusal.js';
import { shuffled } from '../../engine/rng.js';
import { type RoomIndex, isConnected, withoutRoom } from '../config/terrain.js';
import type { Modifier } from '../rules/hooks.js';
import type { Round } from '../rules/round.js';
import { dueAfterWarning } from './schedule.js';
import { intervalValue } from './values.js';

const ID = 'meteorito';

function strike(round: Round, room: RoomIndex): void {
  round.terrain = withoutRoom(round.terrain, room);
  round.notices.push({ key: 'meteorite-strikes', room });
  for (const fighter of round.fighting()) if (fighter.room === room) round.fell(fighter, ID);
}

function warn(round: Round, until: number): void {
  const { terrain } = round;
  if (terrain.standing.length === 1) return;
  const room = shuffled(round.rng, terrain.standing).find((candidate) =>
    isConnected(withoutRoom(terrain, candidate)),
  );
  if (room === undefined) return;
  round.marks = [...round.marks, { kind: ID, room, until, danger: true }];
  const ms = (until - round.round) * round.options.combat.round;
  round.notices.push({ key: 'meteorite-warning', room, ms });
}

export const meteorite: Modifier = {
  id: ID,
  value: intervalValue,
  clash: ({ map }) =>
    Object.keys(map.rooms).length > 1 ? null : refuse('conflict', 'ring.clashes.one-room'),
  hooks: (interval) => ({
    afterRound(round) {
      for (const { kind, room, until } of round.marks) {
        if (kind === ID && room !== null && until === round.round) strike(round, room);
      }
      const due = dueAfterWarning(round, Number(interval));
      if (due !== null) warn(round, due);
    },
  }),
};
