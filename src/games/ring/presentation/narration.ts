import { towards } from '../../../base/directions.js';
import { spokenDuration } from '../../../base/duration.js';
import { itemAt } from '../../../base/lists.js';
import { msg, type Text, verbatim } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import type { Scene } from '../../engine/presentation.js';
import { standingBanner } from '../rules/contest.js';
import type { Beat, Fall, Notice, Report, RingEvent } from '../rules/events.js';
import { foodLeft } from '../rules/meals.js';
import type { RingMove } from '../rules/state.js';
import type { OwnView, RingView } from '../rules/view.js';
import { beatLine, fallLine, inOrderOfTelling } from './beats.js';
import { benchLines, headlineLine, leftLines } from './contest.js';
import { skillWord } from './names.js';
import { entrance, opening } from './opening.js';
import { roomLines, roomText } from './places.js';
import { lowHealthLines, pvsLines, shortRound, totalLines } from './short-round.js';
import { teamName } from './teams.js';
import { watchedLines } from './watching.js';

type RingScene = Scene<unknown>;

const MOST_FALLS_TOLD = 3;
/** Past this many lines, a round is summed up. */
const MOST_LINES = 8;
/** What calls for an answer, and so is told even in a summary. */
const URGENT: readonly Beat['kind'][] = [
  'cast',
  'interrupt',
  'engage',
  'flee',
  'cornered',
  'lost',
  'dropped',
  'support',
  'aid',
];
const MOST_URGENT = 2;

function readyLine(beats: readonly Beat[]): Text[] {
  const skills = beats.flatMap((beat) => (beat.kind === 'ready' ? skillWord(beat.skill) : []));
  return skills.length > 0 ? [msg('ring.ready', { skills })] : [];
}

function summedUp(report: Report, scene: RingScene): Text {
  const { own, round } = report;
  const urgent = own.filter(({ kind }) => URGENT.includes(kind)).slice(0, MOST_URGENT);
  const parts = [
    ...urgent.map((beat) => beatLine(beat, round, scene)),
    ...totalLines(report, scene),
  ];
  return msg('ring.brief.line', { parts });
}

/** A round's long form. Past `most` lines of one's own, they are summed up. */
function reportLines(report: Report, scene: RingScene, most: number): Text[] {
  if (report.fighters) return watchedLines(report, scene);
  const { own, around, round } = report;
  const line = (beat: Beat): Text => beatLine(beat, round, scene);
  const told = own.filter(({ kind }) => kind !== 'ready' && kind !== 'arrive');
  const deeds =
    told.length > most
      ? [summedUp(report, scene)]
      : [...around, ...inOrderOfTelling(told)].map(line);
  // A listener has no prompt after news to read their pvs in.
  const pvs = scene.display.reader ? pvsLines(report) : [];
  return [...deeds, ...readyLine(own), ...lowHealthLines(report), ...pvs];
}

/** The last round with nothing of the viewer's left out. */
export function lastRound(view: RingView, scene: RingScene): Output {
  const { last } = view;
  if (!last) return msg('ring.quiet');
  const lines = [
    ...reportLines(last, scene, Infinity),
    ...last.notices.map((notice) => noticeLine(notice, view, scene)),
    ...fallLines(last.falls, view, scene),
  ];
  return lines.length > 0 ? lines : msg('ring.quiet');
}

function orderText(move: RingMove, own: OwnView, { names }: RingScene): Text {
  switch (move.kind) {
    case 'attack': {
      const isHere = own.here.some(({ seat }) => seat === move.target);
      return msg(`ring.orders.${isHere ? 'attack' : 'chase'}`, {
        name: itemAt(names, move.target),
      });
    }
    case 'skill': {
      const skill = own.fighter.skills.filter(({ id }) => id === move.skill).map(skillWord);
      const ally = own.here.find(({ seat, isRival }) => seat === move.target && !isRival);
      if (ally) return msg('ring.modes.orders.aid', { skill, name: itemAt(names, ally.seat) });
      return msg(own.fighter.casting ? 'ring.orders.queued' : 'ring.orders.skill', { skill });
    }
    case 'eat': {
      const chosen = foodLeft(own.fighter).filter(({ id }) => id === move.food);
      return msg('ring.gear.order', { food: chosen.map(({ name }) => verbatim(name)) });
    }
    case 'raze':
      return msg('ring.modes.orders.raze', { team: teamName(move.team) });
    case 'walk':
      return msg('ring.orders.walk', { way: towards(move.direction) });
    default:
      return msg(`ring.orders.${move.kind}`);
  }
}

