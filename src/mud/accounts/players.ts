import { EventEmitter } from 'node:events';
import { type Refusal, refuse } from '../../base/refusal.js';
import { type Text, msg } from '../../base/text/message.js';
import { fold } from '../../base/words.js';
import type { Activities } from '../activity/activities.js';
import type { Origin } from '../net/origin.js';
import type { Session } from '../session/session.js';
import { TrackedMap, assign } from '../store/journal.js';
import type { Account } from './accounts.js';
import { Player, type PlayerParts } from './player.js';

interface PlayerEvents {
  /** A character came into the world. */
  entered: [Player];
  /** After `entered`, the first time ever. */
  created: [Player];
  /** A character already in the world has a new link. */
  returned: [Player];
  /** A busy character lost its link, and stays. */
  dropped: [Player];
  left: [Player];
  /** Its link was ended on purpose, by the player or by staff. */
  disconnected: [Player];
}

/** The origin of a character that has had no link since the server started. */
const NOWHERE: Origin = { address: '', trusted: false };

/** The characters in the world, and which link each one is on. */
export class Players extends EventEmitter<PlayerEvents> {
  private readonly byName: TrackedMap<string, Player>;
  private readonly byId: TrackedMap<number, Player>;
  private readonly bySession: TrackedMap<Session, Player>;

  constructor(
    private readonly parts: PlayerParts,
    private readonly activities: Activities,
  ) {
    super();
    this.setMaxListeners(0);
    this.byName = new TrackedMap(parts.journal);
    this.byId = new TrackedMap(parts.journal);
    this.bySession = new TrackedMap(parts.journal);
    parts.accounts.on('changed', (account) => this.refresh(account));
    activities.on('released', (player) => {
      if (!player.session) this.remove(player);
    });
  }

  /** For `entered` and `returned` alike. Its turn among their listeners is the order of adding. */
  onLogin(listener: (player: Player) => void): void {
    this.on('entered', listener).on('returned', listener);
  }

  all(): Iterable<Player> {
    return this.byName.values();
  }

  get count(): number {
    return this.byName.size;
  }

  /** By full name, whatever the case or accents. */
  named(name: string): Player | undefined {
    return this.byName.get(fold(name));
  }

  withId(accountId: number): Player | undefined {
    return this.byId.get(accountId);
  }

  /** The player of that name, or why there is none. */
  find(name: string): Player | Refusal {
    const player = this.named(name);
    if (player) return player;
    const account = this.parts.accounts.named(name);
    const renamed = account && this.withId(account.id);
    if (renamed) return renamed;
    return account
      ? refuse('not-found', 'session.not-connected', { name: account.name })
      : refuse('not-found', 'session.no-such-player', { name });
  }

  using(session: Session): Player | undefined {
    return this.bySession.get(session);
  }

  /** Puts the character on this link, taking it from any other. */
  admit(session: Session, account: Account, isNew: boolean): void {
    const present = this.named(account.name);
    const origin = { address: session.link.address, trusted: session.link.trusted };
    const player = present ?? new Player(account, origin, this.parts);
    this.detach(player)?.close(msg('login.taken-over'));
    assign(this.parts.journal, player, { session, origin });
    this.bySession.set(session, player);
    session.adopt(account.preferences);
    if (present) {
      const missed = player.takeUnread();
      if (missed.length > 0) player.show(msg('login.missed'));
      // Drawn only now, so one that throws must not keep its reader out.
      for (const output of missed) this.parts.journal.run('missed line', () => player.show(output));
      player.releaseWindow();
      this.emit('returned', player);
      this.activities.of(player)?.resume();
      return;
    }
    this.add(player);
    this.emit('entered', player);
    if (isNew) this.emit('created', player);
  }

  /**
   * After a restart, puts a character back in the world with its link down. The caller must make
   * it busy in the same unit, or nothing would ever take it out.
   */
  recall(accountId: number): Player {
    const { accounts } = this.parts;
    return (
      this.withId(accountId) ?? this.add(new Player(accounts.get(accountId), NOWHERE, this.parts))
    );
  }

  /** Ends the player's link with some last words. A busy character keeps its place. */
  disconnect(player: Player, farewell: Text): void {
    const { session } = player;
    if (!session) return;
    session.close(farewell);
    this.emit('disconnected', player);
    this.linkEnded(session);
  }

  /** Does nothing for a link whose character has moved to another. */
  linkEnded(session: Session): void {
    const player = this.using(session);
    if (!player) return;
    this.detach(player);
    if (this.activities.of(player)) this.emit('dropped', player);
    else this.remove(player);
  }

  private detach(player: Player): Session | null {
    const { session } = player;
    if (session) this.bySession.delete(session);
    assign(this.parts.journal, player, { session: null });
    return session;
  }

  private add(player: Player): Player {
    this.byName.set(fold(player.name), player);
    this.byId.set(player.id, player);
    return player;
  }

  private remove(player: Player): void {
    this.byId.delete(player.id);
    if (this.byName.delete(fold(player.name))) this.emit('left', player);
  }

  private refresh(account: Account): void {
    const player = this.withId(account.id);
    if (!player) return;
    if (player.name !== account.name) {
      this.byName.delete(fold(player.name));
      this.byName.set(fold(account.name), player);
    }
    assign(this.parts.journal, player, { account });
    player.session?.adopt(account.preferences);
  }
}
