import { type Refusal, refuse } from '../../../base/refusal.js';
import type { Rng } from '../../engine/rng.js';
import type { Entrant, Rules, Seat } from '../../engine/rules.js';
import { type Step, toAll, toSeats } from '../../engine/step.js';
import { roundsIn } from '../config/combat.js';
import { terrainOf } from '../config/map.js';
import { modeOf } from './active-hooks.js';
import { NO_CONTEST } from './contest.js';
import type { RingEvent } from './events.js';
import { fightRound } from './fight-round.js';
import { cloneOf } from './fighters.js';
import { finishStep, outcomeOf, publicEventsOf } from './finish-step.js';
import { takeOrder } from './orders.js';
import { Round } from './round.js';
import type { RingMove, RingOptions, RingState } from './state.js';
import { type RingView, viewOf } from './view.js';

type RingStep = Step<RingState, RingEvent>;

function start(options: RingOptions, entrants: readonly Entrant[], rng: Rng): RingStep {
  const fighters = entrants.map((entrant, seat) => cloneOf(entrant, seat, options));
  const hurtsFrom = roundsIn(options.time, options.combat) + 1;
  const terrain = terrainOf(options.map);
  const round = new Round(
    { options, round: 0, fighters, terrain, marks: [], hurtsFrom, contest: NO_CONTEST },
    0,
    0,
    rng,
  );
  modeOf(options).deploy(round);
  const state = finishStep(round, { orders: [], reports: [], digest: null });
  // The opening already shows the room.
  round.entered.clear();
  return { state, events: [toAll({ kind: 'start' }), ...publicEventsOf(round)] };
}

function betweenRounds(state: RingState, rng: Rng): Round {
  return new Round(state, state.round, state.batches + 1, rng);
}

function join(state: RingState, entrant: Entrant, rng: Rng): RingStep | Refusal {
  const mode = modeOf(state.options);
  if (!mode.admit) return refuse('wrong-state', 'ring.refusals.started');
  const round = betweenRounds(state, rng);
  const fighter = cloneOf(entrant, round.fighters.length, state.options);
  round.fighters.push(fighter);
  const refusal = mode.admit(round, fighter);
  if (refusal) return refusal;
  const next = finishStep(round, state);
  round.entered.delete(fighter.seat);
  const welcome = toSeats<RingEvent>([fighter.seat], { kind: 'start' });
  return { state: next, events: [welcome, ...publicEventsOf(round)] };
}

function leave(state: RingState, seat: Seat, rng: Rng): RingStep | Refusal {
  if (state.out.includes(seat)) return refuse('wrong-state', 'ring.refusals.not-fighting');
  const round = betweenRounds(state, rng);
  round.fell(round.fighter(seat), 'forfeit');
  const next = finishStep(round, state);
  const outcome = next.outcome && { ...next.outcome, reason: 'forfeit' };
  return { state: { ...next, outcome }, events: publicEventsOf(round) };
}

function close(state: RingState, rng: Rng): RingStep {
  const round = betweenRounds(state, rng);
  round.contest = { ...round.contest, isClosing: true };
  return { state: finishStep(round, state), events: publicEventsOf(round) };
}

function stop(state: RingState, reason: 'agreed' | 'cap'): RingStep {
  const mode = modeOf(state.options);
  const standings = mode.standings(state);
  const [leaders = []] = standings;
  const isIn = (seat: Seat): boolean => !state.out.includes(seat);
  const contending = standings.filter((seats) => seats.some(isIn));
  const ahead = mode.ahead?.(state) ?? (contending.length > 1 ? leaders : []);
  const winners = reason === 'agreed' ? [] : ahead;
  const level = [contending.flat(), ...standings.filter((seats) => !contending.includes(seats))];
  const places = winners.length > 0 ? standings : level.filter((seats) => seats.length > 0);
  const outcome = outcomeOf(state, { places, winners, reason });
  return { state: { ...state, outcome }, events: [] };
}

export const ringRules: Rules<RingOptions, RingState, RingMove, RingView, RingEvent> = {
  start,
  apply(state, input, { rng }) {
    switch (input.kind) {
      case 'move':
        return takeOrder(state, input.seat, input.move);
      case 'wake':
        return fightRound(state, rng);
      case 'join':
        return join(state, input.entrant, rng);
      case 'leave':
        return leave(state, input.seat, rng);
      case 'end':
        return input.why === 'closing' ? close(state, rng) : stop(state, input.why);
    }
  },
  waiting: ({ outcome, waiting }) => (outcome ? [] : waiting),
  wakeAt: ({ outcome, round, contest, options: { combat } }) =>
    outcome ? null : combat.grace + contest.delay + round * combat.round,
  view: viewOf,
  legal: ({ own }) => own?.legal ?? [],
  auto: () => ({ kind: 'wait' }),
  out: ({ out }) => out,
  outcome: ({ outcome }) => outcome,
};
