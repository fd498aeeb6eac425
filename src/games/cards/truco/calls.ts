// What can be called, what may follow what, and what each chain of calls is worth.
import { sum } from '../../../base/lists.js';

export const TRUCO_CALLS = ['truco', 'retruco', 'vale-cuatro'] as const;
export const ENVIDO_CALLS = ['envido', 'real-envido', 'falta-envido'] as const;
const FLOR_CALLS = ['flor', 'contraflor', 'contraflor-al-resto'] as const;
export const REPLIES = ['quiero', 'no-quiero'] as const;

export type TrucoCall = (typeof TRUCO_CALLS)[number];
/** A call that is decided by tantos rather than by tricks. */
export type Bid = (typeof ENVIDO_CALLS)[number] | (typeof FLOR_CALLS)[number];
export type Call = TrucoCall | Bid;
/** Anything that is said rather than played. */
export type Word = Call | (typeof REPLIES)[number] | 'mazo';

export const WORDS: readonly Word[] = [
  ...REPLIES,
  ...ENVIDO_CALLS,
  ...FLOR_CALLS,
  ...TRUCO_CALLS,
  'mazo',
];

export const FLOR_POINTS = 3;
const ENVIDO_POINTS = 2;
const REAL_ENVIDO_POINTS = 3;
/** For the better flor when one meets another and nobody raises. */
const MATCHED_FLOR_POINTS = 4;
const CONTRAFLOR_POINTS = 6;

export function isAmong<Kind extends Word>(words: readonly Kind[], word: Word): word is Kind {
  return words.some((each) => each === word);
}

/** The call that raises a hand now worth `stake`, or null after vale cuatro. */
export function raiseFrom(stake: number): TrucoCall | null {
  return TRUCO_CALLS[stake - 1] ?? null;
}

export function contestOf(chain: readonly Bid[]): 'envido' | 'flor' {
  return chain[0] === 'flor' ? 'flor' : 'envido';
}

/** Each bid must be higher than the last, except that envido may be said twice. */
export function raisesOf(chain: readonly Bid[]): readonly Bid[] {
  const ladder: readonly Bid[] = contestOf(chain) === 'flor' ? FLOR_CALLS : ENVIDO_CALLS;
  const last = chain.at(-1);
  if (last === undefined || (last === 'envido' && chain.length === 1)) return ladder;
  return ladder.slice(ladder.indexOf(last) + 1);
}

/** `falta` is what the leader lacks. */
export function pointsIfAccepted(chain: readonly Bid[], falta: number): number {
  switch (chain.at(-1)) {
    case 'falta-envido':
    case 'contraflor-al-resto':
      return falta;
    case 'contraflor':
      return CONTRAFLOR_POINTS;
    case 'flor':
      return MATCHED_FLOR_POINTS;
    default:
      return sum(chain.map((bid) => (bid === 'envido' ? ENVIDO_POINTS : REAL_ENVIDO_POINTS)));
  }
}

/** A raise accepts all that came before it, so that is what declining it costs. */
export function pointsIfDeclined(chain: readonly Bid[], falta: number): number {
  if (chain.length > 1) return pointsIfAccepted(chain.slice(0, -1), falta);
  return contestOf(chain) === 'flor' ? FLOR_POINTS : 1;
}
