import { fraction } from '../../../base/fraction.js';
import { itemAt } from '../../../base/lists.js';
import { type Text, msg } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import type { Scene } from '../../engine/presentation.js';
import type { CardLook } from '../../kit/cards/draw.js';
import { FRENCH, type FrenchCard } from '../../kit/cards/french.js';
import { handName, rankHand } from '../../kit/poker-hands.js';
import { multiplierText } from '../kit/multiplier.js';
import { payTable, paymentFor } from './pay-table.js';
import { type Event, type Move, type View, placesBesides, wholeHand } from './rules.js';

/** What the hand is and what it pays. Nothing while a card is face down. */
export function worth(view: View): Text[] {
  const cards = wholeHand(view);
  if (!cards) return [];
  const { multiplier } = paymentFor(cards, view.pays);
  const params = {
    multiplier: multiplierText(fraction(multiplier)),
    prize: multiplier * view.stake,
  };
  return [
    msg('video-poker.makes', { hand: handName(rankHand(cards)) }),
    msg(multiplier > 0 ? 'video-poker.paid' : 'video-poker.unpaid', params),
  ];
}

export function prizes({ pays }: View): Text[] {
  return [...payTable(pays)].map(([category, multiplier]) =>
    msg(`video-poker.prizes.${category}`, { multiplier: multiplierText(fraction(multiplier)) }),
  );
}

function nameOf(card: FrenchCard | null): Text {
  return card ? FRENCH.nameWithArticle(card) : msg('video-poker.face-down');
}

function cardsAt(places: Move, { cards }: View): Text[] {
  return places.map((place) => nameOf(itemAt(cards, place)));
}

export function describe(view: View): Output {
  const cards = view.cards.map((card, place) =>
    msg('video-poker.numbered', { position: place + 1, card: nameOf(card) }),
  );
  return [msg('video-poker.hand', { cards }), worth(view)];
}

function tellHold(view: View): Text {
  const held = view.held ?? [];
  const count = placesBesides(held).length;
  const form = held.length === 0 ? 'none' : count === 0 ? 'all' : 'some';
  return msg(`video-poker.held.${form}`, { cards: cardsAt(held, view), count });
}

/** All the new cards and the hand they make, in one sentence. */
function tellDraw(view: View): Output {
  const [cards, drawn] = [wholeHand(view), placesBesides(view.held ?? [])];
  if (!cards || drawn.length === 0) return [];
  return msg('video-poker.drawn', { cards: cardsAt(drawn, view), hand: handName(rankHand(cards)) });
}

export function narrate(events: readonly Event[], view: View, scene: Scene<CardLook>): Output {
  const isAtOnce = scene.display.reader || scene.brief;
  return events.map((event): Output => {
    switch (event.kind) {
      case 'dealt':
        return msg('video-poker.dealt');
      case 'held':
        return tellHold(view);
      case 'turned':
        return isAtOnce ? [] : msg('video-poker.turned', { card: cardsAt([event.place], view) });
      case 'settled':
        return isAtOnce ? tellDraw(view) : [];
    }
  });
}
