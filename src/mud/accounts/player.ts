import type { Json } from '../../base/json.js';
import { layOut, type Output } from '../../base/text/output.js';
import type { ServerMessages } from '../../protocol/gmcp.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Setting } from '../config/part.js';
import type { Origin } from '../net/origin.js';
import type { Speech } from '../session/screens.js';
import type { Session } from '../session/session.js';
import type { Units } from '../store/units.js';
import type { Account, Accounts } from './accounts.js';
import { type Preference, preferenceIn } from './preferences.js';
import { type Permissions, type Rank, rankHas, type ActorRank } from './ranks.js';

/** Whoever runs a staff command: a player or the console. */
export interface Actor {
  readonly name: string;
  readonly rank: ActorRank;
  can(permission: string): boolean;
  tell(output: Output): void;
}

export interface PlayerParts {
  readonly journal: Units;
  readonly accounts: Accounts;
  readonly permissions: Setting<Permissions>;
}

/** A long answer: a window at a time for a player, and whole for the console. */
export function showLong(actor: Actor, output: Output): Reply {
  if (actor instanceof Player) actor.page(output);
  else actor.tell(output);
  return DONE;
}

/** What was given to the character or taken from it, and otherwise what its rank has. */
export function accountCan(
  permissions: Permissions,
  { grants, rank }: Account,
  permission: string,
): boolean {
  if (Object.hasOwn(grants, permission)) return grants[permission] === true;
  return rankHas(permissions, rank, permission);
}

const MOST_UNREAD = 20;

/** A list from the newest back. A broadcast adds to it for every listener, and reads none of it. */
interface Unread {
  readonly output: Output | Speech;
  readonly before: Unread | null;
}

function oldestFirst(list: Unread | null): (Output | Speech)[] {
  return list ? [...oldestFirst(list.before), list.output] : [];
}

interface KeptWindow {
  readonly rows: number;
  readonly waiting: readonly Output[];
}

/** A character in the world. It outlives its link for as long as it is busy. */
export class Player implements Actor {
  /** Null while the link is down. Only `Players` changes it. */
  session: Session | null = null;
  /** Told since the player last typed. A link can be dead long before it closes. */
  private unread: Unread | null = null;
  private unreadCount = 0;
  /** The `MOST_UNREAD` before those. Anything older is dropped, without being looked at. */
  private olderUnread: Unread | null = null;
  /** The rows that asides may take until the player next types, and those that did not fit. */
  private window: KeptWindow | null = null;

  constructor(
    public account: Account,
    /** Of the latest link, even if it is down. */
    public origin: Origin,
    private readonly parts: PlayerParts,
  ) {}

  get id(): number {
    return this.account.id;
  }

  get name(): string {
    return this.account.name;
  }

  get rank(): Rank {
    return this.account.rank;
  }

  can(permission: string): boolean {
    return accountCan(this.parts.permissions(), this.account, permission);
  }

  preference<Value extends Json>(preference: Preference<Value>): Value {
    return preferenceIn(this.account.preferences, preference);
  }

  prefer<Value extends Json>({ key }: Preference<Value>, value: Value): void {
    const preferences = { ...this.account.preferences, [key]: value };
    this.parts.accounts.update(this.id, { preferences });
  }

  /** News: if the player turns out to have missed it, it is said again when they log back in. */
  tell(output: Output | Speech, laidOut: Output | Speech = output): void {
    this.session?.send(laidOut);
    if (this.session?.answering) return;
    const { unread, olderUnread } = this;
    const isFull = this.unreadCount === MOST_UNREAD;
    if (isFull) this.olderUnread = unread;
    const count = this.unreadCount;
    this.unread = { output, before: isFull ? null : unread };
    this.unreadCount = isFull ? 1 : count + 1;
    this.parts.journal.onUndo(() => {
      this.unread = unread;
      this.olderUnread = olderUnread;
      this.unreadCount = count;
    });
  }

  /** What is only worth seeing now, such as a board. */
  show(output: Output | Speech): void {
    this.session?.send(output);
  }

  /** What is on the screen is worth keeping there, and leaves this many rows for asides. */
  keepWindow(rows: number): void {
    this.setWindow({ rows, waiting: this.window?.waiting ?? [] });
  }

  /** News that can wait for the player's next line, if it would push a kept window away. */
  aside(output: Output): void {
    const { window, session } = this;
    if (!window || !session) return this.tell(output);
    const rows = window.rows - layOut(output, session.screen).length;
    if (rows >= 0) this.tell(output);
    const waiting = rows >= 0 ? window.waiting : [...window.waiting, output].slice(-MOST_UNREAD);
    this.setWindow({ rows, waiting });
  }

  /** For each line typed, and each return. */
  releaseWindow(): void {
    const { window } = this;
    if (!window) return;
    this.setWindow(null);
    this.show(window.waiting);
  }

  private setWindow(window: KeptWindow | null): void {
    const before = this.window;
    this.window = window;
    this.parts.journal.onUndo(() => (this.window = before));
  }

  /** A long answer, a window at a time where the height is known. */
  page(output: Output): void {
    this.session?.page(output);
  }

  gmcp<Name extends keyof ServerMessages>(name: Name, body: ServerMessages[Name]): void {
    this.session?.gmcp(name, body);
  }

  /** Lets a sender skip building a body that nobody asked for. */
  wantsGmcp(name: keyof ServerMessages): boolean {
    return this.session?.link.wantsGmcp(name) ?? false;
  }

  takeUnread(): readonly (Output | Speech)[] {
    if (!this.unread) return [];
    const all = [...oldestFirst(this.olderUnread), ...oldestFirst(this.unread)];
    this.unread = this.olderUnread = null;
    this.unreadCount = 0;
    return all.slice(-MOST_UNREAD);
  }
}
