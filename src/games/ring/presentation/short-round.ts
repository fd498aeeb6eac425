// A whole round in one line that can be heard before the next, however many fight.

import { towards } from '../../../base/directions.js';
import { itemAt, sum } from '../../../base/lists.js';
import { msg, type Params, type Text } from '../../../base/text/message.js';
import { splitWords } from '../../../base/words.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import type { Beat, Notice, Report } from '../rules/events.js';
import type { RingView } from '../rules/view.js';
import { beatLine, fallLine } from './beats.js';
import { leftLines } from './contest.js';
import { skillWord } from './names.js';
import { roomText } from './places.js';
import { healthLines, watchedBeats } from './watching.js';

type RingScene = Scene<unknown>;

/** A sentence is said only if the line, with it, has no more words than its weight allows. */
const WORDS = { vital: Infinity, news: 20, detail: 12 } as const;

const STORM_WARNING = 'tormenta-warning';

interface Part {
  readonly text: Text;
  readonly weight: keyof typeof WORDS;
}

function weighed(weight: Part['weight'], texts: readonly Text[]): Part[] {
  return texts.map((text) => ({ text, weight }));
}

function say(key: string, params: Params = {}): Text {
  return msg(`ring.brief.${key}`, params);
}

/** One sentence however many there are: the first by name, and how many in all. */
function about(
  key: string,
  seats: readonly Seat[],
  { names }: RingScene,
  params: Params = {},
): Text[] {
  const [first] = seats;
  if (first === undefined) return [];
  return [say(key, { name: itemAt(names, first), count: seats.length, ...params })];
}

/** Keeps the order of `parts`, and gives the room to the weightiest. */
function fitted(parts: readonly Part[], { display }: RingScene): Text[] {
  const kept = new Set<Part>();
  let words = 0;
  for (const [weight, most] of Object.entries(WORDS)) {
    for (const part of parts.filter((each) => each.weight === weight)) {
      const total = words + splitWords(display.catalogue.plain(part.text)).length;
      if (total > most) continue;
      kept.add(part);
      words = total;
    }
  }
  return parts.filter((part) => kept.has(part)).map(({ text }) => text);
}

export function lowHealthLines({ pvs }: Report): Text[] {
  if (!pvs || pvs.after <= 0) return [];
  const fellBelow = (parts: number): boolean =>
    pvs.after * parts < pvs.most && pvs.before * parts >= pvs.most;
  if (fellBelow(4)) return [say('below-quarter')];
  return fellBelow(2) ? [say('below-half')] : [];
}

export function pvsLines({ pvs }: Report): Text[] {
  return pvs && pvs.after > 0 && pvs.after !== pvs.before ? [say('pvs', { pvs: pvs.after })] : [];
}

function threats(
  { own: beats, notices, moved, falls }: Report,
  view: RingView,
  scene: RingScene,
): Text[] {
  const { own, marks } = view;
  if (!own) return [];
  const { room, seat } = own.fighter;
  const isUnder = marks.some((mark) => mark.danger && mark.room === room);
  const isNews = moved || notices.some((notice) => notice.room === room);
  const casts = beats
    .filter((beat) => beat.kind === 'cast' && beat.target === seat)
    .filter(({ actor }) => !falls.some((fall) => fall.seat === actor));
  const [skill = ''] = casts.flatMap((beat) => ('skill' in beat ? [skillWord(beat.skill)] : []));
  return [
    ...(isUnder && isNews ? [say(own.engaged ? 'flee' : 'walk')] : []),
    ...(notices.some(({ key }) => key === STORM_WARNING) ? [say('storm')] : []),
    ...about(
      'cast',
      casts.map(({ actor }) => actor),
      scene,
      { skill },
    ),
  ];
}

function announcements({ notices }: Report, view: RingView): Text[] {
  const fighter = view.own?.fighter;
  const isThreat = ({ key, room }: Notice): boolean =>
    fighter !== undefined &&
    (key === STORM_WARNING || (key === 'meteorito-warning' && room === fighter.room));
  return notices
    .filter((notice) => !isThreat(notice))
    .map(({ key, room }) =>
      say(`notices.${key}`, { place: room === undefined ? '' : roomText(view, room, 'name') }),
    );
}

/** What changes the viewer's next order. */
function turns({ own: beats, round }: Report, scene: RingScene): Text[] {
  const { viewer } = scene;
  const atMe = (kind: Beat['kind']): Seat[] =>
    beats.filter((beat) => beat.kind === kind && beat.target === viewer).map(({ actor }) => actor);
  const told = beats.flatMap((beat) => {
    const { kind, actor, target } = beat;
    const isMine = actor === viewer;
    if (kind === 'cast' && !isMine && target === undefined)
      return about('cast', [actor], scene, { skill: skillWord(beat.skill) });
    if (isMine && ['cornered', 'dropped', 'steady', 'fizzle'].includes(kind)) return say(kind);
    const isTold = ['flee', 'lost', 'support'].includes(kind) || (kind === 'interrupt' && isMine);
    return isTold ? beatLine(beat, round, scene) : [];
  });
  const [evaded = ''] = beats.flatMap((beat) =>
    beat.kind === 'evaded' && beat.target === viewer ? [skillWord(beat.skill)] : [],
  );
  return [
    ...about('interrupted', atMe('interrupt'), scene),
    ...about('evaded', atMe('evaded'), scene, { skill: evaded }),
    ...about('engaged', atMe('engage'), scene),
    ...told,
  ];
}

