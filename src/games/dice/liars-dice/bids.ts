import { range } from '../../../base/lists.js';
import type { Text } from '../../../base/text/message.js';
import { type Die, FACES } from '../../kit/dice.js';
import { diceOfFace } from '../../kit/die-faces.js';

/** "There are at least `count` dice showing `face`, in all the cups together." */
export interface Bid {
  readonly count: number;
  readonly face: Die;
}

export type Move = Bid | 'call';

export function bidName({ count, face }: Bid): Text {
  return diceOfFace(count, face);
}

export function beats(bid: Bid, standing: Bid | undefined): boolean {
  if (!standing) return true;
  return bid.count === standing.count ? bid.face > standing.face : bid.count > standing.count;
}

/** Least first. */
export function raises(standing: Bid | undefined, diceInPlay: number): Bid[] {
  return range(diceInPlay)
    .flatMap((index) => FACES.map((face) => ({ count: index + 1, face })))
    .filter((bid) => beats(bid, standing));
}

export function countsAs(face: Die, die: Die, onesWild: boolean): boolean {
  return die === face || (onesWild && die === 1);
}

export function tally(face: Die, dice: readonly Die[], onesWild: boolean): number {
  return dice.filter((die) => countsAs(face, die, onesWild)).length;
}
