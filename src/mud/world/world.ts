import { EventEmitter } from 'node:events';
import { type Direction, towards } from '../../base/directions.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text, verbatim } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import type { Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import type { Activities } from '../activity/activities.js';
import type { Gate } from '../chat/gate.js';
import type { Setting } from '../config/part.js';
import { Speech } from '../session/screens.js';
import { type Journal, TrackedSet } from '../store/journal.js';
import { roomInfo, roomView } from './room-view.js';
import type { Room, Town } from './town.js';

export { worldConfig } from './town.js';

/** What a feature adds to a room's description. It is asked again only after `refresh`. */
export type Sight = (roomId: string) => Output | null;

/** Something in a room that `mirar <word>` shows. */
export interface Thing {
  /** Folded, in every language. */
  readonly words: readonly string[];
  /** Null in a room where it is not. */
  show(roomId: string): Output | null;
}

interface WorldParts {
  readonly journal: Journal;
  readonly gate: Gate;
  readonly players: Players;
  readonly activities: Activities;
  readonly town: Setting<Town>;
}

/** Where each player is, and what they see there. */
export class World extends EventEmitter<{ moved: [player: Player, from: string, to: string] }> {
  /** Weak, so that listeners of `left` can still ask where the player was. */
  private readonly places = new WeakMap<Player, string>();
  private readonly occupants = new Map<string, Set<Player>>();
  private readonly views = new Map<string, Speech>();
  private readonly sights: Sight[] = [];
  private readonly things: Thing[] = [];

  constructor(private readonly parts: WorldParts) {
    super();
    const { players, activities } = parts;
    players.on('entered', (player) => {
      this.place(player, this.town.start.id);
      if (activities.of(player)) return;
      this.arrive(player, msg('world.logs-in', { name: player.name }));
      this.look(player);
    });
    players.on('created', (player) => player.show(msg('world.first-steps')));
    players.on('returned', (player) => {
      if (!activities.of(player)) this.look(player);
    });
    players.on('left', (player) =>
      this.depart(player, msg('world.logs-out', { name: player.name })),
    );
    activities.on('claimed', (player) => this.depart(player, null));
    activities.on('released', (player) => this.takeBack(player));
  }

  get town(): Town {
    return this.parts.town();
  }

  /** A busy player's is the room that they will come back to. */
  roomOf(player: Player): string {
    return this.places.get(player) ?? this.town.start.id;
  }

  roomAround(player: Player): Room {
    const { rooms, start } = this.town;
    return rooms.get(this.roomOf(player)) ?? start;
  }

  roomName(roomId: string): Text {
    return this.town.rooms.get(roomId)?.name ?? verbatim(roomId);
  }

  /** The free ones. */
  playersIn(roomId: string): Iterable<Player> {
    return this.presentIn(roomId);
  }

  addSight(sight: Sight): void {
    this.sights.push(sight);
    this.views.clear();
  }

  addThing(thing: Thing): void {
    this.things.push(thing);
  }

  /** What the word names in the room, or else the way to a room that has it. Null if none does. */
  lookAtThing(word: string, here: string): Output | Refusal | null {
    const named = this.things.filter(({ words }) => words.includes(word));
    for (const id of [here, ...this.town.rooms.keys()]) {
      const seen =
        named.map((thing) => thing.show(id)).find((output) => output !== null) ??
        this.town.rooms.get(id)?.things.find(({ words }) => words.includes(word))?.description;
      if (seen === undefined) continue;
      return id === here
        ? seen
        : refuse('wrong-place', 'world.thing-elsewhere', { id, room: this.roomName(id) });
    }
    return null;
  }

  /** Something that the room's description shows has changed. */
  refresh(roomId: string): void {
    this.views.delete(roomId);
    this.parts.journal.onUndo(() => this.views.delete(roomId));
  }

  look(player: Player): void {
    const room = this.roomAround(player);
    player.show(this.views.get(room.id) ?? this.describe(room));
    this.sendRoomInfo(player, room);
  }

  /** Takes a free player to another room, on foot if there is a `direction`. */
  move(player: Player, to: Room, direction?: Direction): void {
    const { name } = player;
    const from = this.roomAround(player);
    const farewell = direction
      ? msg('world.walks-off', { name, towards: towards(direction) })
      : msg('world.goes-off', { name, room: to.inSentence });
    this.depart(player, farewell);
    this.place(player, to.id);
    this.arrive(player, msg('world.arrives', { name, room: from.inSentence }));
    this.look(player);
    this.emit('moved', player, from.id, to.id);
  }

  /** For after a reload: descriptions may have changed, and rooms may be gone. */
  reconfigure(): void {
    const { rooms, start } = this.town;
    this.views.clear();
    for (const player of this.parts.players.all()) {
      const from = this.roomOf(player);
      if (rooms.has(from)) continue;
      const wasPresent = this.presentIn(from).delete(player);
      this.place(player, start.id);
      if (wasPresent) {
        this.arrive(player, msg('world.appears', { name: player.name }));
        player.tell(msg('world.room-gone'));
        this.look(player);
      }
      this.emit('moved', player, from, start.id);
    }
  }

  private describe(room: Room): Speech {
    const sights = this.sights.map((sight) => sight(room.id) ?? []);
    const view = new Speech(roomView(room, sights, this.presentIn(room.id), this.town.crowd));
    this.views.set(room.id, view);
    return view;
  }

  private sendRoomInfo(player: Player, room: Room): void {
    const { session } = player;
    if (!session || !player.wantsGmcp('Room.Info')) return;
    session.gmcp('Room.Info', roomInfo(this.town, room, session.screen.catalogue));
  }

  private takeBack(player: Player): void {
    if (!player.session || this.parts.activities.of(player)) return;
    const room = this.roomAround(player);
    // Those who come out of the same match would lose its last board to each other's return.
    const notice = msg('world.comes-back', {
      name: player.name,
      room: room.inSentence,
    });
    this.arrive(player, notice, (other) => this.parts.activities.hasJustLeft(other));
    player.show(msg('world.back-in', { room: room.name }));
    this.sendRoomInfo(player, room);
  }

  private place(player: Player, roomId: string): void {
    const before = this.roomOf(player);
    this.parts.journal.onUndo(() => this.places.set(player, before));
    this.places.set(player, roomId);
  }

  private arrive(player: Player, notice: Text, isSpared?: (other: Player) => boolean): void {
    const roomId = this.roomOf(player);
    this.mention(player, roomId, notice, isSpared);
    this.presentIn(roomId).add(player);
    this.refresh(roomId);
  }

  private depart(player: Player, notice: Text | null): void {
    const roomId = this.roomOf(player);
    if (!this.presentIn(roomId).delete(player)) return;
    this.refresh(roomId);
    if (notice) this.mention(player, roomId, notice);
  }

  /** Nobody notices one more or less in a crowd, which keeps a mass arrival cheap. */
  private mention(
    player: Player,
    roomId: string,
    notice: Text,
    isSpared?: (other: Player) => boolean,
  ): void {
    const others = this.presentIn(roomId);
    if (others.size >= this.town.crowd) return;
    const speech = new Speech(notice);
    for (const other of this.parts.gate.notify(player, 'walking', others))
      if (!isSpared?.(other)) other.show(speech);
  }

  private presentIn(roomId: string): Set<Player> {
    let present = this.occupants.get(roomId);
    if (!present) this.occupants.set(roomId, (present = new TrackedSet(this.parts.journal)));
    return present;
  }
}
