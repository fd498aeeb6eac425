import { range, sum } from '../../../base/lists.js';
import type { Bot } from '../../engine/game.js';
import { between } from '../../engine/rng.js';
import type { Seat } from '../../engine/rules.js';
import { withoutCard } from '../../kit/cards/deck.js';
import { FRENCH, type FrenchCard } from '../../kit/cards/french.js';
import { rivalOf } from '../../kit/duel.js';
import {
  CARDS_DEALT,
  type Count,
  HIGHEST_VALUE,
  TARGET,
  bestTotal,
  countOf,
  strengthOf,
  valueOf,
} from '../../kit/cards/totals.js';
import { type Move, type View, seenCards } from './rules.js';

/** `facil` stands on a total that it draws afresh between these. */
const WHIM = { least: 9, most: 21 };
/** `normal` stands on this, whatever the rival shows. */
const DEALER_STANDS = 17;
/** How often `dificil` expects a rival to hit, below each total. */
const APPETITE = [
  { below: 12, hits: 0.99 },
  { below: DEALER_STANDS, hits: 0.95 },
  { below: TARGET, hits: 0.02 },
];

type Worth = (count: Count) => number;

function appetiteAt(count: Count): number {
  return APPETITE.find(({ below }) => bestTotal(count) < below)?.hits ?? 0;
}

/** How likely a rival was to play as they have, if these are their cards in the order dealt. */
function likelihoodOf(cards: readonly FrenchCard[], hasStood: boolean): number {
  const count = countOf(cards);
  // Any 21 stands by itself, and a hand over it would have ended the game.
  if (bestTotal(count) >= TARGET + Number(hasStood)) return 0;
  return range(cards.length - CARDS_DEALT).reduce(
    (odds, hits) => odds * appetiteAt(countOf(cards.slice(0, CARDS_DEALT + hits))),
    hasStood ? 1 - appetiteAt(count) : 1,
  );
}

function remembered(worth: Worth): Worth {
  const known = new Map<number, number>();
  return (count) => {
    const key = count.hasAce ? -count.hard : count.hard;
    const value = known.get(key) ?? worth(count);
    known.set(key, value);
    return value;
  };
}

function pointsFor(own: number, rival: number): number {
  return (1 + Math.sign(own - rival)) / 2;
}

/** Weighs both moves over every card that the rival may hide and every card still to come. */
function bestChoice(view: View, seat: Seat): Move {
  const [own, open] = [seenCards(view, seat), seenCards(view, rivalOf(seat))];
  const unseen = [...own, ...open].reduce(withoutCard, FRENCH.cards);
  const odds = range(HIGHEST_VALUE).map(
    (index) => unseen.filter((card) => valueOf(card) === index + 1).length / unseen.length,
  );
  const afterCard = ({ hard, hasAce }: Count, worth: Worth): number =>
    sum(
      odds.map((odd, index) => odd * worth({ hard: hard + index + 1, hasAce: hasAce || !index })),
    );

  const hasStood = view.stood.includes(rivalOf(seat));
  const hands = unseen
    .map((card) => [card, ...open])
    .map((cards) => ({
      count: countOf(cards),
      strength: strengthOf(cards),
      weight: likelihoodOf(cards, hasStood),
    }))
    .filter(({ weight }) => weight > 0);

  const standing = remembered((count) => {
    const total = bestTotal(count);
    const playingOn: Worth = remembered((theirs) => {
      if (theirs.hard > TARGET) return 1;
      const hits = appetiteAt(theirs);
      return (1 - hits) * pointsFor(total, bestTotal(theirs)) + hits * afterCard(theirs, playingOn);
    });
    const points = hands.map(
      ({ count: theirs, strength, weight }) =>
        weight * (hasStood ? pointsFor(total, strength) : playingOn(theirs)),
    );
    return sum(points);
  });
  const best: Worth = remembered((count) =>
    count.hard > TARGET ? 0 : Math.max(standing(count), afterCard(count, best)),
  );
  return afterCard(countOf(own), best) > standing(countOf(own)) ? 'hit' : 'stand';
}

export const bot: Bot<Move, View> = {
  choose(view, level, rng) {
    if (view.toMove === null) return null;
    if (level === 'dificil') return bestChoice(view, view.toMove);
    const enough = level === 'normal' ? DEALER_STANDS : between(rng, WHIM.least, WHIM.most);
    return bestTotal(countOf(seenCards(view, view.toMove))) < enough ? 'hit' : 'stand';
  },
};
