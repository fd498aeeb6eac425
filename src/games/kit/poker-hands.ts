// Ranks and names poker hands. Only phe's five-card tables are loaded: those for six and seven
// cards are four times their size, and every server would pay for them at start-up.
import evaluateFive from 'phe/lib/evaluator5.js';
import { handRank } from 'phe/lib/hand-rank.js';
import { itemAt, range } from '../../base/lists.js';
import { type Text, msg } from '../../base/text/message.js';
import { ACE, FRENCH_RANKS, FRENCH_SUITS, type FrenchCard } from './cards/french.js';

/** Best first. */
export const HAND_CATEGORIES = [
  'royal-flush',
  'straight-flush',
  'four-of-a-kind',
  'full-house',
  'flush',
  'straight',
  'three-of-a-kind',
  'two-pair',
  'pair',
  'high-card',
] as const;
export type HandCategory = (typeof HAND_CATEGORIES)[number];

export interface RankedHand {
  readonly category: HandCategory;
  /** The five that count, the most telling first: a pair comes before its kickers. */
  readonly cards: readonly FrenchCard[];
}

export const HAND_SIZE = 5;
const DISTINCT_HANDS = 7462;

type Five = readonly [number, number, number, number, number];

function combinations(count: number, size: number): number[][] {
  if (size === 0) return [[]];
  return range(count).flatMap((last) =>
    combinations(last, size - 1).map((earlier) => [...earlier, last]),
  );
}

/** Every way to take five places, of five, six and seven. */
const FIVES = range(3).map(
  (spare) => combinations(HAND_SIZE + spare, HAND_SIZE) as unknown as Five[],
);

function codeOf({ rank, suit }: FrenchCard): number {
  return (rank - FRENCH_RANKS[0]) * FRENCH_SUITS.length + FRENCH_SUITS.indexOf(suit);
}

function bestFive(cards: readonly FrenchCard[]): { value: number; places: readonly number[] } {
  const codes = cards.map(codeOf);
  const code = (place: number): number => codes[place] ?? 0;
  let value = Infinity;
  let places: readonly number[] = [];
  for (const five of itemAt(FIVES, cards.length - HAND_SIZE)) {
    const found = evaluateFive(
      code(five[0]),
      code(five[1]),
      code(five[2]),
      code(five[3]),
      code(five[4]),
    );
    if (found < value) [value, places] = [found, five];
  }
  return { value, places };
}

/** Of the best five among five to seven cards. The higher wins, and equal strengths tie. */
export function strengthOf(cards: readonly FrenchCard[]): number {
  return DISTINCT_HANDS + 1 - bestFive(cards).value;
}

/** The best hand among five to seven cards. */
export function rankHand(cards: readonly FrenchCard[]): RankedHand {
  const { value, places } = bestFive(cards);
  const category = itemAt(HAND_CATEGORIES, value === 1 ? 0 : handRank(value) + 1);
  const five = places.map((place) => itemAt(cards, place));
  const copies = (wanted: number): number => five.filter(({ rank }) => rank === wanted).length;
  const isAceLow = category.startsWith('straight') && copies(FRENCH_RANKS[0]) > 0;
  const height = (rank: number): number => (isAceLow && rank === ACE ? 1 : rank);
  const inOrder = five.toSorted(
    (one, other) => copies(other.rank) - copies(one.rank) || height(other.rank) - height(one.rank),
  );
  return { category, cards: inOrder };
}

/** "doble pareja de reyes y sietes". */
export function handName({ category, cards }: RankedHand): Text {
  const [first, second] = new Set(cards.map(({ rank }) => rank));
  return msg(`poker-hands.hands.${category}`, {
    highest: msg(`poker-hands.highest.${first ?? ACE}`),
    first: msg(`poker-hands.several.${first ?? ACE}`),
    second: msg(`poker-hands.several.${second ?? ACE}`),
  });
}
