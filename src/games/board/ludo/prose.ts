import { range } from '../../../base/lists.js';
import { msg, type Text } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import type { Answer, Guide, Scene } from '../../engine/presentation.js';
import { DIE_FACES } from '../../kit/dice.js';
import { aboutSeat, guideOf } from '../../kit/presentation.js';
import { distanceCovered, letterOf } from '../../kit/race/pawns.js';
import {
  raceAnswers,
  seatsPlaying,
  tellAdvance,
  tellOptions,
  tellPawns,
} from '../../kit/race/prose.js';
import type { Look } from './look.js';
import { choices, type Event, type Roll, type View } from './rules.js';
import { COURSE, finished, isSafe, squareOf, TRACK_LENGTH } from './track.js';

/** The rolls left are told from this many down. */
const FEW_ROLLS = 20;

export function rollsWarning({ rollsLeft, over }: View): Text[] {
  return !over && rollsLeft <= FEW_ROLLS ? [msg('ludo.rolls-left', { count: rollsLeft })] : [];
}

function tellRoll({ seat, die, advance }: Roll, view: View, scene: Scene<Look>): Text {
  if (advance)
    return aboutSeat('ludo.played', seat, scene, { die, move: tellAdvance(COURSE, advance, view) });
  return aboutSeat(view.pending === null ? 'ludo.stuck' : 'ludo.rolls', seat, scene, { die });
}

function tellChoices(view: View): Output {
  return view.viewer === view.toMove ? tellOptions(COURSE, choices(view), view) : [];
}

function tell(event: Event, view: View, scene: Scene<Look>): Output {
  const { pawns, over } = view;
  if (event.kind === 'left') return aboutSeat('ludo.left', event.seat, scene);
  if (event.kind === 'opened') {
    return range(pawns.length).map((seat) =>
      aboutSeat('ludo.plays', seat, scene, {
        letter: letterOf(seat, pawns),
        square: squareOf(pawns, seat, 0) ?? '',
      }),
    );
  }
  const { kind, seat, die, advance } = event;
  // A reader hears another's roll once, with the move that it made.
  const isOverheard = scene.display.reader && seat !== scene.viewer;
  if (kind === 'choice')
    return isOverheard ? [] : [tellRoll(event, view, scene), tellChoices(view)];
  const told =
    kind === 'chosen' && advance && !isOverheard
      ? aboutSeat('ludo.chosen', seat, scene, { move: tellAdvance(COURSE, advance, view) })
      : tellRoll(event, view, scene);
  return die === DIE_FACES && !over ? aboutSeat('ludo.again', seat, scene, { told }) : told;
}

export function narrate(events: readonly Event[], view: View, scene: Scene<Look>): Output {
  return events.map((event) => tell(event, view, scene));
}

export function describe(view: View, scene: Scene<Look>): Output {
  const { last, pending } = view;
  return [
    seatsPlaying(view).map((seat) => tellPawns(COURSE, seat, view, scene)),
    last && pending !== null ? [tellRoll(last, view, scene), tellChoices(view)] : [],
    rollsWarning(view),
  ];
}

export function answers(): Record<string, Answer<View, Look>> {
  return {
    ...raceAnswers(COURSE, describe),
    ultima: (view, scene) =>
      view.last ? tellRoll(view.last, view, scene) : msg('board.no-moves-yet'),
    marcador: (view, scene) =>
      seatsPlaying(view).map((seat) =>
        aboutSeat('ludo.score', seat, scene, {
          home: finished(view.pawns, seat),
          count: distanceCovered(view.pawns, seat),
        }),
      ),
  };
}

/** A screen reader has no drawing, so it is told the safe squares in place of the signs. */
export function guide(_view: View, { display }: Scene<Look>): Guide {
  if (!display.reader)
    return guideOf('ludo', ['roll', 'six', 'signs'], ['home', 'exact', 'capture']);
  const squares = range(TRACK_LENGTH)
    .map((index) => index + 1)
    .filter(isSafe);
  return guideOf('ludo', ['roll', 'six', 'questions'], ['home', 'exact', 'capture-spoken'], {
    squares,
  });
}
