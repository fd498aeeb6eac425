// Reading the names of cards, and calls, as people type them.
import type { Text } from '../../../base/text/message.js';
import { fold } from '../../../base/words.js';
import { asMove, type Reading } from '../../engine/notation.js';
import type { Deck } from './deck.js';

/** Words, already folded, and what each one means. */
export type Vocabulary<Meaning> = ReadonlyMap<string, Meaning>;

const FILLERS = new Set(['el', 'la', 'un', 'una', 'de', 'the', 'of']);
const NUMBERS = [
  'cero zero',
  'uno one',
  'dos two',
  'tres three',
  'cuatro four',
  'cinco five',
  'seis six',
  'siete seven',
  'ocho eight',
  'nueve nine',
  'diez ten',
  'once eleven',
  'doce twelve',
];

/** Each meaning comes with its words, between spaces. */
export function vocabulary<Meaning>(
  entries: readonly (readonly [Meaning, string])[],
): Vocabulary<Meaning> {
  return new Map(
    entries.flatMap(([meaning, words]) => words.split(' ').map((word) => [word, meaning] as const)),
  );
}

/** Entries for a `vocabulary`: each number in digits and in both languages. */
export function numberWords<Rank extends number>(ranks: readonly Rank[]): [Rank, string][] {
  return ranks.map((rank) => [rank, `${rank} ${NUMBERS[rank] ?? rank}`]);
}

/** The words that matter in a card's name. `7oros` is two, and `+2` is one. */
export function cardWords(text: string): string[] {
  const words = fold(text).match(/\+?\d+|[a-z]+|[^\s[\]-]/g) ?? [];
  return words.filter((word) => !FILLERS.has(word));
}

/** For `TableWords.nameOf`, in a game that prints a card as its code. */
export function nameOfCode<Card>(deck: Deck<Card>, code: string): Text | null {
  const card = deck.cards.find((each) => deck.code(each) === code);
  return card ? deck.name(card) : null;
}

/** A rank and then a suit, and nothing else. */
export function readRankAndSuit<Rank, Suit>(
  words: readonly string[],
  ranks: Vocabulary<Rank>,
  suits: Vocabulary<Suit>,
): { readonly rank: Rank; readonly suit: Suit } | null {
  const [first = '', second = '', ...rest] = words;
  const [rank, suit] = [ranks.get(first), suits.get(second)];
  return rank === undefined || suit === undefined || rest.length > 0 ? null : { rank, suit };
}

/** What players call out in the games that aim at 21, as entries for a `vocabulary`. */
export const HIT_OR_STAND = [
  ['hit', 'pedir pido pide carta otra dame hit twist card'],
  ['stand', 'plantarse plantarme plantar planto pasar paso stand stay stick'],
] as const;

/** As in `me planto` and `hit me`. */
const PRONOUN = 'me';

/** Every word must say the same, as in `pedir otra carta`. */
export function readCall<Call>(line: string, calls: Vocabulary<Call>): Reading<Call> | null {
  const words = cardWords(line).filter((word) => word !== PRONOUN);
  const [call, ...others] = new Set(words.map((word) => calls.get(word)));
  return call === undefined || others.length > 0 ? null : asMove(call);
}
