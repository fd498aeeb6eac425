import type { Bounds } from '../../engine/game.js';
import { type Options, firstBlinds, handsLeftAtLevel, nextLevel } from './options.js';

/** Four checks, the small blind's call, and a fold or an all-in. */
const CHEAP_MOVES_A_SEAT = 6;
/** The flop, the turn and the river of a run-out, and then the next deal. */
const WAKES_A_HAND = 4;

export function bounds(options: Options, seats: number): Bounds {
  const { points, maxHands, turnTime, runOutPause, handPause, showdownPause } = options;
  let blinds = firstBlinds(options);
  let moves = 0;
  for (let number = 1; number <= maxHands; number++) {
    // Any other move costs a big blind or more, unless it calls one of the short all-ins.
    moves += Math.floor((points * seats) / blinds.big) + seats * (CHEAP_MOVES_A_SEAT + seats);
    if (handsLeftAtLevel(number, options) === 0) blinds = nextLevel(blinds, options, seats);
  }
  const wakes = maxHands * WAKES_A_HAND;
  const longestPause = Math.max(runOutPause, handPause, showdownPause);
  return { inputs: moves + wakes + seats, ms: moves * turnTime + (wakes + seats) * longestPause };
}
