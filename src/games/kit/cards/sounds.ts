import type { Seat, Viewer } from '../../engine/rules.js';

/** Watchers hear the winner's sound, and a tie has none. */
export function endSound(winner: Seat | null, viewer: Viewer): 'win' | 'lose' | null {
  if (winner === null) return null;
  return viewer === winner || viewer === 'watcher' ? 'win' : 'lose';
}
