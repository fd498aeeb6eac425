import type { Refusal } from '../../base/refusal.js';
import type { Line } from '../../base/text/line.js';
import type { Text } from '../../base/text/message.js';
import type { Display, Output } from '../../base/text/output.js';
import type { Outcome } from '../../games/engine/rules.js';
import type { Activity } from '../../mud/activity/activities.js';

/** How a player came out against the house. */
export type Fortune = 'win' | 'draw' | 'loss';

export interface Judgement {
  readonly fortune: Fortune;
  readonly verdict: Text;
  /** Shown before the verdict, and not kept. */
  readonly flourish: Output;
}

/**
 * A host that one player plays against. Its match is private and always lists the moves, and
 * leaving it, idling or passing the time limit settles it as it stands, with no question asked.
 */
export interface House extends Pick<Activity, 'admit' | 'walkOff'> {
  /** Said in place of the runner's first line. */
  readonly opening: Output;
  /** What `mirar` shows above the board. */
  readonly surroundings: Output;
  /** The player has only just played this game, and needs no guide read out. */
  readonly isRepeat: boolean;
  /** Takes what `Rules.cost` asks for a move, or refuses the move. */
  hold(stakes: number): Refusal | null;
  frame(drawing: readonly Line[], display: Display, outcome: Outcome | null): readonly Line[];
  judge(outcome: Outcome): Judgement;
}
