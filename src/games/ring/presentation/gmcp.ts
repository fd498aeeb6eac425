import type { JsonObject } from '../../../base/json.js';
import { itemAt } from '../../../base/lists.js';
import type { Company } from '../../engine/notation.js';
import type { Seat } from '../../engine/rules.js';
import { roomIds } from '../config/map.js';
import type { RingView } from '../rules/view.js';
import { contestGmcp } from './contest.js';
import { listedScores } from './crowd.js';
import { outfitGmcp } from './outfit.js';

export function toGmcp(view: RingView, { names }: Company): JsonObject {
  const { options, round, left, own } = view;
  const rooms = roomIds(options.map);
  const nameOf = (seat: Seat | null): string | null => (seat === null ? null : itemAt(names, seat));
  return {
    ring: options.ringId,
    round,
    left,
    ...contestGmcp(view, { names }),
    hurting: round >= view.hurtsFrom,
    you: own && {
      class: own.fighter.classId,
      level: own.fighter.level,
      pvs: own.fighter.pvs,
      maxPvs: own.fighter.maxPvs,
      pes: own.fighter.pes,
      maxPes: own.fighter.maxPes,
      room: rooms[own.fighter.room],
      exits: itemAt(view.exits, own.fighter.room).map(({ direction }) => direction),
      target: nameOf(own.fighter.target),
      casting: own.fighter.casting?.skill.id ?? null,
      statuses: own.fighter.statuses.map(({ kind }) => kind),
      ...outfitGmcp(own.fighter),
      ordered: own.order !== null,
      ordersLeft: own.ordersLeft,
      skills: own.skills.map(({ skill: { id, cost }, wait, ready }) => ({ id, cost, wait, ready })),
    },
    here: (own?.here ?? []).map(({ seat, classId, level, health, isRival, casting, statuses }) => ({
      name: nameOf(seat),
      class: classId,
      level,
      health,
      rival: isRival,
      team: view.contest.teamOf[seat] ?? null,
      statuses,
      casting: casting?.skill.id ?? null,
    })),
    seen: view.sightings.map(({ room, count, seats, way }) => ({
      room: rooms[room],
      count,
      names: seats.map(nameOf),
      way: way?.direction ?? null,
    })),
    marks: view.marks.map(({ kind, room, until, danger, heals = false }) => ({
      kind,
      danger,
      heals,
      rounds: until - round,
      room: room === null ? null : rooms[room],
    })),
    scores: listedScores(view).map(({ seat, classId, ...figures }) => ({
      name: nameOf(seat),
      class: classId,
      ...figures,
    })),
  };
}
