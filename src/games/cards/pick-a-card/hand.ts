import { itemAt } from '../../../base/lists.js';
import { COLOUR, COLOURS, type Colour, type ColourCard } from '../../kit/cards/colour.js';
import { sameCard } from '../../kit/cards/deck.js';
import type { Board, Move, View } from './state.js';

const PLACES = new Map(COLOUR.cards.map((card, place) => [COLOUR.code(card), place]));

export function sorted(cards: readonly ColourCard[]): ColourCard[] {
  return cards
    .map((card) => ({ card, place: PLACES.get(COLOUR.code(card)) ?? 0 }))
    .sort((one, other) => one.place - other.place)
    .map(({ card }) => card);
}

export function fits({ rank, suit }: ColourCard, { top, colour }: Board): boolean {
  return suit === null || suit === colour || rank === top.rank;
}

export function isOnTurn({ viewer, toMove, over }: View): boolean {
  return !over && viewer === toMove;
}

/** The different cards that the viewer may play now. */
export function playable(view: View): ColourCard[] {
  if (!isOnTurn(view) || view.colour === null) return [];
  return (view.drawn ? [view.drawn] : view.hand).filter(
    (card, place, all) =>
      fits(card, view) && all.findIndex((each) => sameCard(each, card)) === place,
  );
}

export function heldOf(hand: readonly ColourCard[], colour: Colour | null): number {
  return hand.filter(({ suit }) => suit === colour).length;
}

/** The first of the items with the highest `worth`. */
export function bestOf<Item>(items: readonly Item[], worth: (item: Item) => number): Item {
  const worths = items.map(worth);
  return itemAt(items, worths.indexOf(Math.max(...worths)));
}

export function mostHeld(hand: readonly ColourCard[]): Colour {
  return bestOf(COLOURS, (colour) => heldOf(hand, colour));
}

/** The move that plays `choose`'s card if any fits, and calls `colour` if one is needed. */
export function moveWith(
  view: View,
  colour: Colour,
  choose: (cards: readonly ColourCard[]) => ColourCard,
): Move {
  if (view.colour === null) return { kind: 'call', colour };
  const cards = playable(view);
  if (cards.length === 0) return { kind: view.drawn ? 'pass' : 'draw' };
  const card = choose(cards);
  return { kind: 'play', card, colour: card.suit === null ? colour : null };
}
