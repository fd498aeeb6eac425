import { itemAt } from '../../../base/lists.js';
import type { Outcome, Seat } from '../../engine/rules.js';
import { type Told, toAll } from '../../engine/step.js';
import type { RingEvent } from './events.js';
import type { Verdict } from './hooks.js';
import type { Round } from './round.js';
import type { Fight, RingState } from './state.js';
import { modeOf } from './units.js';

export function outcomeOf({ fighters }: Fight, verdict: Verdict): Outcome {
  return { ...verdict, tallies: fighters.map(({ damage, kills }) => ({ damage, kills })) };
}

export function newsOf({ notices, falls }: Round): Told<RingEvent>[] {
  return notices.length + falls.length > 0 ? [toAll({ kind: 'news', notices, falls })] : [];
}

/** Lets the mode deal with the fallen, and turns the working copy into the next state. */
export function settle(
  round: Round,
  kept: Pick<RingState, 'orders' | 'reports' | 'digest'>,
): RingState {
  const mode = modeOf(round.options);
  if (round.falls.length > 0) mode.afterFalls?.(round, round.falls);
  const { options, fighters, terrain, marks, hurtsFrom } = round;
  const occupants = terrain.exits.map((): Seat[] => []);
  const attackers = fighters.map((): Seat[] => []);
  for (const fighter of round.fighting()) {
    itemAt(occupants, fighter.room).push(fighter.seat);
    const target = fighter.target === null ? null : round.fighter(fighter.target);
    if (target?.presence !== 'fighting') fighter.target = null;
    else if (target.room === fighter.room) itemAt(attackers, target.seat).push(fighter.seat);
  }
  const verdict = mode.verdict(round);
  return {
    options,
    fighters,
    terrain,
    marks,
    hurtsFrom,
    occupants,
    attackers,
    round: round.round,
    batches: round.batch,
    orders: fighters.map(({ seat }) => kept.orders[seat] ?? null),
    reports: kept.reports,
    digest: kept.digest,
    out: fighters.filter(({ presence }) => presence === 'out').map(({ seat }) => seat),
    outcome: verdict && outcomeOf(round, verdict),
  };
}
