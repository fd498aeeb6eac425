import { itemAt, range } from '../../base/lists.js';
import { FEWEST_SIDES } from './config/offer.js';
import type { Draft } from './draft/draft.js';
import { countsOf } from './draft/places.js';

export interface Share {
  readonly people: number;
  readonly bots: number;
}

/** The totals that one heat may have, in ascending order. Teams are always of one size. */
function totalsOf(draft: Draft, people: number): number[] {
  const step = Math.max(1, draft.teams.length);
  const most = draft.players ?? Math.max(FEWEST_SIDES, Math.ceil(people / step) * step);
  const totals =
    draft.type.admission === 'places'
      ? countsOf(draft)
      : range(most + 1).filter((total) => total % step === 0);
  const contests = totals.filter((total) => total >= FEWEST_SIDES);
  return contests.filter((total, index) => total <= most || index === 0);
}

/** Shares people out over as few heats as will hold them, as evenly as the type allows. */
export function split(draft: Draft, people: number): Share[] {
  const totals = totalsOf(draft, people);
  const largest = itemAt(totals, totals.length - 1);
  const shares: Share[] = [];
  for (let left = people; left > 0;) {
    const even = Math.ceil(left / Math.ceil(left / largest));
    const total = totals.find((each) => each >= even) ?? largest;
    const seated = Math.min(total, left);
    shares.push({ people: seated, bots: total - seated });
    left -= seated;
  }
  return shares;
}
