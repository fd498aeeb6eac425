// Sides, and who takes a trick and a hand.
import { range } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import type { SpanishCard } from '../../kit/cards/spanish.js';
import { HAND_SIZE, powerOf } from './cards.js';

export const SIDES = 2;
const TRICKS_TO_WIN = 2;

/** 0 for the even seats and 1 for the odd ones, so that partners sit opposite. */
export type Side = number;

export interface Play {
  readonly seat: Seat;
  readonly card: SpanishCard;
}

export type Trick = readonly Play[];

export function sideOf(seat: Seat): Side {
  return seat % SIDES;
}

export function rivalSideOf(seat: Seat): Side {
  return sideOf(seat + 1);
}

export function seatsOf(side: Side, seats: number): Seat[] {
  return range(seats).filter((seat) => sideOf(seat) === side);
}

/** Every seat in order of play. */
export function seatsFrom(first: Seat, seats: number): Seat[] {
  return range(seats).map((step) => (first + step) % seats);
}

/** Whose card is the highest so far, or null when both sides have one as high: a parda. */
export function takerOf(trick: Trick): Seat | null {
  let taker: Seat | null = null;
  let highest = 0;
  for (const { seat, card } of trick) {
    const power = powerOf(card);
    if (power > highest) [taker, highest] = [seat, power];
    else if (power === highest && taker !== null && sideOf(taker) !== sideOf(seat)) taker = null;
  }
  return taker;
}

/** The taker of each trick that is complete. */
export function takersOf(tricks: readonly Trick[], seats: number): (Seat | null)[] {
  return tricks.filter(({ length }) => length === seats).map(takerOf);
}

/** The side that has won the hand, or null while it is open. */
export function handWinner(takers: readonly (Seat | null)[], mano: Seat): Side | null {
  const sides = takers.filter((taker) => taker !== null).map(sideOf);
  const [first] = sides;
  if (first === undefined) return takers.length === HAND_SIZE ? sideOf(mano) : null;
  // With a parda anywhere, the first trick that somebody took decides.
  if (sides.length < takers.length) return first;
  return (
    sides.find((side) => sides.filter((each) => each === side).length >= TRICKS_TO_WIN) ?? null
  );
}

/** The tricks with one more card, in a new trick if the last was complete. */
export function withPlay(tricks: readonly Trick[], play: Play, seats: number): Trick[] {
  const last = tricks.at(-1);
  return last && last.length < seats ? tricks.with(-1, [...last, play]) : [...tricks, [play]];
}

/** Whoever took a trick leads the next, and after a parda mano does. */
export function dueToPlay(tricks: readonly Trick[], mano: Seat, seats: number): Seat {
  const trick = tricks.at(-1) ?? [];
  const last = trick.at(-1);
  return last && trick.length < seats ? (last.seat + 1) % seats : (takerOf(trick) ?? mano);
}

export function playedBy(tricks: readonly Trick[], seat: Seat): SpanishCard[] {
  return tricks.flatMap((trick) => trick.find((play) => play.seat === seat)?.card ?? []);
}