function noticeLine({ key, room, seat, ms = 0 }: Notice, view: RingView, scene: RingScene): Output {
  const line = msg(`ring.notices.${key}`, {
    place: room === undefined ? '' : roomText(view, room, 'name'),
    name: seat === undefined ? '' : itemAt(scene.names, seat),
    time: spokenDuration(ms),
  });
  const isThreat = view.marks.some((mark) => mark.danger && mark.room === room);
  if (!view.own || !isThreat || view.own.fighter.room !== room) return line;
  return [msg(view.own.engaged ? 'ring.get-out.flee' : 'ring.get-out.walk'), line];
}

function fallLines(falls: readonly Fall[], view: RingView, scene: RingScene): Text[] {
  const { viewer, focus = viewer } = scene;
  const isOwn = ({ seat, by }: Fall): boolean => seat === focus || by === focus;
  const others = falls.filter((fall) => !isOwn(fall));
  const told = [...falls.filter(isOwn), ...others.slice(0, MOST_FALLS_TOLD)];
  const lines = told.map((fall) => fallLine(fall, falls, view, scene));
  const untold = falls.length - told.length;
  if (untold > 0) lines.push(msg('ring.more-fall', { count: untold }));
  const { contest } = view;
  const isFinal = ({ seat }: Fall): boolean =>
    view.round >= view.hurtsFrom || !standingBanner(contest, contest.teamOf[seat] ?? null);
  if (told.some(isFinal) && view.left > 1) lines.push(...leftLines(view));
  if (falls.some(({ seat }) => seat === viewer)) lines.push(...benchLines(view));
  return lines;
}

/** Whether those who wait their turn should hear where they stand. */
function movesQueue(event: RingEvent, { benched }: RingView): boolean {
  if (benched?.backAt !== null) return false;
  return event.kind === 'start' || (event.kind === 'news' && event.falls.length > 0);
}

function narrateBriefly(
  report: Report,
  events: readonly RingEvent[],
  view: RingView,
  scene: RingScene,
): Output {
  const headlines = events
    .flatMap((event) => (event.kind === 'contest' ? event.headlines : []))
    .map((headline) => headlineLine(headline, view, scene));
  const hasFallen = report.falls.some(({ seat }) => seat === scene.viewer);
  const bench =
    hasFallen || events.some((event) => movesQueue(event, view)) ? benchLines(view) : [];
  const enters = events.some(({ kind }) => kind === 'enter');
  const round = enters && report.fighters ? { ...report, around: [] } : report;
  return [
    shortRound(round, [...bench, ...headlines], view, scene),
    enters ? entrance(view, scene) : [],
  ];
}

export function narrate(events: readonly RingEvent[], view: RingView, scene: RingScene): Output {
  const { own } = view;
  const fought = events.find((event) => event.kind === 'round');
  if (fought && scene.brief) return narrateBriefly(fought.report, events, view, scene);
  const told = events.map((event): Output => {
    switch (event.kind) {
      case 'start':
        return opening(view, scene);
      case 'enter':
        return entrance(view, scene);
      case 'contest':
        return event.headlines.map((headline) => headlineLine(headline, view, scene));
      case 'order':
        return own?.order ? orderText(own.order.move, own, scene) : [];
      case 'round': {
        const inFull = !scene.display.reader && own?.fighter.target === null;
        const arrival = own && event.report.moved ? roomLines(view, own, scene, inFull) : [];
        return [reportLines(event.report, scene, MOST_LINES), arrival];
      }
      case 'news':
        return [
          event.notices.map((notice) => noticeLine(notice, view, scene)),
          fallLines(event.falls, view, scene),
        ];
    }
  });
  return events.some((event) => movesQueue(event, view)) ? [told, benchLines(view)] : told;
}
