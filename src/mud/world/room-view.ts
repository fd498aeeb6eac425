import { mapperName } from '../../base/directions.js';
import type { Catalogue } from '../../base/text/catalogue.js';
import { msg, type Param, type Text } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import type { ServerMessages } from '../../protocol/gmcp.js';
import type { Player } from '../accounts/player.js';
import type { Room, Town } from './town.js';

export function exitsOf({ exits }: Room): Text {
  if (exits.size === 0) return msg('world.no-exits');
  const ways = [...exits].map(([direction, { name }]) =>
    msg('world.exit', { direction: msg(`world.directions.${direction}`), name }),
  );
  return msg('world.exits', { ways });
}

function company(present: ReadonlySet<Player>, most: number): Output {
  const names: Param[] = [];
  for (const { name } of present) if (names.push(name) === most) break;
  const others = present.size - names.length;
  if (others > 0) return hanging(msg('world.crowd', { names, count: others }));
  return names.length === 0 ? [] : hanging(msg('world.present', { names }));
}

/** The same for everyone in the room, so it lists the viewer too. */
export function roomView(
  room: Room,
  sights: Output,
  present: ReadonlySet<Player>,
  crowd: number,
): Output {
  const title = msg('world.title', { name: room.name });
  return [title, room.description, sights, hanging(exitsOf(room)), company(present, crowd)];
}

export function roomInfo(
  town: Town,
  room: Room,
  catalogue: Catalogue,
): ServerMessages['Room.Info'] {
  const exits = [...room.exits].map(
    ([direction, { num }]) => [mapperName(direction), num] as const,
  );
  return {
    num: room.num,
    name: catalogue.plain(room.name),
    area: catalogue.plain(town.name),
    exits: Object.fromEntries(exits),
  };
}
