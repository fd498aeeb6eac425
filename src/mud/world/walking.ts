import {
  DIRECTIONS,
  DIRECTION_NAMES,
  type Direction,
  parseDirection,
  towards,
} from '../../base/directions.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { suggest } from '../../base/suggest.js';
import type { Catalogue } from '../../base/text/catalogue.js';
import { glossary } from '../../base/text/glossary.js';
import { msg } from '../../base/text/message.js';
import { fold, matching, splitWords } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import type { Activities } from '../activity/activities.js';
import type { Command } from '../commands/command.js';
import { DONE, type Reply } from '../commands/reply.js';
import { exitsOf } from './room-view.js';
import type { Room, Town } from './town.js';
import type { World } from './world.js';

export function roomBeyond(room: Room, direction: Direction): Room | Refusal {
  const params = { towards: towards(direction), exits: exitsOf(room) };
  return room.exits.get(direction) ?? refuse('not-found', 'world.no-way', params);
}

/** Reads `sala 2`, `tab` or `a la taberna`. An id beats a name, and a name beats a word of one. */
function findRoom(town: Town, typed: string, catalogue: Catalogue): Room | Refusal {
  const rooms = [...town.rooms.values()];
  const words = splitWords(typed);
  const nameOf = ({ name }: Room): string => catalogue.plain(name);
  const readings = [words.join(''), words.join(' '), words.at(-1) ?? ''];
  const namings = [
    (room: Room): string[] => [room.id, nameOf(room)],
    (room: Room): string[] => splitWords(nameOf(room)),
  ];
  const found = readings
    .flatMap((reading) => namings.map((namesOf) => matching(reading, rooms, namesOf)))
    .find((matches) => matches.length > 0);
  if (found && found.length > 1) {
    return refuse('bad-argument', 'world.which-place', { places: found.map(({ id }) => id) });
  }
  if (found?.[0]) return found[0];
  const place = suggest(typed, town.rooms.keys());
  return place === null
    ? refuse('not-found', 'world.no-such-place')
    : refuse('not-found', 'world.place-typo', { place });
}

export function walkingCommands(world: World, activities: Activities): Command[] {
  const travel = (player: Player, to: Room | Refusal, direction?: Direction): Reply => {
    const activity = activities.of(player);
    if (to instanceof Refusal) return (activity?.walkOff ? null : activities.busy(player)) ?? to;
    activity?.walkOff?.();
    const busy = activities.busy(player);
    if (busy) return busy;
    if (direction || to.id !== world.roomOf(player)) world.move(player, to, direction);
    else player.show(msg('world.already-there', { room: to.inSentence }));
    return DONE;
  };
  const walk = (player: Player, direction: Direction): Reply =>
    travel(player, roomBeyond(world.roomAround(player), direction), direction);

  const listPlaces = (player: Player): Reply => {
    const here = world.roomOf(player);
    const places = [...world.town.rooms.values()].map(({ id, name }) => ({
      term: id,
      meaning: id === here ? msg('world.place-here', { name }) : name,
    }));
    player.page([msg('world.places'), glossary(places)]);
    return DONE;
  };

  const go: Command = {
    names: { es: ['ir'], en: ['go'] },
    help: 'world.commands.go',
    topic: 'basics',
    walks: true,
    run(player, args) {
      if (args === '' || !player.session) return listPlaces(player);
      const direction = parseDirection(fold(splitWords(args).at(-1) ?? ''));
      const room = findRoom(world.town, args, player.session.screen.catalogue);
      const isFullId = world.town.rooms.has(fold(args));
      return direction && !isFullId ? walk(player, direction) : travel(player, room);
    },
  };

  const steps = DIRECTIONS.map((direction): Command => ({
    names: DIRECTION_NAMES[direction],
    help: 'world.commands.walk',
    topic: 'basics',
    walks: true,
    run: (player) => walk(player, direction),
  }));
  return [...steps, go];
}
