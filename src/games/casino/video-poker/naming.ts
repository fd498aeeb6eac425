// Which cards of a hand some words point at: by position, by name, by rank or by suit.
import { Refusal, refuse } from '../../../base/refusal.js';
import {
  FRENCH,
  FRENCH_RANK_WORDS,
  FRENCH_SUIT_WORDS,
  type FrenchCard,
  type FrenchRank,
} from '../../kit/cards/french.js';
import { type Move, PLACES } from './rules.js';

interface Mention {
  readonly typed: string;
  readonly fits: (card: FrenchCard, place: number) => boolean;
  /** `exact` is one card, `every` is all that fit, and `rank` is one card of a rank. */
  readonly kind: 'exact' | 'every' | 'rank';
}

const DIGITS = /^\d+$/;
const POSITIONS = /^[1-5]+$/;
/** As in `jj` and `kq`. */
const RANK_LETTERS = /^[tjqka]+$/;
const MOST_WORDS = 20;

export function arePositions(words: readonly string[]): boolean {
  return words.length > 0 && words.every((word) => POSITIONS.test(word));
}

function pluralRank(word: string): FrenchRank | undefined {
  const singulars = [/s$/, /es$/].map((ending) => word.replace(ending, ''));
  const ranks = [...singulars, word.replace(/ces$/, 'z')].map((one) => FRENCH_RANK_WORDS.get(one));
  return ranks.find((rank) => rank !== undefined);
}

function ofRank(typed: string, kind: Mention['kind'], rank: FrenchRank | undefined): Mention {
  return { typed, kind, fits: (card) => card.rank === rank };
}

function ofCard(typed: string): Mention | null {
  const named = FRENCH.parse(typed);
  if (!named) return null;
  return {
    typed,
    kind: 'exact',
    fits: ({ rank, suit }) => rank === named.rank && suit === named.suit,
  };
}

function ofWord(word: string): Mention[] | Refusal {
  if (DIGITS.test(word)) {
    if (!POSITIONS.test(word)) return refuse('bad-argument', 'video-poker.refusals.position');
    return word.split('').map((typed) => ({
      typed,
      kind: 'exact',
      fits: (_card, place) => place + 1 === Number(typed),
    }));
  }
  // Before codes, since `as` is the Spanish for an ace of any suit.
  if (FRENCH_RANK_WORDS.has(word)) return [ofRank(word, 'rank', FRENCH_RANK_WORDS.get(word))];
  const card = ofCard(word);
  if (card) return [card];
  const [suit, plural] = [FRENCH_SUIT_WORDS.get(word), pluralRank(word)];
  if (suit) return [{ typed: word, kind: 'every', fits: (each) => each.suit === suit }];
  if (plural) return [ofRank(word, 'every', plural)];
  if (!RANK_LETTERS.test(word)) return refuse('bad-argument', 'video-poker.refusals.unread');
  return word.split('').map((letter) => ofRank(letter, 'rank', FRENCH_RANK_WORDS.get(letter)));
}

function mentionsIn(words: readonly string[]): Mention[] | Refusal {
  const [word, next] = words;
  if (word === undefined) return [];
  const card = next === undefined ? null : ofCard(`${word} ${next}`);
  const [first, rest] = [card ? [card] : ofWord(word), mentionsIn(words.slice(card ? 2 : 1))];
  if (first instanceof Refusal) return first;
  return rest instanceof Refusal ? rest : [...first, ...rest];
}

/** It never guesses, since a wrong hold costs money. */
export function placesNamed(
  words: readonly string[],
  cards: readonly FrenchCard[],
): Move | Refusal {
  if (words.length === 0 || words.length > MOST_WORDS) {
    return refuse('bad-argument', 'video-poker.refusals.unread');
  }
  const mentions = mentionsIn(words);
  if (mentions instanceof Refusal) return mentions;
  const chosen = new Set<number>();
  const ranks = mentions.filter(({ kind }) => kind === 'rank');
  const placesOf = ({ fits }: Mention): number[] =>
    cards.flatMap((card, place) => (fits(card, place) ? place : []));

  for (const mention of [...mentions.filter(({ kind }) => kind !== 'rank'), ...ranks]) {
    const { kind, typed } = mention;
    const places = placesOf(mention);
    const free = places.filter((place) => !chosen.has(place));
    if (places.length === 0) return refuse('not-found', 'video-poker.refusals.absent', { typed });
    if (free.length === 0 && kind !== 'every') {
      return refuse('bad-argument', 'video-poker.refusals.repeated', { typed });
    }
    for (const place of kind === 'rank' ? free.slice(0, 1) : free) chosen.add(place);
  }
  const vague = ranks.find((mention) => placesOf(mention).some((place) => !chosen.has(place)));
  if (!vague) return PLACES.filter((place) => chosen.has(place));
  const positions = placesOf(vague).map((place) => place + 1);
  return refuse('bad-argument', 'video-poker.refusals.vague', { typed: vague.typed, positions });
}
