import { itemAt } from '../../../base/lists.js';
import { memoize } from '../../../base/memoize.js';
import type { Seat, Viewer } from '../../engine/rules.js';
import { healthOf } from '../config/combat.js';
import type { RoomIndex, Terrain } from '../config/terrain.js';
import type { Contest } from './contest.js';
import type { Report } from './events.js';
import { ordersLeft } from './orders.js';
import {
  type Outlook,
  outlookOf,
  type Sighting,
  type Surroundings,
  surroundingsOf,
} from './outlook.js';
import type { Fighter, Mark, Order, RingOptions, RingState } from './state.js';

export interface OwnView extends Omit<Outlook, 'first'> {
  readonly fighter: Readonly<Fighter>;
  readonly order: Order | null;
  readonly ordersLeft: number;
  readonly othersHere: number;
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

function ownView(state: RingState, self: Readonly<Fighter>, around: Surroundings): OwnView {
  const { seat, room, target } = self;
  const order = state.orders[seat] ?? null;
  const { here, skills, engaged, legal } = outlookOf(
    state,
    self,
    order?.aim ?? target ?? seat,
    around,
  );
  const left = ordersLeft(state, seat);
  return {
    fighter: self,
    order,
    ordersLeft: left,
    skills,
    here,
    othersHere: itemAt(state.occupants, room).length - 1,
    engaged,
    legal: left > 0 && state.outcome === null ? legal : [],
  };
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
