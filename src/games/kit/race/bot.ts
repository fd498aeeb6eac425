// What the bots of every race share: the danger to a pawn, and choosing by merit.

import { sum } from '../../../base/lists.js';
import type { Bot } from '../../engine/game.js';
import { pick } from '../../engine/rng.js';
import type { BotLevel, Seat } from '../../engine/rules.js';
import { DIE_FACES } from '../dice.js';
import type { Advance, Course, Pawns, Progress, RaceMove, RaceView } from './pawns.js';

/** The chance of a capture that a rival poses by trailing further than one roll behind. */
const DISTANT_THREAT = 0.04;

/** How much each level likes a move. The higher, the better. */
export type Merits = Readonly<Record<BotLevel, (advance: Advance, pawns: Pawns) => number>>;

/** Roughly the chance that a rival up to `reach` squares behind captures a pawn before it gets away. */
export function captureRisk(
  course: Course,
  reach: number,
  pawns: Pawns,
  seat: Seat,
  progress: Progress,
): number {
  const square = course.squareOf(pawns, seat, progress);
  if (square === null || course.isSafe(square)) return 0;
  const threat = (rival: Seat, chaser: Progress): number => {
    const behind = course.squareOf(pawns, rival, chaser);
    if (rival === seat || behind === null) return 0;
    const gap = (square - behind + course.length) % course.length;
    if (chaser + gap >= course.lane || gap > reach) return 0;
    return gap <= DIE_FACES ? 1 / DIE_FACES : DISTANT_THREAT;
  };
  return sum(pawns.flatMap((own, rival) => own.map((chaser) => threat(rival, chaser))));
}

/** Rolls when there is no pawn to choose, and otherwise draws among the moves of most merit. */
export function raceBot<View extends RaceView>(
  choices: (view: View) => readonly Advance[],
  merits: Merits,
): Bot<RaceMove, View> {
  return {
    choose(view, level, rng) {
      const moves = choices(view);
      if (moves.length === 0) return 'roll';
      const scores = moves.map((advance) => merits[level](advance, view.pawns));
      const best = moves.filter((_advance, index) => scores[index] === Math.max(...scores));
      return pick(rng, best).pawn;
    },
  };
}
