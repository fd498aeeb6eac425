import type { Bot } from '../../engine/game.js';
import type { BotLevel } from '../../engine/rules.js';
import { type Reactions, timeWithin } from '../../kit/timing.js';
import type { Move, View } from './rules.js';

/** A person's time also holds the trip over the network, so even the best is not superhuman. */
const REACTIONS: Reactions = {
  facil: { shortest: 550, longest: 1100 },
  normal: { shortest: 340, longest: 600 },
  dificil: { shortest: 230, longest: 360 },
};
const MS_A_LETTER: Readonly<Record<BotLevel, number>> = { facil: 340, normal: 230, dificil: 150 };

/** It is asked only once the target is lit. */
export const bot: Bot<Move, View> = {
  choose: ({ word }) => ({ kind: 'fire', word }),
  delay: ({ word }, level, rng) =>
    timeWithin(rng, REACTIONS[level]) + (word?.length ?? 0) * MS_A_LETTER[level],
};
