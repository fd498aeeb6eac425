// The parts of a view that no order of another fighter changes, each worked out once a round.
import { itemAt } from '../../../base/lists.js';
import { memoize } from '../../../base/memoize.js';
import type { Seat } from '../../engine/rules.js';
import { canAid, hasEffect, needsRival, type Skill, type StatusKind } from '../config/classes.js';
import { healthOf } from '../config/combat.js';
import { distance, type Exit, type RoomIndex, waysTowards } from '../config/terrain.js';
import { isRival, roomsInSight } from './fighters.js';
import { foodLeft } from './meals.js';
import { isEngaged, isReady, roundsToRecover, whyNot } from './orders.js';
import type { Fighter, RingMove, Settled } from './state.js';

/** A crowd is summarised, so that a view costs the same however many fight. */
const MOST_HERE = 9;
const MOST_ALLIES_HERE = 4;
const MOST_NAMED_AFAR = 3;
const MOST_ROOMS_NAMED = 9;

/** What anybody in the room can tell of a fighter. */
export interface VisibleFighter extends Pick<
  Fighter,
  'seat' | 'classId' | 'level' | 'target' | 'casting'
> {
  readonly health: number;
  readonly isRival: boolean;
  readonly statuses: readonly StatusKind[];
  /** False while the interruption that they were seen to use is recovering. */
  readonly canInterrupt: boolean;
}

export interface Sighting {
  readonly room: RoomIndex;
  readonly count: number;
  /** The first few of them. */
  readonly seats: readonly Seat[];
  /** The first step towards them. */
  readonly way: Exit | null;
}

const interruptionsOf = memoize((skills: readonly Skill[]) =>
  skills.filter((skill) => hasEffect(skill, 'interrupt')),
);

function visibleFighter(
  state: Settled,
  self: Readonly<Fighter>,
  other: Readonly<Fighter>,
): VisibleFighter {
  const { seat, classId, level, target, casting } = other;
  return {
    seat,
    classId,
    level,
    target,
    casting,
    health: healthOf(other),
    isRival: isRival(state, self, other),
    statuses: other.statuses.map(({ kind }) => kind),
    canInterrupt: interruptionsOf(other.skills).some(
      ({ id }) => roundsToRecover(state, other, id) <= 1,
    ),
  };
}

/** The first few of a crowd, those of other teams first, so that allies never hide a rival. */
function foremost(
  state: Settled,
  seats: readonly Seat[],
  team: string | null,
  most: number,
): Seat[] {
  if (team === null) return seats.slice(0, most);
  const rivals = seats.filter((seat) => state.contest.teamOf[seat] !== team).slice(0, most);
  const allies = seats.filter((seat) => state.contest.teamOf[seat] === team);
  return [...rivals, ...allies.slice(0, MOST_ALLIES_HERE)].slice(0, most);
}

/** The nearest banner first. */
function sieges({ contest, terrain }: Settled, { room }: Readonly<Fighter>): RingMove[] {
  return contest.banners
    .toSorted(
      (one, other) => distance(terrain, room, one.room) - distance(terrain, room, other.room),
    )
    .map(({ team }) => ({ kind: 'raze', team }));
}

function sightingsFrom(
  state: Settled,
  from: RoomIndex | null,
  team: string | null,
  rooms: readonly RoomIndex[],
): Sighting[] {
  return rooms.flatMap((room) => {
    const seats = itemAt(state.occupants, room);
    if (room === from || seats.length === 0) return [];
    const way = from === null ? null : (waysTowards(state.terrain, from, room)[0] ?? null);
    return { room, count: seats.length, seats: foremost(state, seats, team, MOST_NAMED_AFAR), way };
  });
}

/** What all of one team see from one room. */
export interface Surroundings {
  readonly inSight: readonly RoomIndex[];
  readonly sightings: readonly Sighting[];
  /** The first few in the room itself. */
  readonly present: readonly Seat[];
}

