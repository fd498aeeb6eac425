import type { Fraction } from '../../base/fraction.js';
import type { Refusal } from '../../base/refusal.js';
import type { Gear } from './gear.js';
import type { Rng } from './rng.js';
import type { Step } from './step.js';

/** An index into a match's entrants, in order of arrival. */
export type Seat = number;
export type Viewer = Seat | 'watcher';

export const BOT_LEVELS = ['facil', 'normal', 'dificil'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that the rules know of a player. It is stored in the match's record. */
export interface Entrant {
  readonly name: string;
  readonly bot?: BotLevel | undefined;
  readonly team?: string | undefined;
  /** The character that a ring clones. */
  readonly fighter?:
    | {
        readonly class: string;
        readonly level: number;
        /** The skills that it chose to carry, if it did. */
        readonly skills?: readonly string[] | undefined;
      }
    | undefined;
  /** What the clone brings, where the fight allows it. */
  readonly gear?: Gear | undefined;
  /** Needs longer, in a game whose rules keep the time themselves. */
  readonly slow?: true | undefined;
}

/**
 * `agreed` is a draw, and at a time `cap` whoever is ahead wins. `closing` is only for a game that
 * takes late arrivals: it takes no more, and ends once what is being played is decided.
 */
export const ENDINGS = ['agreed', 'cap', 'closing'] as const;
export type Ending = (typeof ENDINGS)[number];

export type Input<Move> =
  | { readonly kind: 'move'; readonly seat: Seat; readonly move: Move }
  /** A late arrival, who takes the next seat. Most games refuse it. */
  | { readonly kind: 'join'; readonly entrant: Entrant }
  /** Giving up. Never refused for a seat that is still in. */
  | { readonly kind: 'leave'; readonly seat: Seat }
  /** The time that `wakeAt` asked for has come. */
  | { readonly kind: 'wake' }
  /** Never refused. */
  | { readonly kind: 'end'; readonly why: Ending };

/** Chance and time, as arguments. */
export interface Moment {
  readonly rng: Rng;
  /** Milliseconds of play since the start. */
  readonly ms: number;
}

/** A seat from which a move is expected. */
export interface Wait {
  readonly seat: Seat;
  /** Changes with each new decision: the clock restarts, and a bot is asked, only when it does. */
  readonly turn: number;
  /** The time allowed before `auto` moves, or null if play goes on regardless, as in a ring. */
  readonly ms: number | null;
}

export interface Outcome {
  /** Every seat once, best first. Seats that tie share a place. */
  readonly places: readonly (readonly Seat[])[];
  /** Empty in a draw. */
  readonly winners: readonly Seat[];
  /** A stable code. Its sentence is `<game>.reasons.<code>`, or else `common.reasons.<code>`. */
  readonly reason: string;
  /** Against the house: what is paid, in first stakes. It includes the stake, so 1 is even. */
  readonly multiplier?: Fraction | undefined;
  /** The game's own figures for each seat, such as `damage`, for whoever hosted the match. */
  readonly tallies?: readonly Readonly<Record<string, number>>[];
}

/**
 * A game's rules: pure functions that never change their arguments. The same options, entrants,
 * seed and inputs always lead to the same end.
 */
export interface Rules<Options, State, Move, View, Event> {
  start(options: Options, entrants: readonly Entrant[], rng: Rng): Step<State, Event>;
  /** Decides who may move, on the clock or not. Never called once there is an outcome. */
  apply(state: State, input: Input<Move>, at: Moment): Step<State, Event> | Refusal;
  waiting(state: State): readonly Wait[];
  /** When the rules next act by themselves: a heartbeat, a pause or a fuse. Kept secret. */
  wakeAt(state: State): number | null;
  /** When moves close for everyone at once, where no seat has a clock. Everyone may know it. */
  closesAt?(state: State): number | null;
  /** Plain data, holding only what `viewer` may know. */
  view(state: State, viewer: Viewer): View;
  /** The viewer's moves. Where an amount is free, the least and the most. */
  legal(view: View): readonly Move[];
  /** The move played when the viewer's clock runs out. */
  auto(view: View, rng: Rng): Move;
  /** Ends the match because `seat` has used up its game clock. A game that `alternates` has it. */
  outOfTime?(state: State, seat: Seat): State;
  /** Further stakes, each as large as the first, that must be held before `move` is applied. */
  cost?(move: Move): number;
  /** Where stakes come and go, the coins that a seat has on the table. The change is held or returned. */
  staked?(state: State, seat: Seat): number;
  /** Seats that are done with this match while it goes on, and free to do something else. */
  out(state: State): readonly Seat[];
  outcome(state: State): Outcome | null;
}
