import { range } from '../../../base/lists.js';
import { msg, type Text } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import type { Answer, Guide, Scene } from '../../engine/presentation.js';
import { aboutSeat, guideOf } from '../../kit/presentation.js';
import { pawnsNear } from '../../kit/race/neighbours.js';
import { distanceCovered, letterOf, pawnName } from '../../kit/race/pawns.js';
import {
  raceAnswers,
  seatsPlaying,
  tellAdvance,
  tellOptions,
  tellPawns,
} from '../../kit/race/prose.js';
import { AT_GOAL, pawnsAt, SPANISH_BOARD, SQUARES } from './course.js';
import type { Look } from './draw.js';
import { choices, type Event, type Spent, type ThirdSix, type View } from './state.js';

/** The rolls left are told from this many down. */
const FEW_ROLLS = 20;

function rollsWarning({ rollsLeft, over }: View): Text[] {
  return !over && rollsLeft <= FEW_ROLLS ? [msg('parchis.rolls-left', { count: rollsLeft })] : [];
}

function tellLast(last: Spent | ThirdSix, view: View, scene: Scene<Look>): Text {
  const { seat } = last;
  if (last.kind === 'third-six') {
    const pawn = last.pawn === null ? '' : pawnName({ seat, pawn: last.pawn }, view.pawns);
    return aboutSeat(pawn ? 'parchis.third-six' : 'parchis.third-six-spared', seat, scene, {
      pawn,
    });
  }
  const { die, steps } = last.count;
  const how = die === null ? 'counts' : die === steps ? 'rolls' : 'rolls-seven';
  const count = aboutSeat(`parchis.${how}`, seat, scene, { steps });
  if (!last.advance) return aboutSeat(`parchis.${last.kind}`, seat, scene, { opening: count });
  return msg('parchis.played', {
    opening: count,
    move: tellAdvance(SPANISH_BOARD, last.advance, view),
  });
}

function tellChoices(view: View): Output {
  return view.viewer === view.toMove ? tellOptions(SPANISH_BOARD, choices(view), view) : [];
}

function tell(event: Event, view: View, scene: Scene<Look>): Output {
  const { pawns } = view;
  switch (event.kind) {
    case 'opened':
      return range(pawns.length).map((seat) =>
        aboutSeat('parchis.plays', seat, scene, {
          letter: letterOf(seat, pawns),
          square: SPANISH_BOARD.squareOf(pawns, seat, 0) ?? '',
        }),
      );
    case 'again':
    case 'left':
      return aboutSeat(`parchis.${event.kind}`, event.seat, scene);
    case 'choice':
      // Another's count is told once, with the move that it made.
      return event.seat === scene.viewer ? [tellLast(event, view, scene), tellChoices(view)] : [];
    default:
      return tellLast(event, view, scene);
  }
}

export function narrate(events: readonly Event[], view: View, scene: Scene<Look>): Output {
  return [events.map((event) => tell(event, view, scene)), view.pending ? [] : rollsWarning(view)];
}

export function describe(view: View, scene: Scene<Look>): Output {
  const { last, pending } = view;
  return [
    seatsPlaying(view).map((seat) => tellPawns(SPANISH_BOARD, seat, view, scene)),
    last && pending ? [tellLast(last, view, scene), tellChoices(view)] : [],
  ];
}

export function answers(): Record<string, Answer<View, Look>> {
  return {
    ...raceAnswers(SPANISH_BOARD, describe),
    detras: pawnsNear(SPANISH_BOARD, 'behind'),
    delante: pawnsNear(SPANISH_BOARD, 'ahead'),
    ultima: (view, scene) =>
      view.last ? tellLast(view.last, view, scene) : msg('board.no-moves-yet'),
    marcador: (view, scene) =>
      seatsPlaying(view).map((seat) =>
        aboutSeat('parchis.score', seat, scene, {
          home: pawnsAt(view.pawns, seat, AT_GOAL),
          count: distanceCovered(view.pawns, seat),
        }),
      ),
  };
}

/** A screen reader has no drawing, so it is told the safe squares in place of the signs. */
export function guide({ pawnsToWin }: View, { display }: Scene<Look>): Guide {
  const squares = range(SQUARES + 1)
    .slice(1)
    .filter((square) => SPANISH_BOARD.isSafe(square));
  const play = ['roll', 'five', ...(display.reader ? ['safe', 'questions'] : ['signs'])];
  return guideOf('parchis', play, ['home', 'counts', 'barrier'], { squares, count: pawnsToWin });
}
