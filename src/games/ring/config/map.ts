import { z } from 'zod';
import { range } from '../../../base/lists.js';
import { identifier, section, wholeNumber, wording } from '../../../base/schema.js';
import { DIRECTIONS } from '../../../base/directions.js';
import { NO_WAY, type Terrain, distance, terrainFrom } from './terrain.js';

const MOST_ROOMS = 100;
/** What fits in 80 columns when the map is drawn. */
const LAST_COLUMN = 9;
const LAST_ROW = 19;

const room = section({
  name: wording.optional(),
  description: wording.optional(),
  castle: identifier.optional(),
  column: wholeNumber(0, LAST_COLUMN),
  row: wholeNumber(0, LAST_ROW),
  floor: wholeNumber(-9, 9).default(0),
  exits: z.partialRecord(z.enum(DIRECTIONS), identifier).default({}),
});
export type MapRoom = z.output<typeof room>;

const uncheckedMap = section({
  name: wording.optional(),
  summary: wording.optional(),
  folder: z.string().optional(),
  permission: z.string().optional(),
  sight: wholeNumber(0, MOST_ROOMS).default(1),
  rooms: z.record(identifier, room),
});
export type RingMap = z.output<typeof uncheckedMap>;

export function terrainOf({ rooms }: RingMap): Terrain {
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

function wrongSize({ rooms }: RingMap): Fault[] {
  const count = Object.keys(rooms).length;
  if (count >= 1 && count <= MOST_ROOMS) return [];
  return [{ path: ['rooms'], message: `expected from 1 to ${MOST_ROOMS} rooms` }];
}

function missingRooms({ rooms }: RingMap): Fault[] {
  return Object.entries(rooms).flatMap(([id, { exits }]) =>
    Object.entries(exits)
      .filter(([, to]) => !Object.hasOwn(rooms, to))
      .map(([direction, to]) => ({
        path: ['rooms', id, 'exits', direction],
        message: `there is no room "${to}"`,
      })),
  );
}

function unreachableRooms(map: RingMap): Fault[] {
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
    return { path: ['rooms', id], message: `room "${id}" is drawn on top of "${other}"` };
  });
}

/** One data/rings/<id>.yml. */
export const mapSchema: z.ZodType<RingMap> = uncheckedMap.superRefine((map, context) => {
  // Each check relies on those before it.
  for (const check of [wrongSize, missingRooms, unreachableRooms, overlappingRooms]) {
    const faults = check(map);
    for (const fault of faults) context.addIssue({ code: 'custom', ...fault });
    if (faults.length > 0) return;
  }
});