const surroundingsByPlace = memoize<Settled['occupants'], Map<string, Surroundings>>(
  () => new Map(),
);

/** Worked out once a round, since no order changes them. `room` is null from off the map. */
export function surroundingsOf(
  state: Settled,
  room: RoomIndex | null,
  team: string | null,
): Surroundings {
  const known = surroundingsByPlace(state.occupants);
  const place = `${room} ${team ?? ''}`;
  let found = known.get(place);
  if (found) return found;
  const inSight = room === null ? state.terrain.standing : roomsInSight(state, room);
  const present = room === null ? [] : itemAt(state.occupants, room);
  found = {
    inSight,
    sightings: sightingsFrom(state, room, team, inSight),
    present: foremost(state, present, team, MOST_HERE + 1),
  };
  known.set(place, found);
  return found;
}

function skillStates(state: Settled, self: Readonly<Fighter>): Outlook['skills'] {
  return self.skills.map((skill) => ({
    skill,
    wait: roundsToRecover(state, self, skill.id),
    ready: isReady(state, self, skill),
  }));
}

/** What a fighter sees and may do in one round, with `first` listed before the rest of the room. */
export interface Outlook {
  readonly first: Seat;
  readonly skills: readonly { skill: Skill; wait: number; ready: boolean }[];
  /** Others in the room: one's target and attackers first. */
  readonly here: readonly VisibleFighter[];
  readonly engaged: boolean;
  readonly legal: readonly RingMove[];
}

function legalMoves(
  state: Settled,
  self: Readonly<Fighter>,
  { here, skills }: Pick<Outlook, 'here' | 'skills'>,
  seen: readonly Sighting[],
): RingMove[] {
  const near = here.filter((other) => other.isRival).map((other) => other.seat);
  const allies = here.filter((other) => !other.isRival).map((other) => other.seat);
  // Loops, as `flatMap` would be most of the cost of a view.
  const moves = near.map((target): RingMove => ({ kind: 'attack', target }));
  for (const { seats } of seen.slice(0, MOST_ROOMS_NAMED)) {
    for (const target of seats)
      if (isRival(state, self, itemAt(state.fighters, target)))
        moves.push({ kind: 'attack', target });
  }
  for (const { skill, ready } of skills) {
    if (!ready) continue;
    const targets = needsRival(skill) ? near : [null, ...(canAid(skill) ? allies : [])];
    for (const target of targets) moves.push({ kind: 'skill', skill: skill.id, target });
  }
  const steps: RingMove[] = [
    ...itemAt(state.terrain.exits, self.room).map(({ direction }): RingMove => ({
      kind: 'walk',
      direction,
    })),
    { kind: 'flee' },
    ...sieges(state, self),
    ...foodLeft(self).map(({ id }): RingMove => ({ kind: 'eat', food: id })),
  ];
  moves.push(...steps.filter((move) => whyNot(state, self, move) === null), { kind: 'wait' });
  return moves;
}

/** Each step but an order makes every fighter anew, so what is kept here is never out of date. */
const outlooks = new WeakMap<Readonly<Fighter>, Outlook>();

export function outlookOf(
  state: Settled,
  self: Readonly<Fighter>,
  first: Seat,
  { present, sightings }: Surroundings,
): Outlook {
  const known = outlooks.get(self);
  if (known?.first === first) return known;
  const attackers = itemAt(state.attackers, self.seat).slice(0, MOST_HERE);
  const here = [...new Set([first, ...attackers, ...present])]
    .map((other) => itemAt(state.fighters, other))
    .filter((other) => other !== self && other.room === self.room && other.presence === 'fighting')
    .slice(0, MOST_HERE)
    .map((other) => visibleFighter(state, self, other));
  const skills = skillStates(state, self);
  const legal = legalMoves(state, self, { here, skills }, sightings);
  const outlook = { first, here, skills, legal, engaged: isEngaged(state, self) };
  outlooks.set(self, outlook);
  return outlook;
}
