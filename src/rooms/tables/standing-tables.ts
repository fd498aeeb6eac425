import { join } from 'node:path';
import { z } from 'zod';
import { Refusal, refuse } from '../../base/refusal.js';
import { identifier } from '../../base/schema.js';
import { msg, type Text } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import { table as grid } from '../../base/text/table.js';
import { fold, matching, splitFirstWord, splitWords } from '../../base/words.js';
import type { Actor, Player } from '../../mud/accounts/player.js';
import type { Command, StaffCommand } from '../../mud/commands/command.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import { type Document, openDocument } from '../../mud/store/document.js';
import { nameOf, wordsOf } from './catalogue.js';
import { type Spot, spot as spotSchema } from './config.js';
import { tableCommand, type Tables } from './game-commands.js';
import { parseTableRequest } from './request.js';
import type { Table } from './table.js';
import { heading } from './views.js';

const LONGEST_NAME = 24;

export const SPOTS_FILE = 'world_tables.json';
export const spotsSchema: z.ZodType<Spot[] | null> = z.array(spotSchema).nullable();

/** The tables that stand in rooms: those of the configuration, until staff first change them. */
export class StandingTables {
  private readonly document: Document<Spot[] | null>;

  constructor(private readonly parts: Tables) {
    this.document = openDocument(join(parts.homeDir, SPOTS_FILE), spotsSchema, null);
    parts.world.addSight((roomId) => this.sight(roomId));
  }

  get sitCommand(): Command {
    return {
      ...tableCommand('sentarse', 'sit', (player, args) => this.sit(player, args)),
      exact: true,
    };
  }

  get staffCommand(): StaffCommand {
    const command: StaffCommand = {
      names: { es: ['mesa'], en: ['table'] },
      help: 'tables.help.mesa',
      topic: 'staff',
      permission: 'staff.tables',
      exact: true,
      run: (actor, args) => {
        const [verb = '', first, name, room] = splitWords(fold(args));
        if (verb === 'lista' || verb === 'list') return this.list(actor);
        if (first === undefined) return usage(command);
        if (verb === 'quitar' || verb === 'remove') return this.remove(actor, first);
        return verb === 'colocar' || verb === 'place'
          ? this.place(actor, first, name, room)
          : usage(command);
      },
    };
    return command;
  }

  private get all(): readonly Spot[] {
    return this.document.value ?? this.parts.rules().standing;
  }

  private inRoom(roomId: string): Spot[] {
    const { catalogue } = this.parts;
    return this.all.filter(
      ({ room, game }) => room === roomId && catalogue.withId(game)?.module.enabled,
    );
  }

  private sight(roomId: string): Output {
    const tableAt = (name: string): Table | undefined => [...this.parts.list.in(`spot ${name}`)][0];
    const spots = this.inRoom(roomId);
    const names = spots.filter(({ name }) => !tableAt(name)).map(({ name }) => name);
    const inUse = spots.flatMap(({ name }): Text[] => {
      const table = tableAt(name);
      if (!table) return [];
      const params = { spot: name, names: [...table.members].map((player) => player.name) };
      return [table.say(table.state === 'open' ? 'spot-open' : 'spot-in-play', params)];
    });
    const free =
      names.length > 0 ? [msg('tables.spots.free', { names, example: names[0] ?? '' })] : [];
    return [...free, ...inUse].map(hanging);
  }

  private sit(player: Player, args: string): Reply {
    const { world, catalogue, hosting } = this.parts;
    const here = this.inRoom(world.roomOf(player));
    if (here.length === 0) return refuse('wrong-place', 'tables.spots.none-here');
    const [typed, rest] = splitFirstWord(args);
    const wordsFor = ({ game }: Spot): string[] => {
      const entry = catalogue.withId(game);
      return entry ? wordsOf(entry) : [];
    };
    const spot =
      here.find(({ name }) => name === fold(typed)) ?? matching(typed, here, wordsFor)[0];
    if (!spot)
      return refuse('not-found', 'tables.spots.which', { names: here.map(({ name }) => name) });
    const request = parseTableRequest(rest);
    if (request instanceof Refusal) return request;
    return request.words.length > 0
      ? refuse('bad-argument', 'common.amount.not-a-number')
      : hosting.sitAt(player, spot, request);
  }

  private list(actor: Actor): Reply {
    const { catalogue, world } = this.parts;
    const rows = this.all.map(({ name, game, room }) => {
      const entry = catalogue.withId(game);
      return [name, entry ? nameOf(entry) : game, world.roomName(room)];
    });
    actor.tell(
      rows.length > 0 ? grid(heading('table', 'game', 'room'), rows) : msg('tables.spots.none'),
    );
    return DONE;
  }

  private place(
    actor: Actor,
    game: string,
    typedName: string | undefined,
    typedRoom: string | undefined,
  ): Reply {
    const { catalogue, world, players } = this.parts;
    const entry = catalogue.playable(game);
    if (entry instanceof Refusal) return entry;
    const name = typedName ?? wordsOf(entry)[0];
    if (name.length > LONGEST_NAME || !identifier.safeParse(name).success) {
      return refuse('bad-argument', 'tables.spots.bad-name', { most: LONGEST_NAME });
    }
    if (this.all.some((spot) => spot.name === name))
      return refuse('conflict', 'tables.spots.name-taken', { name });
    const player = actor.rank === 'console' ? undefined : players.named(actor.name);
    const room = typedRoom ?? (player && world.roomOf(player));
    if (room === undefined || !world.town.rooms.has(room)) {
      return refuse('bad-argument', 'tables.spots.which-room', {
        names: [...world.town.rooms.keys()],
      });
    }
    return this.save(actor, [...this.all, { name, game: entry.game.id, room }], 'placed', {
      name,
      room,
    });
  }

  /** A match at the table plays on to its end. */
  private remove(actor: Actor, name: string): Reply {
    const spot = this.all.find((each) => each.name === name);
    if (!spot) return refuse('not-found', 'tables.spots.unknown');
    return this.save(
      actor,
      this.all.filter((each) => each !== spot),
      'removed',
      spot,
    );
  }

  private save(
    actor: Actor,
    spots: Spot[],
    key: string,
    { name, room }: Omit<Spot, 'game'>,
  ): Reply {
    const { world } = this.parts;
    this.document.update(spots);
    world.refresh(room);
    actor.tell(msg(`tables.spots.${key}`, { name, room: world.roomName(room) }));
    return DONE;
  }
}
