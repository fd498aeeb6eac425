import { sum } from '../../../base/lists.js';
import type { Bot } from '../../engine/game.js';
import type { Seat } from '../../engine/rules.js';
import { captureRisk, type Merits, raceBot } from '../../kit/race/bot.js';
import { after, type Pawns, type Progress, type RaceMove, YARD } from '../../kit/race/pawns.js';
import { AT_GOAL, CORRIDOR, pawnsAt, SPANISH_BOARD } from './course.js';
import { CAPTURE_COUNT, GOAL_COUNT } from './rules.js';
import { choices, type View } from './state.js';

// In squares of progress.
const WORTH_OF_BEING_OUT = 20;
const WORTH_OF_THE_CORRIDOR = 10;
/** A rival further behind than this is no threat. */
const REACH = 13;
/** A rival at risk counts for less, since it moves first. */
const RIVALS_RISK = 0.4;

function worth(progress: Progress): number {
  if (progress === YARD) return 0;
  if (progress === AT_GOAL) return worth(CORRIDOR) + GOAL_COUNT.steps;
  // A pawn in the corridor is safe, and a roll is better spent on one that is not.
  return WORTH_OF_BEING_OUT + (progress >= CORRIDOR ? CORRIDOR + WORTH_OF_THE_CORRIDOR : progress);
}

/** A barrier cannot be captured. */
function risk(pawns: Pawns, seat: Seat, progress: Progress): number {
  if (pawnsAt(pawns, seat, progress) > 1) return 0;
  return captureRisk(SPANISH_BOARD, REACH, pawns, seat, progress);
}

/** What a seat's pawns are worth, less its rivals', allowing for what may be captured. */
function lead(pawns: Pawns, seat: Seat): number {
  const values = pawns.flatMap((own, owner) =>
    own.map((progress) => {
      const loss = risk(pawns, owner, progress) * (worth(progress) + CAPTURE_COUNT.steps);
      return owner === seat
        ? worth(progress) - loss
        : (loss * RIVALS_RISK - worth(progress)) / (pawns.length - 1);
    }),
  );
  return sum(values);
}

const MERITS: Merits = {
  /** Only likes to reach the goal. */
  facil: ({ to }) => Number(to === AT_GOAL),
  /** Takes the largest count that it can earn, and sees no danger. */
  normal: ({ to, captured }) => captured.length * CAPTURE_COUNT.steps + Number(to === AT_GOAL),
  dificil: (advance, pawns) =>
    lead(after(pawns, advance), advance.seat) + advance.captured.length * CAPTURE_COUNT.steps,
};

export const bot: Bot<RaceMove, View> = raceBot(choices, MERITS);
