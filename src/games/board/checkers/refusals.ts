import { type Refusal, refuse } from '../../../base/refusal.js';
import type { Params } from '../../../base/text/message.js';
import {
  type Move,
  type Position,
  advanceOf,
  captures,
  colorOn,
  endOf,
  isCrownRow,
  legalMoves,
  moveName,
  originOf,
  startsWith,
} from './moves.js';
import { has, spotName } from './squares.js';

function illegal(cause: string, params: Params): Refusal {
  return refuse('illegal-move', `checkers.refused.${cause}`, params);
}

/** The first thing that is wrong with a move that is not legal, and what to play instead. */
export function whyNot(position: Position, move: Move): Refusal {
  const { turn, kings } = position;
  const [origin, end] = [originOf(move), endOf(move)];
  const legal = legalMoves(position);
  const own = legal.filter((each) => originOf(each) === origin);
  const params = {
    from: spotName(origin),
    to: spotName(end),
    moves: (own.length > 0 ? own : legal).map(moveName),
    squares: [...new Set(legal.map(originOf))].map(spotName),
  };
  const color = colorOn(position, origin);
  if (color !== turn) return illegal(color === null ? 'empty' : 'not-yours', params);

  const longer = own.filter((each) => startsWith(each, move));
  if (longer.length > 0) return illegal('unfinished', { moves: longer.map(moveName) });
  const isMan = !has(kings, origin);
  const whole = own.find((each) => startsWith(move, each));
  if (isMan && whole && isCrownRow(endOf(whole), turn)) {
    return illegal('crowning-ends', { move: moveName(whole) });
  }
  if (isMan && advanceOf(end, turn) < advanceOf(origin, turn)) return illegal('backwards', params);
  const forced = captures(position);
  if (forced.length > 0) return illegal('must-capture', { moves: forced.map(moveName) });
  if (own.length === 0) return illegal('blocked', params);
  return illegal(colorOn(position, end) === null ? 'out-of-reach' : 'occupied', params);
}
