import { itemAt } from '../../../base/lists.js';
import type { Outcome, Seat } from '../../engine/rules.js';
import { toAll, type Told, toSeats } from '../../engine/step.js';
import { modeOf } from './active-hooks.js';
import type { RingEvent } from './events.js';
import type { ModeResult } from './hooks.js';
import { ordersLeft } from './orders.js';
import type { Round } from './round.js';
import type { Fight, RingState } from './state.js';

export function outcomeOf({ fighters, options }: Fight, verdict: ModeResult): Outcome {
  const mode = modeOf(options);
  const tallies = fighters.map((fighter) => {
    const { damage, kills } = fighter;
    return { damage, kills, ...mode.tally?.(fighter) };
  });
  return { ...verdict, tallies };
}

export function publicEventsOf({ notices, falls, headlines, entered }: Round): Told<RingEvent>[] {
  const news: Told<RingEvent>[] = [];
  if (notices.length + falls.length > 0) news.push(toAll({ kind: 'news', notices, falls }));
  if (headlines.length > 0) news.push(toAll({ kind: 'contest', headlines }));
  if (entered.size > 0) news.push(toSeats([...entered], { kind: 'enter' }));
  return news;
}

/** Lets the mode deal with the fallen, and turns the working copy into the next state. */
export function finishStep(
  round: Round,
  kept: Pick<RingState, 'orders' | 'reports' | 'digest'>,
): RingState {
  const mode = modeOf(round.options);
  if (round.falls.length > 0) mode.afterFalls?.(round, round.falls);
  mode.review?.(round);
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
  const orders = fighters.map(({ seat, presence }) =>
    presence === 'fighting' && !round.entered.has(seat) ? (kept.orders[seat] ?? null) : null,
  );
  const waiting = round
    .fighting()
    .filter(({ seat }) => ordersLeft({ options, orders }, seat) > 0)
    .map(({ seat }) => ({ seat, turn: round.round, ms: null }));
  return {
    options,
    fighters,
    terrain,
    marks,
    hurtsFrom,
    contest: round.contest,
    occupants,
    attackers,
    round: round.round,
    batches: round.batch,
    orders,
    waiting,
    reports: kept.reports,
    digest: kept.digest,
    out: fighters.filter(({ presence }) => presence === 'out').map(({ seat }) => seat),
    outcome: verdict && outcomeOf(round, verdict),
  };
}
