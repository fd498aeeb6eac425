import type { Wording } from '../../../base/schema.js';
import type { Catalogue } from '../../../base/text/catalogue.js';
import type { RingMap } from '../../../games/ring/setup.js';

/** What neither its file nor the language files name goes by its id, so a bare map can be played. */
export function withNames(id: string, map: RingMap, catalogue: Catalogue): RingMap {
  const unlessShipped = (key: string, words: Wording): Wording | undefined =>
    catalogue.has(`rings.${id}.${key}`) ? undefined : words;
  const rooms = Object.entries(map.rooms).map(([roomId, room]) => {
    const name = room.name ?? unlessShipped(`rooms.${roomId}.name`, roomId);
    const description =
      room.description ?? unlessShipped(`rooms.${roomId}.description`, name ?? roomId);
    return [roomId, { ...room, name, description }] as const;
  });
  const name = map.name ?? unlessShipped('name', id);
  const summary = map.summary ?? unlessShipped('summary', name ?? id);
  return { ...map, name, summary, rooms: Object.fromEntries(rooms) };
}
