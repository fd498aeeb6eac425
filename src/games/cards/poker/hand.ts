// What one hand is made of.
import { itemAt, sum } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import type { FrenchCard } from '../../kit/cards/french.js';
import type { Blinds } from './options.js';
import type { Positions } from './positions.js';

export const HOLE_CARDS = 2;
export const BOARD_CARDS = 5;

export type Cards = readonly FrenchCard[];
export type Street = 'preflop' | 'flop' | 'turn' | 'river';
export type Action = 'small-blind' | 'big-blind' | 'fold' | 'check' | 'call' | 'bet' | 'raise';

/** What everybody knows of a seat. */
export interface Player {
  /** `out` was not dealt in. */
  readonly status: 'in' | 'folded' | 'out';
  readonly stack: number;
  /** Put in on this street. */
  readonly bet: number;
  /** In the pot from this seat: the ante and every street, this one included. */
  readonly paid: number;
  /** The bet to match when it last acted on this street, or null if it has yet to. */
  readonly actedAt: number | null;
  readonly action: Action | null;
}

/** All that decides who may bet what. */
export interface Betting {
  readonly players: readonly Player[];
  /** The total to match on this street. */
  readonly bet: number;
  /** The last full bet or raise, and at least a big blind. */
  readonly leastRaise: number;
}

export interface Share {
  readonly seat: Seat;
  readonly amount: number;
}

export interface Acted extends Share {
  readonly kind: 'acted';
  readonly action: Action;
  readonly allIn: boolean;
}

export interface Won {
  readonly kind: 'won';
  /** 0 is the main pot. Null when there is only one. */
  readonly pot: number | null;
  readonly shares: readonly Share[];
  /** The winning cards, the board included. Null when nobody else could win the pot. */
  readonly cards: Cards | null;
  /** Whether a loser had the same category, so that a kicker may have decided. */
  readonly isClose: boolean;
}

/** Every event is public: a player's own cards come from their view. */
export type Event =
  | {
      readonly kind: 'dealt';
      readonly number: number;
      readonly blinds: Blinds;
      /** Null when it is on an empty seat. */
      readonly button: Seat | null;
    }
  | { readonly kind: 'blinds-rose'; readonly blinds: Blinds }
  /** `amount` is what a call or a blind costs, and the street's total for a bet or a raise. */
  | Acted
  | ({ readonly kind: 'returned' } & Share)
  | { readonly kind: 'street'; readonly board: Cards; readonly pot: number }
  | { readonly kind: 'shown'; readonly seat: Seat; readonly cards: Cards; readonly board: Cards }
  | Won
  | { readonly kind: 'busted'; readonly seat: Seat; readonly place: number }
  | ({ readonly kind: 'left' } & Share);

/** What everybody knows of a hand. */
export interface OpenHand extends Betting {
  readonly number: number;
  readonly blinds: Blinds;
  readonly positions: Positions;
  /** In a `run-out` nobody can bet, and the rest of the board comes a street at a time. */
  readonly phase: 'betting' | 'run-out' | 'showdown' | 'uncontested';
  readonly toAct: Seat | null;
  readonly board: Cards;
  readonly log: readonly Event[];
}

export interface Hand extends OpenHand {
  /** By seat. */
  readonly holes: readonly Cards[];
  readonly deck: Cards;
}

export function streetOf(board: Cards): Street {
  return itemAt(['preflop', 'flop', 'flop', 'flop', 'turn', 'river'] as const, board.length);
}

export function isSettled({ phase }: OpenHand): boolean {
  return phase === 'showdown' || phase === 'uncontested';
}

export function potOf({ players }: Betting): number {
  return sum(players.map(({ paid }) => paid));
}

/** The seats that can still win the pot. */
export function contenders({ players }: Betting): Seat[] {
  return players.map((_player, seat) => seat).filter((seat) => players[seat]?.status === 'in');
}

export function canBet({ status, stack }: Player): boolean {
  return status === 'in' && stack > 0;
}

export function isAllIn({ status, stack, paid }: Player): boolean {
  return status === 'in' && stack === 0 && paid > 0;
}

export function withPlayer(hand: Hand, seat: Seat, change: Partial<Player>): Hand {
  const player = { ...itemAt(hand.players, seat), ...change };
  return { ...hand, players: hand.players.with(seat, player) };
}

export function logged(hand: Hand, ...events: Event[]): Hand {
  return { ...hand, log: [...hand.log, ...events] };
}
