import type { Game } from '../../engine/game.js';
import { seatsUpTo } from '../../kit/party.js';
import { raceNotation } from '../../kit/race/notation.js';
import { turnBounds } from '../../kit/turns.js';
import { bot } from './bot.js';
import { type Look, look } from './look.js';
import { presentation } from './presentation.js';
import {
  choices,
  type Event,
  type Move,
  type Options,
  options,
  rules,
  type State,
  type View,
} from './rules.js';
import { COURSE } from './track.js';

/** A roll, and then the choice of a pawn or leaving. */
const INPUTS_A_TURN = 2;

export const ludo: Game<Options, State, Move, View, Event, Look> = {
  id: 'ludo',
  version: 1,
  family: 'board',
  options,
  look,
  seats: ({ players }) => seatsUpTo(players),
  bounds: (chosen, seats) => turnBounds((chosen.maxRolls + seats) * INPUTS_A_TURN, chosen),
  rules,
  notation: raceNotation(COURSE, choices),
  presentation,
  bot,
};
