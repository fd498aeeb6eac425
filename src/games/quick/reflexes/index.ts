import type { Game } from '../../engine/game.js';
import { DUEL_SEATS } from '../../kit/duel.js';
import { bot } from './bot.js';
import { type Look, look } from './draw.js';
import { notation } from './notation.js';
import { type Options, options } from './options.js';
import { presentation } from './presentation.js';
import { type Event, type Move, type State, type View, rules } from './rules.js';

/** The light, a shot for each seat and the end of the pause. */
const INPUTS_A_ROUND = 4;

export const reflexes: Game<Options, State, Move, View, Event, Look> = {
  id: 'reflexes',
  version: 1,
  family: 'quick',
  unrated: true,
  options,
  look,
  seats: () => [DUEL_SEATS],
  bounds: ({ maxRounds, wait, turnTime, pause }) => ({
    inputs: maxRounds * INPUTS_A_ROUND,
    ms: maxRounds * (wait.longest + turnTime + pause),
  }),
  rules,
  notation,
  presentation,
  bot,
};
