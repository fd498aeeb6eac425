import { itemAt } from '../../../base/lists.js';
import type { Bot } from '../../engine/game.js';
import { pick } from '../../engine/rng.js';
import { COLOURS, type Colour, type ColourCard } from '../../kit/cards/colour.js';
import { FEWEST_PLAYERS, nextSeat, stillIn } from '../../kit/party.js';
import { bestOf, heldOf, mostHeld, moveWith } from './hand.js';
import type { Move, View } from './state.js';

/** In cards held of a colour, which is what a play is worth before these. */
const WORTH = { keptWild: -20, lackedColour: 4, freeTurn: 3, stoppingAWin: 40 };
/** A rival with no more cards than this is about to win. */
const NEARLY_OUT = 2;

/** Stays in its longest colour, and keeps wilds for when nothing else fits. */
function plainWorth({ suit }: ColourCard, { hand }: View): number {
  return suit === null ? WORTH.keptWild : heldOf(hand, suit);
}

/** A bonus for the colour on which the next player had to draw. */
function lackOf(colour: Colour | null, { party, toMove, direction, drewOn }: View): number {
  const lacked = drewOn[nextSeat(party, toMove, direction)];
  return colour !== null && colour === lacked ? WORTH.lackedColour : 0;
}

function keenWorth(card: ColourCard, view: View): number {
  const { party, toMove, direction, counts } = view;
  const worth = plainWorth(card, view) + lackOf(card.suit, view);
  if (typeof card.rank === 'number' || card.rank === 'wild') return worth;
  if (itemAt(counts, nextSeat(party, toMove, direction)) <= NEARLY_OUT)
    return worth + WORTH.stoppingAWin;
  return stillIn(party).length === FEWEST_PLAYERS ? worth + WORTH.freeTurn : worth;
}

function keenColour(view: View): Colour {
  return bestOf(COLOURS, (colour) => {
    const held = heldOf(view.hand, colour);
    return held === 0 ? 0 : held + lackOf(colour, view);
  });
}

export const bot: Bot<Move, View> = {
  choose(view, level, rng) {
    if (level === 'facil') return moveWith(view, pick(rng, COLOURS), (cards) => pick(rng, cards));
    const [colour, worth] =
      level === 'normal' ? [mostHeld(view.hand), plainWorth] : [keenColour(view), keenWorth];
    return moveWith(view, colour, (cards) => bestOf(cards, (card) => worth(card, view)));
  },
};
