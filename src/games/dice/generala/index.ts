import type { Game } from '../../engine/game.js';
import { seatsUpTo } from '../../kit/party.js';
import { turnBounds } from '../../kit/turns.js';
import { bot } from './bot.js';
import { type Look, look } from './draw.js';
import { notation } from './notation.js';
import { presentation } from './presentation.js';
import {
  type Event,
  type Move,
  type Options,
  ROLLS,
  type State,
  type View,
  options,
  rules,
} from './rules.js';
import { ROWS } from './sheet.js';

export const generala: Game<Options, State, Move, View, Event, Look> = {
  id: 'generala',
  version: 1,
  family: 'dice',
  options,
  look,
  seats: ({ players }) => seatsUpTo(players),
  bounds: (chosen, seats) => turnBounds(seats * (ROWS.length * (ROLLS + 1) + 1), chosen),
  rules,
  notation,
  presentation,
  bot,
};
