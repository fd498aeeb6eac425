import type { Logger } from 'pino';
import type { Clock } from '../../base/clock.js';
import { spokenDuration } from '../../base/duration.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { DONE, type Reply, later } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import type { LimitLog } from '../net/limit-log.js';
import type { Link } from '../net/link.js';
import type { Session } from '../session/session.js';
import type { Account, Accounts } from './accounts.js';
import {
  type AccountRules,
  capitalized,
  hashPassword,
  nameProblem,
  passwordMatches,
  passwordProblem,
} from './credentials.js';
import type { Players } from './players.js';
import { RateWindow } from './rate-window.js';

/** A reason to keep someone out, such as a ban. `account` is null for a new character. */
export type Gate = (account: Account | null, link: Link) => Refusal | null;

/** What a feature stores for a new character, in the unit that creates it. */
export type Endowment = (account: Account) => void;

interface DoorkeeperParts {
  readonly clock: Clock;
  readonly log: Logger;
  readonly limitLog: LimitLog;
  readonly accounts: Accounts;
  readonly players: Players;
  readonly rules: Setting<AccountRules>;
  readonly limits: Setting<Limits>;
}

/** Checks passwords and creates characters under the limits, however they were asked for. */
export class Doorkeeper {
  private readonly gates: Gate[] = [];
  private readonly wrongPasswords: RateWindow;
  private readonly creations: RateWindow;

  constructor(private readonly parts: DoorkeeperParts) {
    this.wrongPasswords = new RateWindow(parts.clock, () => parts.limits().wrongPasswords);
    this.creations = new RateWindow(parts.clock, () => parts.limits().newCharacters);
  }

  addGate(gate: Gate): void {
    this.gates.push(gate);
  }

  /** Runs `then` if `password` is the account's. Wrong ones count against the address. */
  checkPassword(
    link: Link,
    account: Account,
    password: string,
    then: (account: Account) => Reply,
  ): Reply {
    const tooMany = (): Refusal | null =>
      this.limited(this.wrongPasswords, link, 'wrong-passwords', 'login.too-many-tries');
    return (
      tooMany() ??
      later(passwordMatches(password, account.passwordHash), (matches) => {
        // Checked again, or guesses sent side by side would all get an answer.
        const refusal = tooMany();
        if (refusal) return refusal;
        const current = this.parts.accounts.get(account.id);
        if (matches && current.passwordHash === account.passwordHash) return then(current);
        this.wrongPasswords.add(link.address);
        this.parts.log.warn({ name: account.name, address: link.address }, 'wrong password');
        return refuse('wrong-password', 'login.wrong-password');
      })
    );
  }

  logIn(session: Session, claimed: Account, password: string): Reply {
    return this.checkPassword(session.link, claimed, password, (account) => {
      const barred = this.barred(account, session.link);
      if (barred) return barred;
      // What was chosen at the login prompt is newer than what was saved.
      const preferences = { ...account.preferences, ...session.preferences };
      const changed = Object.keys(session.preferences).length > 0;
      const current = changed ? this.parts.accounts.update(account.id, { preferences }) : account;
      return this.admit(session, current, false);
    });
  }

  /** Why a character of this name cannot be created from this link now, if it cannot. */
  creationProblem(link: Link, name: string): Refusal | null {
    const existing = this.parts.accounts.named(name);
    if (existing) return refuse('conflict', 'login.name-taken', { name: existing.name });
    return (
      nameProblem(name, this.parts.rules()) ??
      this.barred(null, link) ??
      this.limited(this.creations, link, 'new-characters', 'login.too-many-characters')
    );
  }

  passwordProblem(password: string): Refusal | null {
    return passwordProblem(password, this.parts.rules());
  }

  hash(password: string): Promise<string> {
    return hashPassword(password, this.parts.rules().scryptCost);
  }

  create(
    session: Session,
    name: string,
    password: string,
    endowments: readonly Endowment[],
  ): Reply {
    const { link } = session;
    return (
      this.creationProblem(link, name) ??
      this.passwordProblem(password) ??
      later(this.hash(password), (passwordHash) => {
        const problem = this.creationProblem(link, name);
        if (problem) return problem;
        const account = this.parts.accounts.create({
          name: capitalized(name),
          passwordHash,
          preferences: session.preferences,
          createdAt: this.parts.clock.now(),
        });
        this.creations.add(link.address);
        for (const endow of endowments) endow(account);
        return this.admit(session, account, true);
      })
    );
  }

  private admit(session: Session, account: Account, isNew: boolean): Reply {
    const { name } = account;
    this.parts.log.info({ name, address: session.link.address }, isNew ? 'created' : 'logged in');
    session.dismiss();
    session.adopt(account.preferences);
    session.send(msg(isNew ? 'login.created' : 'login.welcome-back', { name }));
    this.parts.players.admit(session, account, isNew);
    return DONE;
  }

  private barred(account: Account | null, link: Link): Refusal | null {
    for (const gate of this.gates) {
      const refusal = gate(account, link);
      if (refusal) return refusal;
    }
    return null;
  }

  /** `limit` is its name in the log, and `key` the sentence that refuses. */
  private limited(window: RateWindow, link: Link, limit: string, key: string): Refusal | null {
    const wait = link.trusted ? 0 : window.wait(link.address);
    if (wait === 0) return null;
    this.parts.limitLog.note(limit, link.address);
    return refuse('limit', key, { wait: spokenDuration(wait) });
  }
}
