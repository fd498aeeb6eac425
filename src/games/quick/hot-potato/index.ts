import type { Bounds, Game } from '../../engine/game.js';
import { seatsUpTo } from '../../kit/party.js';
import { bot } from './bot.js';
import { type Look, look } from './draw.js';
import { notation } from './notation.js';
import { type Options, options } from './options.js';
import { presentation } from './presentation.js';
import { type Event, type Move, type State, type View, rules } from './rules.js';

/** Lighting it and its blast, or somebody leaving and the catch of what they dropped. */
const OTHER_INPUTS_A_SEAT = 4;

function bounds({ fuse, flightTime, ticks, pause }: Options, seats: number): Bounds {
  const throwsAndCatches = 2 * Math.ceil(fuse.longest / flightTime);
  const mostTicks = Math.ceil(fuse.longest / Math.min(...ticks));
  const bombs = seats - 1;
  return {
    inputs: bombs * (throwsAndCatches + mostTicks) + seats * OTHER_INPUTS_A_SEAT,
    ms: bombs * (fuse.longest + pause),
  };
}

export const hotPotato: Game<Options, State, Move, View, Event, Look> = {
  id: 'hot-potato',
  version: 1,
  family: 'quick',
  unrated: true,
  options,
  look,
  seats: ({ players }) => seatsUpTo(players),
  bounds,
  rules,
  notation,
  presentation,
  bot,
};
