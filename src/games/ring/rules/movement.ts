import { itemAt } from '../../../base/lists.js';
import { chance, pick } from '../../engine/rng.js';
import { type Exit, waysTowards } from '../config/terrain.js';
import type { Action } from './actions.js';
import { hasStatus } from './fighters.js';
import type { Round } from './round.js';
import type { Fighter } from './state.js';

function leave(round: Round, actor: Fighter, kind: 'walk' | 'flee', { direction, to }: Exit): void {
  round.tell({ kind, actor: actor.seat, direction });
  round.move(actor, to);
}

function isSafe({ marks }: Round, { to }: Exit): boolean {
  return !marks.some(({ room, danger }) => danger && room === to);
}

function flee(round: Round, actor: Fighter, exits: readonly Exit[]): void {
  if (hasStatus(actor, 'root') || !chance(round.rng, round.options.combat.fleeChance)) {
    round.tell({ kind: 'cornered', actor: actor.seat });
    return;
  }
  const safe = exits.filter((exit) => isSafe(round, exit));
  actor.target = null;
  leave(round, actor, 'flee', pick(round.rng, safe.length > 0 ? safe : exits));
}

/** Pursuers go last and one by one, so that two who seek each other meet rather than cross. */
export function moveAll(round: Round, actions: readonly Action[]): void {
  const able = actions.filter(({ actor }) => actor.presence === 'fighting' && actor.pvs > 0);
  for (const action of able) {
    const { actor } = action;
    const exits = itemAt(round.terrain.exits, actor.room);
    if (action.kind === 'flee') flee(round, actor, exits);
    const exit = action.kind === 'walk' && exits.find((way) => way.direction === action.direction);
    if (!exit) continue;
    actor.target = null;
    leave(round, actor, 'walk', exit);
  }
  for (const action of able) {
    if (action.kind !== 'chase' || hasStatus(action.actor, 'root')) continue;
    const ways = waysTowards(round.terrain, action.actor.room, action.victim.room);
    const exit = ways.find((way) => isSafe(round, way));
    if (exit) leave(round, action.actor, 'walk', exit);
  }
}
