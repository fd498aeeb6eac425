import { towards } from '../../../base/directions.js';
import { itemAt, range } from '../../../base/lists.js';
import { trimEnd } from '../../../base/text/layout.js';
import { type Line, type Span, span } from '../../../base/text/line.js';
import { msg, type Text } from '../../../base/text/message.js';
import { layOut, type Output, USUAL_WIDTH } from '../../../base/text/output.js';
import type { Scene } from '../../engine/presentation.js';
import { distance, type RoomIndex, waysTowards } from '../config/terrain.js';
import { fliesBanner } from '../rules/contest.js';
import type { RingView } from '../rules/view.js';
import { healthBars } from './health-bars.js';
import { mapInWords, markLines, roomText, sightingLines } from './places.js';

const MOST_COUNTED = 9;
const MOST_NAMED_BEYOND = 3;
const GAP = '   ';
/** By the sign of a step's rows times its columns, when it has both. */
const SLANTS = { falling: ' \\ ', rising: ' / ', crossed: ' X ' };

/** Each is explained by `ring.map.signs.<name>` when a drawing uses it. */
const SIGNS = {
  you: /@/,
  fighters: /[\d+]/,
  unseen: /\?/,
  danger: /!/,
  spring: /~/,
  banner: /\*/,
  stairs: /[v^]/,
  crater: /#/,
};

function whoIsIn({ own, sightings, inSight }: RingView, room: RoomIndex): string {
  if (own?.fighter.room === room) return '@';
  if (!inSight.includes(room)) return '?';
  const count = sightings.find((seen) => seen.room === room)?.count ?? 0;
  return count > MOST_COUNTED ? '+' : String(count || ' ');
}

function cell(view: RingView, room: RoomIndex): Span {
  if (!view.standing.includes(room)) return span(' ### ', { faint: true });
  const marks = view.marks.filter((mark) => mark.room === room);
  const inDanger = marks.some(({ danger }) => danger);
  const heals = marks.some((mark) => mark.heals);
  const ways = itemAt(view.exits, room).map(({ direction }) => direction);
  const stairs = ways.includes('arriba') ? '^' : ways.includes('abajo') ? 'v' : ' ';
  const who = whoIsIn(view, room);
  const feature = fliesBanner(view.contest, room) ? '*' : stairs;
  const text = `[${inDanger ? '!' : heals ? '~' : ' '}${who}${feature}]`;
  if (inDanger) return span(text, { bold: true, color: 'red' });
  if (who === '@') return span(text, { bold: true, color: 'green' });
  if (heals) return span(text, { bold: true, color: 'cyan' });
  if (who === '?') return span(text, { faint: true });
  return span(text, who === ' ' ? {} : { color: 'yellow' });
}

function legend(view: RingView): Output {
  const drawn = view.exits.map((_ways, room) => cell(view, room).text).join('');
  const signs = Object.entries(SIGNS).flatMap(([name, sign]) =>
    sign.test(drawn) ? msg(`ring.map.signs.${name}`) : [],
  );
  return signs.length > 0 ? msg('ring.map.legend', { signs }) : [];
}

function link(rows: number, columns: number, drawn: string | undefined): string {
  if (rows === 0) return '---';
  if (columns === 0) return '  |  ';
  const slant = rows === columns ? SLANTS.falling : SLANTS.rising;
  return drawn === undefined || drawn === slant ? slant : SLANTS.crossed;
}

