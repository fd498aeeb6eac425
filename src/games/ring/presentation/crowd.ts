// What one viewer is sent of a fight must not grow with its size.

import { memoize } from '../../../base/memoize.js';
import type { Seat, Viewer } from '../../engine/rules.js';
import type { RingView, Score } from '../rules/view.js';

/** With more seats than this, GMCP names only those near the viewer. Both are in the protocol. */
const CROWD_ABOVE = 50;
const SCORES_OF_A_CROWD = 20;

const bestFirst = memoize((scores: readonly Score[]) =>
  scores.toSorted(
    (one, other) =>
      (one.place ?? 0) - (other.place ?? 0) ||
      other.streak - one.streak ||
      other.health - one.health,
  ),
);

/** The best placed, and the viewer. */
export function leadingScores({ scores }: RingView, most: number, viewer: Viewer): Score[] {
  if (scores.length === 0) return [];
  const leaders = bestFirst(scores).slice(0, most);
  const own = viewer === 'watcher' ? undefined : scores[viewer];
  return own && !leaders.includes(own) ? [...leaders, own] : leaders;
}

export function listedScores(view: RingView): readonly Score[] {
  if (view.seats <= CROWD_ABOVE) return view.scores;
  return leadingScores(view, SCORES_OF_A_CROWD, view.seat ?? 'watcher');
}

export function nearby(view: RingView): Seat[] | null {
  if (view.seats <= CROWD_ABOVE) return null;
  const others = (view.own?.here ?? listedScores(view)).map(({ seat }) => seat);
  return view.seat === null ? others : [view.seat, ...others.filter((seat) => seat !== view.seat)];
}
