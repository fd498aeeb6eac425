import { Refusal } from '../../base/refusal.js';
import type { Game } from './game.js';
import type { RecordedInput } from './record.js';
import type { Entrant, Input } from './rules.js';
import { type Seed, stream } from './seed.js';
import type { Told } from './step.js';

/** A match after some inputs. Live play, replay and the tests all advance it the same way. */
export interface Position<State = unknown, Event = unknown> {
  readonly seed: Seed;
  /** Late arrivals included. */
  readonly entrants: readonly Entrant[];
  readonly names: readonly string[];
  readonly state: State;
  /** What the last input, or the start, caused. */
  readonly events: readonly Told<Event>[];
  /** How many inputs were accepted, and when the last one came. */
  readonly inputs: number;
  readonly at: number;
}

export function opening<Options, State, Move, View, Event>(
  game: Game<Options, State, Move, View, Event>,
  options: Options,
  entrants: readonly Entrant[],
  seed: Seed,
): Position<State, Event> {
  const { state, events } = game.rules.start(options, entrants, stream(seed, 'rules', 0));
  return {
    seed,
    entrants,
    names: entrants.map(({ name }) => name),
    state,
    events,
    inputs: 0,
    at: 0,
  };
}

export function advance<Options, State, Move, View, Event>(
  game: Game<Options, State, Move, View, Event>,
  from: Position<State, Event>,
  input: Input<Move>,
  at: number,
): Position<State, Event> | Refusal {
  const inputs = from.inputs + 1;
  const rng = stream(from.seed, 'rules', inputs);
  const step = game.rules.apply(from.state, input, { rng, ms: at });
  if (step instanceof Refusal) return step;
  const { seed, entrants, names } = from;
  const next = { seed, entrants, names, state: step.state, events: step.events, inputs, at };
  if (input.kind !== 'join') return next;
  const { entrant } = input;
  return { ...next, entrants: [...entrants, entrant], names: [...names, entrant.name] };
}

/** `input` as the record keeps it. `before` is the position that it was applied to. */
export function recorded<Options, State, Move, View, Event>(
  game: Game<Options, State, Move, View, Event>,
  before: Position<State, Event>,
  input: Input<Move>,
  at: number,
): RecordedInput {
  if (input.kind !== 'move') return { at, ...input };
  const view = game.rules.view(before.state, input.seat);
  return {
    at,
    kind: 'move',
    seat: input.seat,
    move: game.notation.print(input.move, view, before),
  };
}
