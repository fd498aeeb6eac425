import { z } from 'zod';
import { DIRECTIONS } from '../../../base/directions.js';
import { range } from '../../../base/lists.js';
import { memoize } from '../../../base/memoize.js';
import { identifier, section, wholeNumber, wording } from '../../../base/schema.js';
import { AXES, type Axis, layOutRooms, type Spot } from './layout.js';
import { distance, NO_WAY, type Terrain, terrainFrom } from './terrain.js';

const MOST_ROOMS = 100;
/** The first and last place on each axis. Ten columns are what fits in 80 characters. */
const BOUNDS: Readonly<Record<Axis, readonly [number, number]>> = {
  column: [0, 9],
  row: [0, 19],
  floor: [-9, 9],
};

const room = section({
  name: wording.optional(),
  description: wording.optional(),
  castle: identifier.optional(),
  column: wholeNumber(...BOUNDS.column).optional(),
  row: wholeNumber(...BOUNDS.row).optional(),
  floor: wholeNumber(...BOUNDS.floor).optional(),
  exits: z.partialRecord(z.enum(DIRECTIONS), identifier).default({}),
});
export type MapRoom = z.output<typeof room> & Spot;

const writtenMap = section({
  name: wording.optional(),
  summary: wording.optional(),
  folder: z.string().optional(),
  permission: z.string().optional(),
  sight: wholeNumber(0, MOST_ROOMS).default(1),
  rooms: z.record(identifier, room),
});
type WrittenMap = z.output<typeof writtenMap>;
export type RingMap = Omit<WrittenMap, 'rooms'> & { rooms: Record<string, MapRoom> };

export function terrainOf({ rooms }: WrittenMap): Terrain {
  const ids = Object.keys(rooms);
  const exits = Object.values(rooms).map((from) =>
    DIRECTIONS.flatMap((direction) => {
      const to = from.exits[direction];
      return to === undefined ? [] : { direction, to: ids.indexOf(to) };
    }),
  );
  return terrainFrom(range(ids.length), exits);
}

interface Fault {
  readonly path: string[];
  readonly message: string;
}

const PLACE_BY_HAND = 'give the rooms their column and row';

function wrongSize({ rooms }: WrittenMap): Fault[] {
  const count = Object.keys(rooms).length;
  if (count >= 1 && count <= MOST_ROOMS) return [];
  return [{ path: ['rooms'], message: `expected from 1 to ${MOST_ROOMS} rooms` }];
}

function missingRooms({ rooms }: WrittenMap): Fault[] {
  return Object.entries(rooms).flatMap(([id, { exits }]) =>
    Object.entries(exits)
      .filter(([, to]) => !Object.hasOwn(rooms, to))
      .map(([direction, to]) => ({
        path: ['rooms', id, 'exits', direction],
        message: `there is no room "${to}"`,
      })),
  );
}

function unreachableRooms(map: WrittenMap): Fault[] {
  const terrain = terrainOf(map);
  const ids = Object.keys(map.rooms);
  const [first = ''] = ids;
  return ids.flatMap((id, index) => {
    const path = ['rooms', id];
    if (distance(terrain, 0, index) === NO_WAY) {
      return { path, message: `room "${id}" cannot be reached from "${first}"` };
    }
    if (distance(terrain, index, 0) !== NO_WAY) return [];
    return { path, message: `room "${id}" has no way back to "${first}"` };
  });
}

function overlappingRooms({ rooms }: RingMap): Fault[] {
  const taken = new Map<string, string>();
  return Object.entries(rooms).flatMap(([id, { column, row, floor }]) => {
    const spot = [column, row, floor].join();
    const other = taken.get(spot);
    taken.set(spot, id);
    if (other === undefined) return [];
    const message = `room "${id}" is drawn on top of "${other}": ${PLACE_BY_HAND}`;
    return { path: ['rooms', id], message };
  });
}

function roomsOffTheMap({ rooms }: RingMap): Fault[] {
  return AXES.flatMap((axis) => {
    const [first, last] = BOUNDS[axis];
    const off = Object.entries(rooms).find(([, spot]) => spot[axis] < first || spot[axis] > last);
    if (!off) return [];
    const [id, spot] = off;
    const message = `the exits put room "${id}" at ${axis} ${spot[axis]}, and a map has ${axis}s ${first} to ${last}: ${PLACE_BY_HAND}`;
    return { path: ['rooms', id], message };
  });
}

/** The map with a place for every room, or the first kind of fault that it has. */
function completeMap(written: WrittenMap): RingMap | Fault[] {
  // Each check relies on those before it.
  for (const check of [wrongSize, missingRooms, unreachableRooms]) {
    const faults = check(written);
    if (faults.length > 0) return faults;
  }
  const layout = layOutRooms(written.rooms);
  if ('misfit' in layout) {
    const { from, direction, to } = layout.misfit;
    const message = `the other exits leave no way to draw "${to}" in this direction from "${from}": ${PLACE_BY_HAND}`;
    return [{ path: ['rooms', from, 'exits', direction], message }];
  }
  const map = { ...written, rooms: layout.rooms };
  const faults = [...roomsOffTheMap(map), ...overlappingRooms(map)];
  return faults.length > 0 ? faults : map;
}

/** One data/rings/<id>.yml. It is written back with every place, so a record needs no layout. */
export const mapSchema: z.ZodType<RingMap> = z.codec(writtenMap, z.custom<RingMap>(), {
  decode(written, context) {
    const map = completeMap(written);
    if (!Array.isArray(map)) return map;
    for (const fault of map) context.issues.push({ code: 'custom', input: written, ...fault });
    return z.NEVER;
  },
  encode: (map) => map,
});

/** By `RoomIndex`. */
export const roomIds = memoize(({ rooms }: RingMap): readonly string[] => Object.keys(rooms));
