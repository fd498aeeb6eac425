import { towards } from '../../../base/directions.js';
import { itemAt } from '../../../base/lists.js';
import { type Refusal, refuse } from '../../../base/refusal.js';
import type { Seat } from '../../engine/rules.js';
import { type Step, toSeats } from '../../engine/step.js';
import { canAid, needsRival, type Skill } from '../config/classes.js';
import { skillWord } from '../presentation/names.js';
import { hooksOf } from './active-hooks.js';
import { standingBanner } from './contest.js';
import type { RingEvent } from './events.js';
import { canSee, hasStatus, isRival } from './fighters.js';
import { whyNotEat } from './meals.js';
import type { Fighter, RingMove, RingState, Settled } from './state.js';

type Self = Readonly<Fighter>;

export function ordersLeft(state: Pick<RingState, 'options' | 'orders'>, seat: Seat): number {
  return state.options.combat.orderChanges + 1 - (state.orders[seat]?.given ?? 0);
}

export function roundsToRecover({ round }: Settled, self: Self, id: string): number {
  return (self.cooldowns.find(({ skill }) => skill === id)?.until ?? round) - round;
}

/** Whether leaving the room takes fleeing. */
export function isEngaged(state: Settled, { seat, room, target }: Self): boolean {
  const isStriking = target !== null && itemAt(state.fighters, target).room === room;
  return isStriking || itemAt(state.attackers, seat).length > 0;
}

export function isReady(state: Settled, self: Self, skill: Skill): boolean {
  if (self.pes < skill.cost || roundsToRecover(state, self, skill.id) > 0) return false;
  return whyNotReady(state, self, skill) === null;
}

function whyNotReady(state: Settled, self: Self, skill: Skill): Refusal | null {
  const forbidden = hooksOf(state.options).map((hooks) => hooks.forbids?.(skill));
  const count = roundsToRecover(state, self, skill.id);
  const facts = { skill: skillWord(skill), count, cost: skill.cost, pes: self.pes };
  if (count > 0) return refuse('illegal-move', 'ring.refusals.recovering', facts);
  if (self.pes < skill.cost) return refuse('illegal-move', 'ring.refusals.no-pes', facts);
  return forbidden.find(Boolean) ?? null;
}

function whyNotTarget(state: Settled, self: Self, seat: Seat | null): Refusal | null {
  const target = seat === null ? undefined : state.fighters[seat];
  if (!target) return refuse('bad-argument', 'ring.refusals.nobody');
  const { name } = target;
  if (seat === self.seat) return refuse('illegal-move', 'ring.refusals.yourself');
  if (target.presence !== 'fighting') return refuse('not-found', 'ring.refusals.gone', { name });
  if (!isRival(state, self, target)) return refuse('illegal-move', 'ring.refusals.ally', { name });
  return canSee(state, self, target) ? null : refuse('not-found', 'ring.refusals.unseen', { name });
}

function whyNotAid(state: Settled, self: Self, seat: Seat): Refusal | null {
  const ally = state.fighters[seat];
  if (!ally) return refuse('not-found', 'ring.modes.refusals.no-ally');
  const { name } = ally;
  if (isRival(state, self, ally))
    return refuse('illegal-move', 'ring.modes.refusals.rival', { name });
  const isHere = ally.presence === 'fighting' && ally.room === self.room;
  return isHere ? null : refuse('not-found', 'ring.modes.refusals.ally-away', { name });
}

function whyNotRaze(state: Settled, self: Self, team: string): Refusal | null {
  if (team === self.team) return refuse('illegal-move', 'ring.modes.refusals.own-banner');
  const banner = standingBanner(state.contest, team);
  if (!banner) return refuse('not-found', 'ring.modes.refusals.no-banner');
  const isHeld = banner.room !== self.room && isEngaged(state, self);
  return isHeld ? refuse('illegal-move', 'ring.refusals.engaged') : null;
}

function whyNotSkill(state: Settled, self: Self, id: string, seat: Seat | null): Refusal | null {
  const skill = self.skills.find((known) => known.id === id);
  if (!skill) {
    const yours = self.skills.map(skillWord);
    return refuse('illegal-move', 'ring.refusals.not-yours', { yours });
  }
  const refusal = whyNotReady(state, self, skill);
  if (!refusal && seat !== null && canAid(skill)) return whyNotAid(state, self, seat);
  if (refusal || !needsRival(skill)) return refusal;
  const wrongTarget = whyNotTarget(state, self, seat);
  if (wrongTarget || seat === null) return wrongTarget;
  const { room, name } = itemAt(state.fighters, seat);
  return room === self.room ? null : refuse('illegal-move', 'ring.refusals.far', { name });
}

function whyNotLeave(state: Settled, self: Self, move: RingMove): Refusal | null {
  const ways = itemAt(state.terrain.exits, self.room).map(({ direction }) => direction);
  if (ways.length === 0) return refuse('illegal-move', 'ring.refusals.no-exits');
  if (hasStatus(self, 'root')) return refuse('illegal-move', 'ring.refusals.rooted');
  const engaged = isEngaged(state, self);
  if (move.kind !== 'walk') return engaged ? null : refuse('illegal-move', 'ring.refusals.calm');
  if (!ways.includes(move.direction)) {
    return refuse('illegal-move', 'ring.refusals.no-exit', { exits: ways.map(towards) });
  }
  return engaged ? refuse('illegal-move', 'ring.refusals.engaged') : null;
}

/** It depends on the last round alone, never on what others have ordered since. */
export function whyNot(state: Settled, self: Self, move: RingMove): Refusal | null {
  switch (move.kind) {
    case 'attack':
      return whyNotTarget(state, self, move.target);
    case 'skill':
      return whyNotSkill(state, self, move.skill, move.target);
    case 'walk':
    case 'flee':
      return whyNotLeave(state, self, move);
    case 'raze':
      return whyNotRaze(state, self, move.team);
    case 'eat':
      return whyNotEat(self, move.food);
    case 'wait':
      return null;
  }
}

export function takeOrder(
  state: RingState,
  seat: Seat,
  move: RingMove,
): Step<RingState, RingEvent> | Refusal {
  const self = itemAt(state.fighters, seat);
  if (self.presence !== 'fighting') return refuse('wrong-state', 'ring.refusals.not-fighting');
  if (ordersLeft(state, seat) === 0) return refuse('limit', 'ring.refusals.changes');
  const refusal = whyNot(state, self, move);
  if (refusal) return refusal;
  const earlier = state.orders[seat];
  const target = 'target' in move && move.target !== null ? state.fighters[move.target] : undefined;
  const rival = target && isRival(state, self, target) ? target.seat : null;
  const named = 'target' in move ? (rival ?? earlier?.aim ?? null) : null;
  const order = { move, aim: named, given: (earlier?.given ?? 0) + 1 };
  const isLast = ordersLeft(state, seat) === 1;
  const waiting = isLast ? state.waiting.filter((wait) => wait.seat !== seat) : state.waiting;
  return {
    state: { ...state, orders: state.orders.with(seat, order), waiting },
    events: [toSeats([seat], { kind: 'order' })],
  };
}
