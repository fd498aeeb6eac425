import { towards } from '../../../base/directions.js';
import { spokenDuration } from '../../../base/duration.js';
import { itemAt, sum } from '../../../base/lists.js';
import { msg, type Param, type Text } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import type { Company } from '../../engine/notation.js';
import { PERCENT } from '../config/combat.js';
import type { RoomIndex } from '../config/terrain.js';
import type { Sighting, VisibleFighter } from '../rules/outlook.js';
import type { OwnView, RingView } from '../rules/view.js';
import { bannersHere } from './contest.js';
import { className, ringWords } from './names.js';
import { sidedName } from './teams.js';

const HEALTH_WORDS = 6;
const MOST_ROOMS_TOLD = 4;
const MOST_ROOMS_MAPPED = 9;

export function roomText(
  { options }: RingView,
  room: RoomIndex,
  part: 'name' | 'description',
): Text {
  const [id, written] = itemAt(Object.entries(options.map.rooms), room);
  return ringWords(written[part], { key: `rings.${options.ringId}.rooms.${id}`, id }, part);
}

export function classOf({ options }: RingView, id: string): Text {
  return className(id, options.classes[id] ?? {});
}

export function healthText(health: number): Text {
  const variant = Math.floor((health * (HEALTH_WORDS - 1)) / PERCENT);
  return msg('ring.health', { variant, health });
}

export function visibleFighterLine(view: RingView, figure: VisibleFighter, company: Company): Text {
  const { seat, classId, level, health, statuses, casting } = figure;
  const notes = statuses.map((status) => msg(`ring.statuses.${status}`));
  if (casting) notes.push(msg('ring.room.casting'));
  return msg('ring.room.figure', {
    name: sidedName(view, seat, company, 'sides'),
    class: classOf(view, classId),
    level,
    notes: [healthText(health), ...notes],
  });
}

function sightingLine(view: RingView, sighting: Sighting, company: Company): Text {
  const { room, count, seats, way } = sighting;
  const who: Param[] = seats.map((seat) => sidedName(view, seat, company, 'tagged'));
  if (count > seats.length) who.push(msg('ring.room.more', { count: count - seats.length }));
  const place = roomText(view, room, 'name');
  if (!way) return msg('ring.room.in', { place, who });
  return msg('ring.room.afar', { place, who, way: towards(way.direction) });
}

/** The nearest rooms with somebody in them or, for a watcher, the fullest. */
export function sightingLines(view: RingView, company: Company): Text[] {
  const { own, sightings } = view;
  const sorted = own ? sightings : sightings.toSorted((one, other) => other.count - one.count);
  const lines = sorted.slice(0, MOST_ROOMS_MAPPED).map((seen) => sightingLine(view, seen, company));
  const count = sum(sorted.slice(MOST_ROOMS_MAPPED).map((seen) => seen.count));
  return count > 0 ? [...lines, msg('ring.map.elsewhere', { count })] : lines;
}

export function markLines(view: RingView): Text[] {
  return view.marks.map(({ kind, room, until }) =>
    msg(`ring.marks.${kind}`, {
      place: room === null ? '' : roomText(view, room, 'name'),
      time: spokenDuration((until - view.round) * view.options.combat.round),
    }),
  );
}

/** The room that a fighter is in. Without `inFull`, only what bears on the fight. */
export function roomLines(view: RingView, own: OwnView, company: Company, inFull: boolean): Output {
  const { room } = own.fighter;
  const exits = itemAt(view.exits, room).map(({ direction }) => towards(direction));
  const unnamed = own.othersHere - own.here.length;
  return [
    msg('ring.room.title', { name: roomText(view, room, 'name') }),
    inFull ? roomText(view, room, 'description') : [],
    msg(exits.length > 0 ? 'ring.room.exits' : 'ring.room.no-exits', { exits }),
    bannersHere(view),
    own.here.map((figure) => visibleFighterLine(view, figure, company)),
    unnamed > 0 ? msg('ring.room.crowd', { count: unnamed }) : [],
    view.sightings.slice(0, MOST_ROOMS_TOLD).map((seen) => sightingLine(view, seen, company)),
    markLines(view),
  ];
}

/** The map in prose. */
export function mapInWords(view: RingView, company: Company): Output {
  const { own, standing } = view;
  const size = msg('ring.map.size', { count: standing.length });
  if (own) return [size, roomLines(view, own, company, false)];
  return [size, sightingLines(view, company), markLines(view)];
}
