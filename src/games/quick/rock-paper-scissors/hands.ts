import { itemAt } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';

/** Each beats the one before it, and the first beats the last. */
export const HANDS = ['rock', 'paper', 'scissors'] as const;
export type Hand = (typeof HANDS)[number];

/** What each seat showed in one round. */
export type Showing = readonly [Hand, Hand];

/** How far round `HANDS` it is from one to the other: 0, 1 or 2. */
export function stepsBetween(from: Hand, to: Hand): number {
  return (HANDS.indexOf(to) - HANDS.indexOf(from) + HANDS.length) % HANDS.length;
}

/** One step on is the hand that beats it. */
export function stepsOn(hand: Hand, steps: number): Hand {
  return itemAt(HANDS, (HANDS.indexOf(hand) + steps) % HANDS.length);
}

export function winnerOf([first, second]: Showing): Seat | null {
  return first === second ? null : Number(second === stepsOn(first, 1));
}
