import { EventEmitter } from 'node:events';
import { type Refusal, refuse } from '../../base/refusal.js';
import type { Text } from '../../base/text/message.js';
import type { Player } from '../accounts/player.js';
import type { CommandInfo } from '../commands/command.js';
import type { Action, Reply } from '../commands/reply.js';
import { type Journal, TrackedMap } from '../store/journal.js';

/** Something that a player can do by typing one line, which a client shows as a button. */
export interface NextAction {
  readonly label: Text;
  readonly line: Text;
  /** False keeps its place while it cannot be done. */
  readonly enabled?: boolean;
}

/** What keeps one player busy: a seat in a match, a ring they wait in. It takes them out of the room. */
export interface Activity {
  /** Completes "Estás ..." and "Ana está ...": "en el desafío 3". */
  readonly doing: Text;
  /** It is only a wait, in which the player may watch a match. */
  readonly mayWatch?: true;
  /** It goes on after a restart. */
  readonly outlastsServer?: boolean;
  /** Who hears what the player says, the player included. */
  company(): Iterable<Player>;
  /** What `mirar` does. */
  look(): void;
  /** What `salir` does. */
  readonly leave: Action;
  /** The player is back on a new link, and needs to see where things stand. */
  resume(): void;
  /** The action for a line that is a move here, or null to try it as a command. */
  readMove?(line: string): Action | null;
  /** Whether the line is a move proper, and no question about the game. It never waits in the slow lane. */
  isMove?(line: string): boolean;
  /** The command that a phrase stands for here, or null. */
  commandMeant?(line: string): string | null;
  /** What to say to a line that is neither a move nor a command, or only starts `cutShort`. */
  howToMove?(cutShort?: CommandInfo): Refusal | null;
  /** Asks whether such a line meant the move that it mentions. Null if it mentions none. */
  askIfMove?(line: string): Reply | null;
  /** Offers every move there is for a line that mentions none, if they are few. */
  offerMoves?(line: string): Reply | null;
  /** Why a line that would have been a move here, typed just after the end, is no longer one. */
  tooLate?(line: string): Refusal | null;
  /** Asked before each command. It may refuse it, or end itself to make way for it. */
  admit?(command: CommandInfo): Refusal | null;
  /** The player sets off for another room. They go only if this frees them. */
  walkOff?(): void;
  /** Whether `seq` names the choice now before the player. */
  isCurrent?(seq: number): boolean;
  /** What a client offers as buttons, besides any moves. By default, only leaving. */
  actions?(): readonly NextAction[];
  /** What the prompt shows before its `> `. */
  prompt?(): Text | null;
}

/** What a player can do without being busy, such as watching a match. */
interface Pastime {
  /** The action for a line that belongs to it, or null. */
  read(player: Player, line: string): Action | null;
  /** What `salir` does to it, or null if the player is not at it. */
  leave?(player: Player): Reply | null;
}

interface ActivityEvents {
  /** A free player became busy. */
  claimed: [Player];
  released: [Player];
}

/** The one place where players are claimed and released. Each has one activity at most. */
export class Activities extends EventEmitter<ActivityEvents> {
  private readonly current: TrackedMap<Player, Activity>;
  /** What each player has just left, until their next command. */
  private readonly justLeft = new WeakMap<Player, Activity>();
  private readonly pastimes: Pastime[] = [];

  constructor(journal: Journal) {
    super();
    this.current = new TrackedMap(journal);
  }

  of(player: Player): Activity | undefined {
    return this.current.get(player);
  }

  addPastime(pastime: Pastime): void {
    this.pastimes.push(pastime);
  }

  /** What `salir` does, or null if there is nothing to leave. */
  leave(player: Player): Reply | null {
    for (const pastime of this.pastimes) {
      const reply = pastime.leave?.(player);
      if (reply) return reply;
    }
    return this.of(player)?.leave() ?? null;
  }

  /** The action for a line that belongs to what the player is doing or watching, or null. */
  readMove(player: Player, line: string): Action | null {
    const activity = this.of(player);
    if (activity && !activity.mayWatch) return activity.readMove?.(line) ?? null;
    for (const pastime of this.pastimes) {
      const action = pastime.read(player, line);
      if (action) return action;
    }
    return null;
  }

  /** The refusal for a move in what the player has just left, or null for any other line. */
  tooLate(player: Player, line: string): Refusal | null {
    return this.of(player) ? null : (this.justLeft.get(player)?.tooLate?.(line) ?? null);
  }

  /** Whether the player has left an activity, and typed no command since. */
  hasJustLeft(player: Player): boolean {
    return this.justLeft.has(player);
  }

  movedOn(player: Player): void {
    this.justLeft.delete(player);
  }

  /** Why the player cannot start something else, or null if they are free. */
  busy(player: Player): Refusal | null {
    const activity = this.of(player);
    return activity ? refuse('busy', 'session.busy', { doing: activity.doing }) : null;
  }

  /** Claims a free player, or takes over from the activity `from`. Closes any open question. */
  claim(player: Player, activity: Activity, from?: Activity): void {
    if (this.of(player) !== from) throw new Error(`${player.name} is busy with something else`);
    this.current.set(player, activity);
    player.session?.dismiss();
    if (!from) this.emit('claimed', player);
  }

  /** Closes any open question. Does nothing if the player has already moved on from `activity`. */
  release(player: Player, activity: Activity): void {
    if (this.of(player) !== activity) return;
    this.current.delete(player);
    this.justLeft.set(player, activity);
    player.session?.dismiss();
    this.emit('released', player);
  }
}
