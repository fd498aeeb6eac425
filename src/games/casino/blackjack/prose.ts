import { itemAt, range } from '../../../base/lists.js';
import { type Params, type Text, msg } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import type { Answer, Scene } from '../../engine/presentation.js';
import type { CardLook } from '../../kit/cards/draw.js';
import { FRENCH, type FrenchCard } from '../../kit/cards/french.js';
import { CARDS_DEALT, TARGET, countOf, totalOf } from '../../kit/cards/totals.js';
import { holdsBlackjack, isBlackjack, isBust, isSoft, resultsOf } from './hands.js';
import { type Move, openPlace } from './moves.js';
import { type Event, type View, isHoleHidden } from './rules.js';

function named(cards: readonly FrenchCard[]): Text[] {
  return cards.map((card) => FRENCH.nameWithArticle(card));
}

/** "7 o 17" while the ace can still go either way. */
export function handTotal({ hands }: View, place: number): Text {
  const { cards, isClosed } = itemAt(hands, place);
  if (holdsBlackjack(hands)) return msg('blackjack.total.blackjack');
  const total = totalOf(cards);
  const form = !isClosed && isSoft(cards) ? 'soft' : 'hard';
  return msg(`blackjack.total.${form}`, { total, low: countOf(cards).hard });
}

export function dealerTotal(cards: readonly FrenchCard[]): Text {
  const form = isBlackjack(cards) ? 'blackjack' : 'hard';
  return msg(`blackjack.total.${form}`, { total: totalOf(cards) });
}

function aboutHand(view: View, place: number): Params {
  const { cards, stakes } = itemAt(view.hands, place);
  return {
    number: place + 1,
    cards: named(cards),
    card: named(cards.slice(-1)),
    total: handTotal(view, place),
    stake: stakes * view.stake,
  };
}

function tellHands(view: View): Text[] {
  const key = view.hands.length > 1 ? 'blackjack.split-hand' : 'blackjack.hand';
  return range(view.hands.length).map((place) => msg(key, aboutHand(view, place)));
}

function tellDealer(view: View): Text {
  const { dealer } = view;
  const form = isHoleHidden(view) ? 'hides' : isBust(dealer) ? 'busts-with' : 'holds';
  return msg(`blackjack.dealer.${form}`, { cards: named(dealer), total: dealerTotal(dealer) });
}

function tellOpenHand(view: View): Output {
  const place = openPlace(view.hands);
  if (view.hands.length === 1 || place < 0) return [];
  return msg('blackjack.now-playing', aboutHand(view, place));
}

function tellMove(move: Move, place: number, view: View): Output {
  const { cards, isClosed } = itemAt(view.hands, place);
  const told = msg(`blackjack.moved.${move}`, aboutHand(view, place));
  if (move === 'split') return [told, tellHands(view), tellOpenHand(view)];
  const bust = isBust(cards) ? msg('blackjack.bust', { target: TARGET }) : [];
  return [told, bust, isClosed ? tellOpenHand(view) : []];
}

/** A line for each of the dealer's cards from place `from` on. */
function tellDraws(from: number, { dealer }: View): Text[] {
  return range(dealer.length)
    .slice(from)
    .map((place) => {
      const cards = dealer.slice(0, place + 1);
      const form = place < CARDS_DEALT ? 'turns' : isBust(cards) ? 'busts' : 'draws';
      const params = { card: named(cards.slice(-1)), total: dealerTotal(cards) };
      return msg(`blackjack.dealer.${form}`, params);
    });
}

/** The verdict speaks for a single hand, and cannot for two. */
function tellResults({ hands, dealer, phase }: View): Output {
  if (phase !== 'over' || hands.length === 1) return [];
  const [first, second] = resultsOf(hands, dealer).map((each) => msg(`blackjack.results.${each}`));
  return first && second ? msg('blackjack.both-results', { first, second }) : [];
}

export function narrate(events: readonly Event[], view: View, scene: Scene<CardLook>): Output {
  const { reader } = scene.display;
  return events.map((event): Output => {
    switch (event.kind) {
      case 'dealt':
        return msg(view.phase === 'peeking' ? 'blackjack.dealt-and-peeks' : 'blackjack.dealt');
      case 'no-blackjack':
        return msg('blackjack.dealer.no-blackjack');
      case 'moved':
        return tellMove(event.move, event.place, view);
      case 'shown':
        return reader ? [] : tellDraws(event.from, view);
      case 'settled':
        return reader ? [tellDealer(view), tellResults(view)] : [];
    }
  });
}

export function describe(view: View): Output {
  return [tellHands(view), tellDealer(view), tellOpenHand(view), tellResults(view)];
}

export function answers(): Record<string, Answer<View, CardLook>> {
  return { mano: (view) => [tellHands(view), tellOpenHand(view)], marcador: describe };
}
