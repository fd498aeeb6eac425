import { sum } from '../../../base/lists.js';
import type { Bot } from '../../engine/game.js';
import type { Seat } from '../../engine/rules.js';
import { captureRisk, type Merits, raceBot } from '../../kit/race/bot.js';
import { after, type Pawns, type Progress, YARD } from '../../kit/race/pawns.js';
import { choices, type Move, type View } from './rules.js';
import { COURSE, LANE } from './track.js';

// In squares of progress.
const WORTH_OF_BEING_OUT = 25;
const WORTH_OF_THE_LANE = 12;
/** A rival further behind than this is no threat. */
const REACH = 12;
/** A rival at risk counts for less, since it moves first. */
const RIVALS_RISK = 0.5;

function worth(progress: Progress): number {
  if (progress === YARD) return 0;
  // A pawn in the lane is safe, and a roll is better spent on one that is not.
  return WORTH_OF_BEING_OUT + (progress >= LANE ? LANE + WORTH_OF_THE_LANE : progress);
}

/** What a seat's pawns are worth, less its rivals', allowing for what may be captured. */
function lead(pawns: Pawns, seat: Seat): number {
  const values = pawns.flatMap((own, owner) =>
    own.map((progress) => {
      const danger = captureRisk(COURSE, REACH, pawns, owner, progress);
      const share = owner === seat ? 1 - danger : (danger * RIVALS_RISK - 1) / (pawns.length - 1);
      return worth(progress) * share;
    }),
  );
  return sum(values);
}

const MERITS: Merits = {
  /** Only likes to bring pawns out. */
  facil: ({ from }) => Number(from === YARD),
  /** Captures, else brings a pawn out, and sees no danger. */
  normal: ({ from, captured }) => (captured.length > 0 ? Infinity : Number(from === YARD)),
  dificil: (advance, pawns) => lead(after(pawns, advance), advance.seat),
};

export const bot: Bot<Move, View> = raceBot(choices, MERITS);
