import { itemAt } from '../../../base/lists.js';
import { memoize } from '../../../base/memoize.js';
import type { Seat, Viewer } from '../../engine/rules.js';
import { canAid, hasEffect, needsRival, type Skill, type StatusKind } from '../config/classes.js';
import { healthOf } from '../config/combat.js';
import {
  distance,
  type Exit,
  type RoomIndex,
  type Terrain,
  waysTowards,
} from '../config/terrain.js';
import type { Contest } from './contest.js';
import type { Report } from './events.js';
import { isRival, roomsInSight } from './fighters.js';
import { foodLeft } from './meals.js';
import { isEngaged, isReady, ordersLeft, roundsToRecover, whyNot } from './orders.js';
import type { Fighter, Mark, Order, RingMove, RingOptions, RingState } from './state.js';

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

export interface OwnView {
  readonly fighter: Readonly<Fighter>;
  readonly order: Order | null;
  readonly ordersLeft: number;
  readonly skills: readonly { skill: Skill; wait: number; ready: boolean }[];
  /** Others in the room: one's target and attackers first. */
  readonly here: readonly VisibleFighter[];
  readonly othersHere: number;
  readonly engaged: boolean;
  readonly legal: readonly RingMove[];
}

export type Score = Pick<
  Fighter,
  'seat' | 'classId' | 'level' | 'kills' | 'damage' | 'team' | 'streak'
> & {
  readonly health: number;
  readonly place: number | null;
};

export interface RingView extends Terrain {
  readonly options: RingOptions;
  readonly round: number;
  readonly hurtsFrom: number;
  /** The viewer's own, even once they are out. */
  readonly seat: Seat | null;
  /** How many have fought, and how many of them are still in. */
  readonly seats: number;
  readonly left: number;
  readonly contest: Contest;
  /** The viewer's own. */
  readonly team: string | null;
  /** The viewer, while they wait off the map. */
  readonly benched: Readonly<Fighter> | null;
  readonly marks: readonly Mark[];
  readonly inSight: readonly RoomIndex[];
  /** Other rooms with somebody in them, the nearest first. */
  readonly sightings: readonly Sighting[];
  readonly last: Report | null;
  /** Null for whoever is not fighting. */
  readonly own: OwnView | null;
  /** Everybody's figures by seat, for watchers and those who are out. */
  readonly scores: readonly Score[];
}

const interruptionsOf = memoize((skills: readonly Skill[]) =>
  skills.filter((skill) => hasEffect(skill, 'interrupt')),
);

