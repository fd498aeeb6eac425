import { type Refusal, refuse } from '../../../base/refusal.js';
import type { Text } from '../../../base/text/message.js';
import { SPANISH } from '../../kit/cards/spanish.js';
import type { Card } from './captures.js';

export function namesOf(cards: readonly Card[]): Text[] {
  return cards.map((card) => SPANISH.name(card));
}

export function codesOf(cards: readonly Card[]): string[] {
  return cards.map((card) => SPANISH.code(card));
}

export function notInHand(hand: readonly Card[]): Refusal {
  return refuse('illegal-move', 'escoba.not-in-hand', { hand: namesOf(hand) });
}