/** Rooms take the even rows and columns of a grid, and the ways between them the odd ones. */
function drawFloor(view: RingView, floor: number): Line[] {
  const rooms = Object.values(view.options.map.rooms);
  const level = rooms.filter((room) => room.floor === floor);
  const grid = new Map<string, Span>();
  rooms.forEach((from, index) => {
    if (from.floor !== floor) return;
    grid.set([2 * from.row, 2 * from.column].join(), cell(view, index));
    for (const to of itemAt(view.exits, index).map((exit) => itemAt(rooms, exit.to))) {
      const [rows, columns] = [Math.sign(to.row - from.row), Math.sign(to.column - from.column)];
      if (to.floor !== floor || (rows === 0 && columns === 0)) continue;
      const spot = [2 * from.row + rows, 2 * from.column + columns].join();
      grid.set(spot, span(link(rows, columns, grid.get(spot)?.text)));
    }
  });
  const extent = (axis: 'row' | 'column'): number[] =>
    range(2 * Math.max(...level.map((room) => room[axis])) + 1);
  const blank = (column: number): Span => span(column % 2 === 0 ? '     ' : GAP);
  return extent('row').map((row) =>
    trimEnd(extent('column').map((column) => grid.get([row, column].join()) ?? blank(column))),
  );
}

function nameOf(view: RingView, room: RoomIndex): Text {
  return roomText(view, room, 'name');
}

/** How to reach each spring and each standing banner. */
function routeLines(view: RingView): Text[] {
  const from = view.own?.fighter.room;
  if (from === undefined) return [];
  const isGoal = (room: RoomIndex): boolean =>
    fliesBanner(view.contest, room) || view.marks.some((mark) => mark.heals && mark.room === room);
  return view.standing.filter(isGoal).flatMap((room) => {
    const [way] = waysTowards(view, from, room);
    if (!way) return [];
    const count = distance(view, from, room);
    return msg('ring.map.route', {
      place: nameOf(view, room),
      count,
      way: towards(way.direction),
    });
  });
}

/** Where each exit leads, and the nearest rooms that are best reached through it. */
function exitLines(view: RingView, from: RoomIndex): Text[] {
  const steps = (room: RoomIndex): number => distance(view, from, room);
  const farther = view.standing
    .filter((room) => steps(room) > 1)
    .sort((one, other) => steps(one) - steps(other));
  return itemAt(view.exits, from).map(({ direction, to }) => {
    const rooms = farther.filter((room) => distance(view, to, room) < steps(room));
    const beyond = rooms.slice(0, MOST_NAMED_BEYOND).map((room) => nameOf(view, room));
    const count = rooms.length - beyond.length;
    if (count > 0) beyond.push(msg('ring.room.more', { count }));
    const key =
      beyond.length > 0 ? 'way-on' : itemAt(view.exits, to).length > 1 ? 'way' : 'dead-end';
    return msg(`ring.map.${key}`, {
      way: towards(direction),
      place: nameOf(view, to),
      beyond,
    });
  });
}

/** All that the drawing shows, in prose: first who and what is near, then the lie of the land. */
export function describeMap(view: RingView, scene: Scene<unknown>): Output {
  const craters = range(view.exits.length).filter((room) => !view.standing.includes(room));
  const places = craters.map((room) => nameOf(view, room));
  return [
    mapInWords(view, scene),
    routeLines(view),
    view.own ? exitLines(view, view.own.fighter.room) : [],
    places.length > 0 ? msg('ring.map.craters', { places, count: places.length }) : [],
  ];
}

export function drawMap(view: RingView, scene: Scene<unknown>): Line[] {
  const display = {
    ...scene.display,
    width: Math.min(scene.display.width ?? Infinity, USUAL_WIDTH),
  };
  const floors = [...new Set(Object.values(view.options.map.rooms).map(({ floor }) => floor))];
  const plans = floors
    .sort((one, other) => other - one)
    .flatMap((floor) => [
      ...(floors.length > 1 ? layOut(msg('ring.map.floor', { floor }), display) : []),
      ...drawFloor(view, floor),
    ]);
  const here = view.own ? msg('ring.map.here', { place: nameOf(view, view.own.fighter.room) }) : [];
  const notes = [here, sightingLines(view, scene), markLines(view), routeLines(view)];
  return [...plans, ...layOut([legend(view), notes], display), ...healthBars(view, scene)];
}
