import { choices } from './state.js';
import type { Game } from '../../engine/game.js';
import { seatsUpTo } from '../../kit/party.js';
import { raceNotation } from '../../kit/race/notation.js';
import { PAWNS_EACH, type RaceMove } from '../../kit/race/pawns.js';
import { turnBounds } from '../../kit/turns.js';
import { bot } from './bot.js';
import { SPANISH_BOARD } from './course.js';
import { type Look, look } from './draw.js';
import { presentation } from './presentation.js';
import { rules } from './rules.js';
import { type Event, type Options, type State, type View, options } from './state.js';

/** The roll, its pawn, and the count for capturing a pawn that the roll brought out. */
const INPUTS_A_ROLL = 3;
/** A count for each pawn at the goal, one for a pawn that starts out, and leaving. */
const INPUTS_A_SEAT = PAWNS_EACH + 2;

export const parchis: Game<Options, State, RaceMove, View, Event, Look> = {
  id: 'parchis',
  version: 1,
  family: 'board',
  options,
  look,
  seats: ({ players }) => seatsUpTo(players),
  bounds: (chosen, seats) =>
    turnBounds(chosen.maxRolls * INPUTS_A_ROLL + seats * INPUTS_A_SEAT, chosen),
  rules,
  notation: raceNotation(SPANISH_BOARD, choices),
  presentation,
  bot,
};