function whereabouts({ own, exits }: RingView, scene: RingScene): Text[] {
  if (!own) return [];
  const { room, target } = own.fighter;
  const rivals = own.here.filter(({ isRival }) => isRival).map(({ seat }) => seat);
  const ways = itemAt(exits, room).map(({ direction }) => towards(direction));
  const isSearching = target === null && own.fighter.siege === null && rivals.length === 0;
  const seen = own.legal.flatMap((move) => (move.kind === 'attack' ? move.target : []));
  return [
    ...about('here', rivals, scene),
    ...(isSearching ? about('seen', seen, scene) : []),
    ...(isSearching && ways.length > 0 ? [say('exits', { ways })] : []),
  ];
}

function fallen({ falls }: Report, view: RingView, scene: RingScene): Text[] {
  const others = falls.filter(({ seat }) => seat !== scene.viewer);
  const isStanding = others.length === falls.length;
  const seats = (isMine: boolean): Seat[] =>
    others
      .filter(({ by }) => (isStanding && by === scene.viewer) === isMine)
      .map(({ seat }) => seat);
  const isCounted = others.length > 0 && view.left > 1 && view.contest.teams.length === 0;
  return [
    ...about('beaten', seats(true), scene),
    ...about('falls', seats(false), scene),
    ...(isCounted ? leftLines(view) : []),
  ];
}

/** What the viewer dealt, took and healed, or that nobody hit. */
export function totalLines({ own }: Report, { viewer }: RingScene): Text[] {
  const total = (counts: (beat: Beat) => boolean): number =>
    sum(own.map((beat) => ('amount' in beat && counts(beat) ? beat.amount : 0)));
  const isMine = ({ actor }: Beat): boolean => actor === viewer;
  const isHit = ({ kind }: Beat): boolean => kind === 'blow' || kind === 'skill' || kind === 'raze';
  const totals = Object.entries({
    dealt: total((beat) => isHit(beat) && isMine(beat)),
    taken: total((beat) => (isMine(beat) ? beat.kind === 'harm' : isHit(beat))),
    healed: total((beat) => (isMine(beat) ? beat.kind === 'heal' : beat.kind === 'aid')),
  }).flatMap(([key, amount]) => (amount > 0 ? say(key, { amount }) : []));
  const isMiss = ({ kind }: Beat): boolean => ['miss', 'parry', 'dodge', 'evaded'].includes(kind);
  return totals.length === 0 && own.some(isMiss) ? [say('nothing')] : totals;
}

/** Skills that leave no mark on anybody's pvs, and so would go unheard. */
function quietSkills({ own }: Report, scene: RingScene): Text[] {
  return own.flatMap((beat) => {
    const isMine = beat.actor === scene.viewer;
    if (beat.kind === 'cast' && isMine) return say('preparing', { skill: skillWord(beat.skill) });
    if (beat.kind === 'evaded' && isMine) return say('missing', { skill: skillWord(beat.skill) });
    if (beat.kind !== 'skill' || beat.amount > 0) return [];
    return about(isMine ? 'using' : 'uses', [beat.actor], scene, { skill: skillWord(beat.skill) });
  });
}

function watched(report: Report, scene: RingScene): Part[] {
  if (!report.fighters) return [];
  const beats = watchedBeats(report, scene).slice(0, 2);
  const deeds = beats.map((beat) => beatLine(beat, report.round, scene));
  return weighed('news', [
    ...deeds.slice(0, 1),
    ...healthLines(beats.slice(0, 1), report, scene),
    ...deeds.slice(1),
  ]);
}

/** What needs an answer comes first, and the viewer's pvs last. `headlines` are the contest's. */
export function shortRound(
  report: Report,
  headlines: readonly Text[],
  view: RingView,
  scene: RingScene,
): Text[] {
  const fall = report.falls.find(({ seat }) => seat === scene.viewer);
  const ready = report.own.flatMap((beat) =>
    beat.kind === 'ready' ? [skillWord(beat.skill)] : [],
  );
  const room = report.moved ? view.own?.fighter.room : undefined;
  const parts = [
    ...weighed('vital', fall ? [fallLine(fall, report.falls, view, scene)] : []),
    ...weighed('vital', [...threats(report, view, scene), ...lowHealthLines(report)]),
    ...weighed('news', fall ? [] : turns(report, scene)),
    ...weighed('news', [
      ...announcements(report, view),
      ...fallen(report, view, scene),
      ...headlines,
    ]),
    ...weighed(
      'news',
      room === undefined
        ? []
        : [say('room', { place: roomText(view, room, 'name') }), ...whereabouts(view, scene)],
    ),
    ...watched(report, scene),
    ...weighed('detail', fall ? [] : [...totalLines(report, scene), ...quietSkills(report, scene)]),
    ...weighed('news', ready.length > 0 ? [say('ready', { skills: ready })] : []),
    ...weighed('vital', pvsLines(report)),
  ];
  const said = fitted(parts, scene);
  return said.length > 0 ? [say('line', { parts: said })] : [];
}
