import { sum } from '../../../base/lists.js';
import type { CompetitorId, Standing } from './format.js';

export interface Prizes {
  /** What each member of a competitor gets. Those who get nothing are left out. */
  readonly perMember: ReadonlyMap<CompetitorId, number>;
  /** The coins that did not divide, and any share that nobody is left to take. */
  readonly remainder: number;
}

/**
 * Shares `pot` out by `percents`, one for each place: `[60, 30, 10]`, or `[100]`. Those who tie pool the
 * shares of the places that they fill. Each competitor has `members` people, who get the same.
 */
export function sharePrizes(
  pot: number,
  standings: readonly Standing[],
  percents: readonly number[],
  members: number = 1,
): Prizes {
  const tied = new Map<number, CompetitorId[]>();
  for (const { id, place, withdrawn } of standings) {
    if (withdrawn || place > percents.length) continue;
    const ids = tied.get(place) ?? [];
    ids.push(id);
    tied.set(place, ids);
  }
  const perMember = new Map<CompetitorId, number>();
  let remainder = pot;
  for (const [place, ids] of tied) {
    const percent = sum(percents.slice(place - 1, place - 1 + ids.length));
    // A large pot times a percentage is past what a double holds exactly.
    const each = Number((BigInt(pot) * BigInt(percent)) / BigInt(100 * ids.length * members));
    if (each > 0) for (const id of ids) perMember.set(id, each);
    remainder -= each * ids.length * members;
  }
  return { perMember, remainder };
}

/** Those in first place. A knockout that was played out has one. */
export function championsOf(standings: readonly Standing[]): CompetitorId[] {
  return standings.filter(({ place, withdrawn }) => place === 1 && !withdrawn).map(({ id }) => id);
}
