import type { Direction } from '../../../base/directions.js';
import type { Food } from '../../engine/gear.js';
import type { Outcome, Seat, Wait } from '../../engine/rules.js';
import type { Classes, Skill, StatusKind, Weapon } from '../config/classes.js';
import type { Combat } from '../config/combat.js';
import type { RingMap } from '../config/map.js';
import type { RoomIndex, Terrain } from '../config/terrain.js';
import type { Contest } from './contest.js';
import type { Report } from './events.js';

export type ModifierValue = number | string | null;

export interface ChosenModifier {
  readonly effect: string;
  readonly value: ModifierValue;
}

export interface RingOptions {
  readonly combat: Combat;
  readonly classes: Classes;
  readonly ringId: string;
  readonly map: RingMap;
  readonly mode: string;
  /** Milliseconds until the ring starts to hurt. */
  readonly time: number;
  readonly teams: readonly string[];
  readonly modifiers: readonly ChosenModifier[];
}

export type RingMove =
  | { readonly kind: 'attack'; readonly target: Seat }
  | { readonly kind: 'skill'; readonly skill: string; readonly target: Seat | null }
  | { readonly kind: 'walk'; readonly direction: Direction }
  | { readonly kind: 'flee' }
  | { readonly kind: 'eat'; readonly food: string }
  /** Goes to a team's banner and strikes it until it falls. */
  | { readonly kind: 'raze'; readonly team: string }
  /** Takes back the order given. Automatic blows go on. */
  | { readonly kind: 'wait' };

export interface Order {
  readonly move: RingMove;
  /** The last rival named, which outlives a change to an order that names nobody. */
  readonly aim: Seat | null;
  /** Orders given this round, this one included. */
  readonly given: number;
}

export interface Status {
  readonly kind: StatusKind;
  /** A percentage or, for what hurts each round, pvs. */
  readonly power: number;
  /** The last round in which it acts. */
  readonly until: number;
  readonly source: Seat;
}

export interface Cast {
  readonly skill: Skill;
  readonly target: Seat | null;
}

/** What a clone's gear comes to. */
export interface Outfit {
  /** The percentage of each hit that its armour stops. */
  readonly protection: number;
  readonly food: readonly Food[];
  /** How many more times it may eat. */
  readonly meals: number;
}

/** A fighter as a round changes it. Its lists are replaced, never changed in place. */
export interface Fighter {
  readonly seat: Seat;
  readonly name: string;
  team: string | null;
  readonly classId: string;
  readonly level: number;
  readonly weapon: Weapon;
  readonly skills: readonly Skill[];
  readonly blow: number;
  readonly parry: number;
  readonly dodge: number;
  readonly maxPvs: number;
  readonly maxPes: number;
  readonly pesPerRound: number;
  /** `benched` is off the map but still in the match, as in a queue. */
  presence: 'fighting' | 'benched' | 'out';
  /** Rises with each batch of falls: those who fell together share it. */
  fellAt: number | null;
  room: RoomIndex;
  pvs: number;
  pes: number;
  target: Seat | null;
  casting: Cast | null;
  statuses: readonly Status[];
  /** Each skill that is recovering, with the last round in which it cannot be used. */
  cooldowns: readonly { readonly skill: string; readonly until: number }[];
  damage: number;
  kills: number;
  /** Bouts won in a row. */
  streak: number;
  /** The round in which a benched fighter returns. */
  backAt: number | null;
  /** The team whose banner they go for while they have no rival. */
  siege: string | null;
  /** Null in a fight without gear. */
  outfit: Outfit | null;
}

/** Something that hangs over a room, or over the whole ring. It reads as `ring.marks.<kind>`. */
export interface Mark {
  readonly kind: string;
  readonly room: RoomIndex | null;
  /** The round at whose end it goes. */
  readonly until: number;
  /** Whether the room is one to leave. */
  readonly danger: boolean;
  /** Those whom a danger follows until they change rooms. */
  readonly seats?: readonly Seat[];
  /** Whether the room is one for the wounded to seek. */
  readonly heals?: boolean;
}

/** What hooks may read, both between rounds and during one. */
export interface Fight {
  readonly options: RingOptions;
  /** The round being fought or, between rounds, the last one fought. */
  readonly round: number;
  readonly fighters: readonly Readonly<Fighter>[];
  readonly terrain: Terrain;
  readonly marks: readonly Mark[];
  readonly contest: Contest;
  /** The first round in which the ring hurts. */
  readonly hurtsFrom: number;
}

export interface RingState extends Fight {
  /** By seat. Kept apart from the fighters, so that no order can affect another. */
  readonly orders: readonly (Order | null)[];
  /** Those who may still give an order. Kept, so that an order costs the same however many fight. */
  readonly waiting: readonly Wait[];
  /** By room, who is fighting there. Each step that changes more than an order makes a new one. */
  readonly occupants: readonly (readonly Seat[])[];
  /** By seat, the rivals in the same room who have it as their target. */
  readonly attackers: readonly (readonly Seat[])[];
  /** By seat, the last round as it was told. */
  readonly reports: readonly (Report | null)[];
  readonly digest: Report | null;
  readonly batches: number;
  readonly out: readonly Seat[];
  readonly outcome: Outcome | null;
}

/** A fight as the last round left it, without the orders given since, which are secret. */
export type Settled = Omit<RingState, 'orders' | 'waiting'>;

/** Never none: a danger hangs over one room at a time, and never over the last. */
export function safeRooms({ terrain, marks }: Fight): RoomIndex[] {
  return terrain.standing.filter(
    (room) => !marks.some((mark) => mark.danger && mark.room === room),
  );
}
