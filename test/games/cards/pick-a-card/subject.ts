import { pickACard } from '../../../../src/games/cards/pick-a-card/index.js';
import type { Options, State, View } from '../../../../src/games/cards/pick-a-card/state.js';
import { shuffled } from '../../../../src/games/engine/rng.js';
import { COLOUR } from '../../../../src/games/kit/cards/colour.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export function allCards({ deck, discards, top, hands }: State) {
  return [...deck, ...discards, top, ...hands.flat()].map(COLOUR.code).sort();
}

export const subject: Subject<Options, State, View> = {
  game: pickACard,
  module: shippedModule(pickACard),
  variants: { 'one card each': { handSize: 1 }, 'few turns': { maxTurns: 8 } },
  conserved: allCards,
  disguise(state, viewer, rng) {
    const deck = shuffled(rng, state.deck);
    const hands = state.hands.map((hand, seat) =>
      seat === viewer ? hand : hand.map((card, place) => deck[place] ?? card),
    );
    const drawing = viewer === state.toMove ? {} : { drawn: deck[0] ?? null, passAt: null };
    return { ...state, deck, hands, ...drawing };
  },
  depicted: ({ hand, top, colour, counts, deckSize }) => [hand, top, colour, counts, deckSize],
};
