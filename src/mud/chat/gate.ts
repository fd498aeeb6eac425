import type { Clock } from '../../base/clock.js';
import { spokenDuration } from '../../base/duration.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import type { Account, Accounts } from '../accounts/accounts.js';
import type { Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import { type Preference, preferenceIn } from '../accounts/preferences.js';
import { RateWindow } from '../accounts/rate-window.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import { isRunning, type Term, termLeft } from './term.js';

/** Set by staff. Saved with the character, so that reconnecting does not lift it. */
export const SILENCE: Preference<Term | null> = { key: 'silence', fallback: null };
/** Names as they were when added, which may be former ones by now. */
export const IGNORED: Preference<readonly string[]> = { key: 'ignored', fallback: [] };

/** Whoever is behind some words. They need not be in the world. */
export type Sender = Pick<Account, 'id' | 'name'>;

interface GateParts {
  readonly clock: Pick<Clock, 'now'>;
  readonly accounts: Pick<Accounts, 'get' | 'ownerOf' | 'namesOf'>;
  readonly players: Pick<Players, 'withId' | 'named'>;
  readonly limits: Setting<Limits>;
}

/**
 * All that one player can make another read passes here, and only here do `limits.chat-lines`,
 * `silenciar` and `ignorar` apply. Each `topic` has its own count for the rate.
 */
export class Gate {
  private readonly recent: RateWindow;
  /** A renaming makes a new `Account`, so these never go stale. */
  private readonly knownNames = new WeakMap<Account, readonly string[]>();

  constructor(private readonly parts: GateParts) {
    this.recent = new RateWindow(parts.clock, () => parts.limits().chatLines);
  }

  /** For speech, an invitation or an offer, which is refused whole. If it passes, it is counted. */
  admit(sender: Player, topic: string): Refusal | null {
    const silence = this.silenceOf(sender);
    if (silence) {
      return refuse('not-allowed', 'chat.silenced', {
        term: termLeft(silence, this.parts.clock.now()),
      });
    }
    if (sender.session?.link.trusted) return null;
    const key = `${topic} ${sender.id}`;
    const wait = this.recent.wait(key);
    if (wait > 0) return refuse('limit', 'chat.too-fast', { wait: spokenDuration(wait) });
    this.recent.add(key);
    return null;
  }

  /** For what is addressed to one person: why it cannot be, if either ignores the other. */
  between(sender: Player, recipient: Sender | Player): Refusal | null {
    const params = { to: recipient.name };
    if (this.ignores(recipient, sender)) return refuse('not-allowed', 'chat.tell.ignored', params);
    if (this.ignores(sender, recipient)) return refuse('not-allowed', 'chat.tell.ignoring', params);
    return null;
  }

  /** For word of a deed, which goes ahead even when nobody may be told of it. Gives who is. */
  notify(sender: Player, topic: string, listeners: Iterable<Player>): Player[] {
    const others = [...listeners].filter((each) => each !== sender && !this.ignores(each, sender));
    return others.length === 0 || this.admit(sender, topic) ? [] : others;
  }

  /** What was welcome no longer counts, such as an invitation that was accepted. */
  forgive({ id }: Sender, topic: string): void {
    this.recent.clear(`${topic} ${id}`);
  }

  /** Whether `reader` is shown words that stay on view, such as a title. */
  shows(sender: Sender, reader: Player): boolean {
    return reader.id === sender.id || (!this.ignores(reader, sender) && !this.silenceOf(sender));
  }

  /** Whether `listener` wants nothing from the sender: no words, and not their company. */
  ignores(listener: Sender | Player, { name }: Pick<Sender, 'name'>): boolean {
    const { preferences } = 'account' in listener ? listener.account : this.accountOf(listener);
    const ignored = preferenceIn(preferences, IGNORED);
    return ignored.length > 0 && this.namesOf(name).some((each) => ignored.includes(each));
  }

  private namesOf(name: string): readonly string[] {
    const { players, accounts } = this.parts;
    const account = players.named(name)?.account ?? accounts.ownerOf(name);
    if (!account) return [name];
    const names = this.knownNames.get(account) ?? accounts.namesOf(account);
    this.knownNames.set(account, names);
    return names;
  }

  private silenceOf(sender: Sender): Term | null {
    const term = preferenceIn(this.accountOf(sender).preferences, SILENCE);
    return term && isRunning(term, this.parts.clock.now()) ? term : null;
  }

  private accountOf({ id }: Sender): Account {
    return this.parts.players.withId(id)?.account ?? this.parts.accounts.get(id);
  }
}
