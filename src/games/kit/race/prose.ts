// A race of pawns in words. The messages are each game's own, under the same keys.

import { itemAt, range } from '../../../base/lists.js';
import { type Refusal, refuse } from '../../../base/refusal.js';
import { msg, type Text } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import { parseWholeNumber } from '../../../base/words.js';
import type { Answer, Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { aboutSeat } from '../presentation.js';
import {
  type Advance,
  type Course,
  pawnName,
  type Pawns,
  pawnsOn,
  type Progress,
  type RaceView,
  YARD,
} from './pawns.js';

/** The entry under `key` for where a pawn is: `yard`, `square`, `safe`, `lane` or `goal`. */
export function placeName(
  course: Course,
  key: string,
  pawns: Pawns,
  seat: Seat,
  progress: Progress,
): Text {
  const { id, lane, goal } = course;
  const square = course.squareOf(pawns, seat, progress);
  if (square !== null)
    return msg(`${id}.${key}.${course.isSafe(square) ? 'safe' : 'square'}`, { square });
  const place = progress === YARD ? 'yard' : progress === goal ? 'goal' : 'lane';
  return msg(`${id}.${key}.${place}`, { step: progress - lane + 1, left: goal - progress });
}

export function tellAdvance(course: Course, advance: Advance, { pawns }: RaceView): Text {
  const { seat, from, to, captured } = advance;
  const move = msg(`${course.id}.${from === YARD ? 'comes-out' : 'advances'}`, {
    pawn: pawnName(advance, pawns),
    place: placeName(course, 'to', pawns, seat, to),
  });
  const victims = captured.map((victim) => pawnName(victim, pawns));
  return victims.length > 0 ? msg(`${course.id}.captures`, { move, victims }) : move;
}

export function seatsPlaying({ pawns }: RaceView): Seat[] {
  return range(pawns.length).filter((seat) => itemAt(pawns, seat).length > 0);
}

/** Pawns in one place are said together. */
export function tellPawns(
  course: Course,
  seat: Seat,
  { pawns }: RaceView,
  scene: Scene<unknown>,
): Text {
  const own = itemAt(pawns, seat);
  const groups = [...new Set(own)].map((progress) =>
    msg(`${course.id}.group`, {
      names: own.flatMap((each, pawn) =>
        each === progress ? pawnName({ seat, pawn }, pawns) : [],
      ),
      place: placeName(course, 'at', pawns, seat, progress),
    }),
  );
  const places = groups.reduce((first, second) => msg('board.and-also', { first, second }));
  return aboutSeat(`${course.id}.pawns`, seat, scene, { places });
}

/** The moves that a roll or a count allows, each with the number that plays it. */
export function tellOptions(course: Course, advances: readonly Advance[], view: RaceView): Text[] {
  return advances.map((advance) =>
    msg(`${course.id}.option`, {
      number: advance.pawn + 1,
      move: tellAdvance(course, advance, view),
    }),
  );
}

/** The questions that every race answers alike. Whoever has no pawns gets the whole board for `fichas`. */
export function raceAnswers<View extends RaceView, Look>(
  course: Course,
  describe: (view: View, scene: Scene<Look>) => Output,
): Record<string, Answer<View, Look>> {
  return {
    casilla: (view, _scene, argument) => tellSquare(course, view, argument),
    fichas: (view, scene) => {
      const own = seatsPlaying(view).find((seat) => seat === view.viewer);
      return own === undefined ? describe(view, scene) : tellPawns(course, own, view, scene);
    },
  };
}

function tellSquare(course: Course, { pawns }: RaceView, argument: string): Output | Refusal {
  const square = parseWholeNumber(argument.trim()) ?? 0;
  if (square < 1 || square > course.length) {
    return refuse('bad-argument', `${course.id}.which-square`, { last: course.length });
  }
  const names = pawnsOn(course, pawns, square).map((pawn) => pawnName(pawn, pawns));
  const contents = names.length > 0 ? names : msg('board.empty');
  return msg(course.isSafe(square) ? `${course.id}.safe-square` : 'board.square', {
    name: square,
    contents,
  });
}
