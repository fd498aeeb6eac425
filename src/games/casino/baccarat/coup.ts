// Punto banco: nobody chooses a card, so a coup follows from the shoe alone.
import { itemAt, range, sum } from '../../../base/lists.js';
import type { Rng } from '../../engine/rng.js';
import { ACE, FRENCH, type FrenchCard } from '../../kit/cards/french.js';

const DECKS = 8;
const VALUES = 10;
const NATURAL = 8;
const MOST_CARDS = 6;
const HIGHEST_TO_DRAW = 5;
const SHOE_SIZE = DECKS * FRENCH.cards.length;

export interface Coup {
  readonly player: readonly FrenchCard[];
  readonly bank: readonly FrenchCard[];
}
export type CoupWinner = 'jugador' | 'banca' | 'empate';

function cardPoints({ rank }: FrenchCard): number {
  if (rank === ACE) return 1;
  return rank < VALUES ? rank : 0;
}

export function handPoints(cards: readonly FrenchCard[]): number {
  return sum(cards.map(cardPoints)) % VALUES;
}

/** `third` is the value of the player's third card, or null if the player stood. */
function bankDraws(total: number, third: number | null): boolean {
  if (third === null) return total <= HIGHEST_TO_DRAW;
  if (total <= 2) return true;
  if (total === 3) return third !== 8;
  const least = [2, 4, 6][total - 4];
  return least !== undefined && third >= least && third <= 7;
}

/** Who takes the next card, given the values of both hands, or null when the coup is over. */
function nextToDraw(player: readonly number[], bank: readonly number[]): keyof Coup | null {
  if (bank.length < 2) return player.length > bank.length ? 'bank' : 'player';
  if (bank.length > 2) return null;
  const [own, other] = [sum(player) % VALUES, sum(bank) % VALUES];
  if (player.length === 2 && Math.max(own, other) >= NATURAL) return null;
  if (player.length === 2 && own <= HIGHEST_TO_DRAW) return 'player';
  return bankDraws(other, player[2] ?? null) ? 'bank' : null;
}

export function coupFrom(shoe: readonly FrenchCard[]): Coup {
  const coup: Record<keyof Coup, FrenchCard[]> = { player: [], bank: [] };
  for (const card of shoe) {
    const side = nextToDraw(coup.player.map(cardPoints), coup.bank.map(cardPoints));
    if (side) coup[side].push(card);
  }
  return coup;
}

export function dealCoup(rng: Rng): Coup {
  const places = new Set<number>();
  while (places.size < MOST_CARDS) places.add(rng.below(SHOE_SIZE));
  return coupFrom([...places].map((place) => itemAt(FRENCH.cards, place % FRENCH.cards.length)));
}

function winnerBy(player: number, bank: number): CoupWinner {
  if (player === bank) return 'empate';
  return player > bank ? 'jugador' : 'banca';
}

export function coupWinner({ player, bank }: Coup): CoupWinner {
  return winnerBy(handPoints(player), handPoints(bank));
}

/** In how many of the ordered ways to take six cards from the shoe each side wins. */
export function countCoups(): Record<CoupWinner, number> {
  const ways = { jugador: 0, banca: 0, empate: 0 };
  const left = range(VALUES).map(
    (value) => DECKS * FRENCH.cards.filter((card) => cardPoints(card) === value).length,
  );
  const hands: Record<keyof Coup, number[]> = { player: [], bank: [] };
  const deal = (dealt: number, count: number): void => {
    const side = nextToDraw(hands.player, hands.bank);
    if (!side) {
      for (let unused = dealt; unused < MOST_CARDS; unused++) count *= SHOE_SIZE - unused;
      ways[winnerBy(sum(hands.player) % VALUES, sum(hands.bank) % VALUES)] += count;
      return;
    }
    left.forEach((cards, value) => {
      hands[side].push(value);
      left[value] = cards - 1;
      deal(dealt + 1, count * cards);
      left[value] = cards;
      hands[side].pop();
    });
  };
  deal(0, 1);
  return ways;
}

/** What `countCoups` gives, which takes too long to work out at each start. A test holds it to that. */
export const COUP_WAYS: Readonly<Record<CoupWinner, number>> = {
  jugador: 2_230_518_282_592_256,
  banca: 2_292_252_566_437_888,
  empate: 475_627_426_473_216,
};