function visibleFighter(
  state: RingState,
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
  state: RingState,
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
function sieges({ contest, terrain }: RingState, { room }: Readonly<Fighter>): RingMove[] {
  return contest.banners
    .toSorted(
      (one, other) => distance(terrain, room, one.room) - distance(terrain, room, other.room),
    )
    .map(({ team }) => ({ kind: 'raze', team }));
}

function sightingsFrom(
  state: RingState,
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
interface Surroundings {
  readonly inSight: readonly RoomIndex[];
  readonly sightings: readonly Sighting[];
  /** The first few in the room itself. */
  readonly present: readonly Seat[];
}

const surroundingsByPlace = memoize<RingState['occupants'], Map<string, Surroundings>>(
  () => new Map(),
);

/** Worked out once a round, since no order changes them. `room` is null from off the map. */
function surroundingsOf(
  state: RingState,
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

function skillStates(state: RingState, self: Readonly<Fighter>): OwnView['skills'] {
  return self.skills.map((skill) => ({
    skill,
    wait: roundsToRecover(state, self, skill.id),
    ready: isReady(state, self, skill),
  }));
}

function legalMoves(
  state: RingState,
  { fighter: self, here, skills }: OwnView,
  seen: readonly Sighting[],
): RingMove[] {
  const near = here.filter((other) => other.isRival).map((other) => other.seat);
  const allies = here.filter((other) => !other.isRival).map((other) => other.seat);
  const afar = seen
    .slice(0, MOST_ROOMS_NAMED)
    .flatMap(({ seats }) => seats)
    .filter((other) => isRival(state, self, itemAt(state.fighters, other)));
  const uses = skills.flatMap(({ skill, ready }): RingMove[] => {
    const targets = needsRival(skill) ? near : [null, ...(canAid(skill) ? allies : [])];
    return ready ? targets.map((aim) => ({ kind: 'skill', skill: skill.id, target: aim })) : [];
  });
  const steps: RingMove[] = [
    ...itemAt(state.terrain.exits, self.room).map(({ direction }): RingMove => ({
      kind: 'walk',
      direction,
    })),
    { kind: 'flee' },
    ...sieges(state, self),
    ...foodLeft(self).map(({ id }): RingMove => ({ kind: 'eat', food: id })),
  ];
  return [
    ...[...near, ...afar].map((other): RingMove => ({ kind: 'attack', target: other })),
    ...uses,
    ...steps.filter((move) => whyNot(state, self, move) === null),
    { kind: 'wait' },
  ];
}

function ownView(
  state: RingState,
  self: Readonly<Fighter>,
  { present, sightings }: Surroundings,
): OwnView {
  const { seat, room, target } = self;
  const order = state.orders[seat] ?? null;
  const first = [
    order?.aim ?? target ?? seat,
    ...itemAt(state.attackers, seat).slice(0, MOST_HERE),
  ];
  const here = [...new Set([...first, ...present])]
    .map((other) => itemAt(state.fighters, other))
    .filter((other) => other !== self && other.room === room && other.presence === 'fighting')
    .slice(0, MOST_HERE)
    .map((other) => visibleFighter(state, self, other));
  const left = ordersLeft(state, seat);
  let skills: OwnView['skills'] | undefined;
  let legal: OwnView['legal'] | undefined;
  // Telling a round needs neither list, and they are most of a view's cost.
  const own: OwnView = {
    fighter: self,
    order,
    ordersLeft: left,
    get skills() {
      return (skills ??= skillStates(state, self));
    },
    here,
    othersHere: itemAt(state.occupants, room).length - 1,
    engaged: isEngaged(state, self),
    get legal() {
      return (legal ??=
        left > 0 && state.outcome === null ? legalMoves(state, own, sightings) : []);
    },
  };
  return own;
}

/** As rankings count them: those who tie share a place, as in 1, 1, 3, and a team takes one. */
function placesOf({ fighters, outcome }: RingState): Map<Seat, number> {
  const places = new Map<Seat, number>();
  const ahead = new Set<string>();
  for (const tied of outcome?.places ?? []) {
    const place = ahead.size + 1;
    for (const seat of tied) {
      const { team, name } = itemAt(fighters, seat);
      places.set(seat, place);
      ahead.add(team ?? name);
    }
  }
  return places;
}

/** Shared by all who fall in one round. */
const scoresOf = memoize((state: RingState): Score[] => {
  const places = placesOf(state);
  return state.fighters.map((fighter) => {
    const { seat, classId, level, kills, damage, team, streak } = fighter;
    const place = places.get(seat) ?? null;
    return { seat, classId, level, kills, damage, team, streak, health: healthOf(fighter), place };
  });
});

export function viewOf(state: RingState, viewer: Viewer): RingView {
  const { options, round, hurtsFrom, marks, fighters, terrain } = state;
  const seated = viewer === 'watcher' ? undefined : fighters[viewer];
  const self = seated?.presence === 'fighting' ? seated : null;
  const benched = seated?.presence === 'benched' && !state.outcome ? seated : null;
  const team = seated?.team ?? null;
  const around = surroundingsOf(state, self ? self.room : null, team);
  return {
    options,
    round,
    hurtsFrom,
    marks,
    inSight: around.inSight,
    sightings: around.sightings,
    team,
    benched,
    contest: state.contest,
    seat: seated?.seat ?? null,
    seats: fighters.length,
    left: fighters.length - state.out.length,
    standing: terrain.standing,
    exits: terrain.exits,
    steps: terrain.steps,
    last: (seated && state.reports[seated.seat]) ?? state.digest,
    own: self && ownView(state, self, around),
    scores: self || benched ? [] : scoresOf(state),
  };
}
