import { section } from '../../../base/schema.js';
import type { Game } from '../../engine/game.js';
import { type CardLook, cardLookFields } from '../../kit/cards/draw.js';
import { DUEL_SEATS } from '../../kit/duel.js';
import { bot } from './bot.js';
import { notation } from './notation.js';
import { presentation } from './presentation.js';
import {
  type Event,
  type Move,
  type Options,
  type State,
  type View,
  options,
  rules,
} from './rules.js';

/** The 16 lowest cards add up to 40, so no two hands can take more moves than this. */
const MOST_MOVES = 16;

export const twentyOne: Game<Options, State, Move, View, Event, CardLook> = {
  id: 'twenty-one',
  version: 1,
  family: 'cards',
  options,
  look: section(cardLookFields),
  seats: () => [DUEL_SEATS],
  bounds: ({ turnTime, revealTime }) => ({
    inputs: MOST_MOVES + 1,
    ms: MOST_MOVES * turnTime + revealTime,
  }),
  rules,
  notation,
  presentation,
  bot,
};
