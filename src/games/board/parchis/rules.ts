import { itemAt, range } from '../../../base/lists.js';
import { type Refusal, refuse } from '../../../base/refusal.js';
import type { Rng } from '../../engine/rng.js';
import type { Seat } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { DIE_FACES, rollDie } from '../../kit/dice.js';
import { nextSeat, placed } from '../../kit/party.js';
import {
  type Advance,
  after,
  distanceCovered,
  pawnName,
  PAWNS_EACH,
  type RaceMove,
  withPawn,
  YARD,
} from '../../kit/race/pawns.js';
import { raceRules } from '../../kit/race/turns.js';
import {
  allowedBy,
  AT_GOAL,
  attempt,
  CORRIDOR,
  type Count,
  isSamePawn,
  pawnsAt,
} from './course.js';
import {
  type Board,
  choices,
  type Event,
  type Options,
  type Spent,
  type State,
  type ThirdSix,
} from './state.js';

export const CAPTURE_COUNT: Count = { cause: 'capture', die: null, steps: 20 };
export const GOAL_COUNT: Count = { cause: 'goal', die: null, steps: 10 };
const SIX_WITH_ALL_OUT = 7;
const SIXES_PUNISHED = 3;

type Result = Step<State, Event>;

function told(event: Event, { state, events }: Result): Result {
  return { state, events: [toAll(event), ...events] };
}

function changed(state: State, change: Partial<Board>): State {
  return { ...state, board: { ...state.board, ...change } };
}

function waitFor(state: State): Result {
  return { state: { ...state, turn: state.turn + 1 }, events: [] };
}

/** `winner` goes first even if another has covered more squares. */
function finish(state: State, reason: string, winner?: Seat): Result {
  const standing = (seat: Seat): number =>
    seat === winner ? PAWNS_EACH * (AT_GOAL - YARD) : distanceCovered(state.board.pawns, seat);
  return { state: { ...state, outcome: placed(state.party, standing, reason) }, events: [] };
}

/** Once a roll and all that it earned are spent. */
function nextRoll(state: State): Result {
  const { toMove: seat, sixes, rollsLeft } = state.board;
  if (rollsLeft === 0) return finish(state, 'roll-limit');
  if (sixes > 0) return told({ kind: 'again', seat }, waitFor(state));
  return waitFor(changed(state, { toMove: nextSeat(state.party, seat), moved: null }));
}

function move(state: State, kind: 'played' | 'chosen', count: Count, advance: Advance): Result {
  const { seat, pawn } = advance;
  const last = { kind, seat, count, advance };
  const pawns = after(state.board.pawns, advance);
  const arrivals = [
    ...state.board.arrivals.filter((each) => !isSamePawn(each, advance)),
    { seat, pawn },
  ];
  const next = changed(state, { pawns, arrivals, pending: null, moved: pawn, last });
  if (pawnsAt(pawns, seat, AT_GOAL) >= state.board.pawnsToWin)
    return told(last, finish(next, 'at-goal', seat));
  if (advance.captured.length > 0) return told(last, spend(next, CAPTURE_COUNT));
  return told(last, advance.to === AT_GOAL ? spend(next, GOAL_COUNT) : nextRoll(next));
}

function spend(state: State, count: Count): Result {
  const seat = state.board.toMove;
  const [advance, another] = allowedBy(state.board, seat, count);
  if (advance && !another) return move(state, 'played', count, advance);
  const last: Spent = { kind: advance ? 'choice' : 'stuck', seat, count, advance: null };
  return told(
    last,
    advance
      ? waitFor(changed(state, { last, pending: count }))
      : nextRoll(changed(state, { last })),
  );
}

function punish(state: State): Result {
  const { toMove: seat, moved, pawns } = state.board;
  const pawn = moved !== null && itemAt(itemAt(pawns, seat), moved) < CORRIDOR ? moved : null;
  const last: ThirdSix = { kind: 'third-six', seat, pawn };
  const left = pawn === null ? pawns : withPawn(pawns, { seat, pawn }, YARD);
  return told(last, nextRoll(changed(state, { pawns: left, sixes: 0, last })));
}

function roll(state: State, rng: Rng): Result {
  const { pawns, toMove, rollsLeft } = state.board;
  const die = rollDie(rng);
  const sixes = die === DIE_FACES ? state.board.sixes + 1 : 0;
  const next = changed(state, { sixes, rollsLeft: rollsLeft - 1 });
  if (sixes === SIXES_PUNISHED) return punish(next);
  const steps = die === DIE_FACES && pawnsAt(pawns, toMove, YARD) === 0 ? SIX_WITH_ALL_OUT : die;
  return spend(next, { cause: 'die', die, steps });
}

function play(state: State, seat: Seat, chosen: RaceMove, rng: Rng): Result | Refusal {
  const { board } = state;
  const count = board.pending;

  if (count === null)
    return chosen === 'roll' ? roll(state, rng) : refuse('wrong-state', 'parchis.roll-first');
  const allowed = allowedBy(board, seat, count);
  const params = { steps: count.steps, movable: allowed.map(({ pawn }) => pawn + 1) };
  if (chosen === 'roll') return refuse('wrong-state', 'parchis.already-rolled', params);
  const id = { seat, pawn: chosen };
  const result = attempt(board, id, count);
  if (typeof result !== 'string' && allowed.some(({ from }) => from === result.from)) {
    return move(state, 'chosen', count, result);
  }
  // A 5 that must bring a pawn out leaves no choice, so the only obligation here is a 6's.
  const cause = typeof result === 'string' ? result : 'must-open';
  return refuse('illegal-move', `parchis.${cause}`, { ...params, pawn: pawnName(id, board.pawns) });
}

function dropSeat(rest: State, seat: Seat): Result {
  if (seat === rest.board.toMove) {
    return told(
      { kind: 'left', seat },
      nextRoll(changed(rest, { pending: null, sixes: 0, last: null })),
    );
  }
  // Without the leaver's pawns, a count that awaits a pawn may allow other moves, or just one.
  const { pending } = rest.board;
  const next = pending
    ? spend(changed(rest, { pending: null }), pending)
    : { state: rest, events: [] };
  return told({ kind: 'left', seat }, next);
}

export const rules = raceRules<Options, Board, Event>({
  setUp: ({ maxRolls, pawnsToWin, startOut }, seats, toMove) => ({
    pawns: range(seats).map(() =>
      range(PAWNS_EACH).map((pawn) => (startOut && pawn === 0 ? 0 : YARD)),
    ),
    arrivals: [],
    toMove,
    pending: null,
    sixes: 0,
    moved: null,
    last: null,
    rollsLeft: maxRolls,
    pawnsToWin,
  }),
  play,
  dropSeat,
  choices,
});
