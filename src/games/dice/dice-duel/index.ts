import type { Game } from '../../engine/game.js';
import { DUEL_SEATS } from '../../kit/duel.js';
import { UNHURRIED, timeWithin } from '../../kit/timing.js';
import { type Look, look } from './draw.js';
import { notation } from './notation.js';
import { presentation } from './presentation.js';
import {
  DICE,
  type Event,
  type Move,
  type Options,
  type State,
  type View,
  options,
  rules,
} from './rules.js';

export const diceDuel: Game<Options, State, Move, View, Event, Look> = {
  id: 'dice-duel',
  version: 1,
  family: 'dice',
  options,
  look,
  seats: () => [DUEL_SEATS],
  bounds: ({ maxRounds, turnTime, dieTime }) => ({
    inputs: maxRounds * DUEL_SEATS * (1 + DICE),
    ms: maxRounds * DUEL_SEATS * (turnTime + DICE * dieTime),
  }),
  rules,
  notation,
  presentation,
  // There is nothing to decide, so the levels differ only in how soon they roll.
  bot: { choose: () => 'roll', delay: (_view, level, rng) => timeWithin(rng, UNHURRIED[level]) },
};
