import type { Logger } from 'pino';
import type { Clock } from '../../base/clock.js';
import { spokenDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { fold } from '../../base/words.js';
import type { LoginToken } from '../../protocol/gmcp.js';
import { DONE, later, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import type { LimitLog } from '../net/limit-log.js';
import type { Link } from '../net/link.js';
import type { Session } from '../session/session.js';
import { type Account, type Accounts, isErased } from './accounts.js';
import {
  type AccountRules,
  capitalized,
  costOf,
  hashPassword,
  memoryFor,
  nameProblem,
  passwordMatches,
  passwordProblem,
} from './credentials.js';
import { type Asker, HashQueue } from './hash-queue.js';
import type { Players } from './players.js';
import { RateWindow } from './rate-window.js';
import type { RecoveryCodes } from './recovery-codes.js';
import { LOGIN_TOKEN, type Tokens } from './tokens.js';

/** A reason to keep someone out, such as a ban. `account` is null for a new character. */
export type LoginCheck = (account: Account | null, link: Link) => Refusal | null;

/** What a feature stores for a new character, in the unit that creates it. */
export type CharacterSetup = (account: Account) => void;

interface AuthenticatorParts {
  readonly clock: Clock;
  readonly log: Logger;
  readonly limitLog: LimitLog;
  readonly accounts: Accounts;
  readonly players: Players;
  readonly tokens: Tokens;
  readonly recoveryCodes: RecoveryCodes;
  readonly rules: Setting<AccountRules>;
  readonly limits: Setting<Limits>;
}

/** A trusted link is not held up by others of its address. */
export function askerOf(link: Link): Asker {
  return link.trusted ? link : link.address;
}

/** Checks passwords and creates characters under the limits, however they were asked for. */
export class Authenticator {
  private readonly checks: LoginCheck[] = [];
  private readonly reservations: ((name: string) => boolean)[] = [];
  /** The account that each half-finished login is for. */
  private readonly claims = new Map<Session, number>();
  private readonly hashes: HashQueue;
  private readonly wrongPasswords: RateWindow;
  private readonly creations: RateWindow;

  constructor(private readonly parts: AuthenticatorParts) {
    this.wrongPasswords = new RateWindow(parts.clock, () => parts.limits().wrongPasswords);
    this.creations = new RateWindow(parts.clock, () => parts.limits().newCharacters);
    this.hashes = new HashQueue(
      () => parts.limits().hashes,
      () => parts.limitLog.note('hashes'),
    );
    parts.players.on('disconnected', ({ id }) => parts.tokens.end(id, LOGIN_TOKEN));
  }

  addCheck(check: LoginCheck): void {
    this.checks.push(check);
  }

  /** Keeps new characters from taking the names that `isReserved` tells. */
  reserveNames(isReserved: (name: string) => boolean): void {
    this.reservations.push(isReserved);
  }

  /** Notes which account a link is logging in to, or with null that it no longer is. */
  claim(session: Session, account: Account | null): void {
    if (account) this.claims.set(session, account.id);
    else this.claims.delete(session);
  }

  /**
   * Runs `then` if `password` is the account's. Each try counts against the address unless it
   * proves right, whether or not its link waits for the answer.
   */
  checkPassword(
    link: Link,
    { id, name, passwordHash }: Account,
    password: string,
    then: (account: Account) => Reply,
  ): Reply {
    const { address } = link;
    const tooMany = (): Refusal | null => this.tooManyTries(link);
    const wrong = refuse('wrong-password', 'login.wrong-password');
    const refusal = tooMany();
    if (refusal) return refusal;
    // An address's tries run in turn, so each is counted before the next is let through.
    const job = this.hashes.add(askerOf(link), memoryFor(costOf(passwordHash)), async () => {
      const overLimit = tooMany();
      if (overLimit) return overLimit;
      if (await passwordMatches(password, passwordHash)) return null;
      this.wrongPasswords.add(address);
      this.parts.log.warn({ name, address }, 'wrong password');
      return wrong;
    });
    const finish = (problem: Refusal | null): Reply => {
      const current = this.parts.accounts.get(id);
      return problem ?? (current.passwordHash === passwordHash ? then(current) : wrong);
    };
    return later(job.result, finish, () => {
      if (job.withdraw()) this.wrongPasswords.add(address);
    });
  }

  logIn(session: Session, claimed: Account, password: string): Reply {
    return this.checkPassword(session.link, claimed, password, (account) =>
      this.enter(session, account),
    );
  }

  /** A wrong token counts against the address as a wrong password does. */
  logInWithToken(session: Session, { name, token }: LoginToken): Reply {
    const { accounts, tokens, log } = this.parts;
    const { address } = session.link;
    const refusal = this.tooManyTries(session.link);
    if (refusal) return refusal;
    const account = accounts.named(name);
    const label = account ? tokens.labelOf(account.id, token) : null;
    if (account && label !== null)
      return this.enter(session, account, label === LOGIN_TOKEN ? token : undefined);
    this.wrongPasswords.add(address);
    log.warn({ name: account?.name, address }, 'wrong token');
    return refuse('wrong-password', 'tokens.wrong');
  }

  /** Trades a recovery code for a new password, and logs in. A wrong one counts as a wrong password. */
  recover(session: Session, name: string, code: string, password: string): Reply {
    const { accounts, recoveryCodes, log } = this.parts;
    const { link } = session;
    const check = (): Account | Refusal => {
      const account = accounts.named(name);
      if (account && recoveryCodes.matches(account.id, code))
        return this.barred(account, link) ?? account;
      this.wrongPasswords.add(link.address);
      log.warn({ name: account?.name, address: link.address }, 'wrong recovery code');
      return refuse('wrong-password', 'account.recovery.wrong');
    };
    const claimed = this.tooManyTries(link) ?? this.passwordProblem(password) ?? check();
    if (claimed instanceof Refusal) return claimed;
    return this.hash(askerOf(link), password, (passwordHash) => {
      // Another link may have used it meanwhile.
      const account = check();
      if (account instanceof Refusal) return account;
      this.replacePassword(account, passwordHash, null);
      log.info({ name: account.name, address: link.address }, 'recovered');
      session.send(msg('account.recovery.used'));
      return this.enter(session, accounts.get(account.id));
    });
  }

  /** Why nobody, or nobody but `owner`, can take this name. */
  nameProblem(name: string, owner?: Account): Refusal | null {
    const holder = this.parts.accounts.ownerOf(name);
    if (holder && holder.id !== owner?.id) {
      const isPresent = !isErased(holder) && fold(holder.name) === fold(name);
      return isPresent
        ? refuse('conflict', 'login.name-taken', { name: holder.name })
        : refuse('conflict', 'login.reserved-name', { name });
    }
    const isInUse = (word: string): boolean => this.reservations.some((test) => test(word));
    return nameProblem(name, this.parts.rules(), isInUse);
  }

  /** Why a character of this name cannot be created from this link now, if it cannot. */
  creationProblem(link: Link, name: string): Refusal | null {
    return (
      this.newcomerProblem(link, name) ??
      this.limited(this.creations, link, 'new-characters', 'login.too-many-characters')
    );
  }

  passwordProblem(password: string): Refusal | null {
    return passwordProblem(password, this.parts.rules());
  }

  /** Runs `then` with the hash of a new password. `atItsTurn` may still refuse to make it. */
  hash(
    asker: Asker,
    password: string,
    then: (passwordHash: string) => Reply,
    atItsTurn?: () => Refusal | null,
  ): Reply {
    const { scryptCost } = this.parts.rules();
    const job = this.hashes.add(
      asker,
      memoryFor(scryptCost),
      async () => atItsTurn?.() ?? hashPassword(password, scryptCost),
    );
    return later(job.result, (hash) => (hash instanceof Refusal ? hash : then(hash)), job.withdraw);
  }

  /** Ends every link of the account but `kept`, and every login to it that is under way. */
  replacePassword({ id }: Account, passwordHash: string, kept: Session | null): void {
    const { accounts, players } = this.parts;
    const farewell = msg('login.password-changed');
    accounts.update(id, { passwordHash });
    this.parts.tokens.endAll(id);
    this.parts.recoveryCodes.end(id);
    const player = players.withId(id);
    if (player && kept) this.giveToken(kept, player.account);
    if (player && player.session !== kept) players.disconnect(player, farewell);
    for (const [session, claimed] of this.claims) if (claimed === id) session.close(farewell);
  }

  create(
    session: Session,
    name: string,
    password: string,
    setups: readonly CharacterSetup[],
  ): Reply {
    const { link } = session;
    // Counted before the hash, or hanging up during it would make the work free.
    const count = (): Refusal | null => {
      const problem = this.creationProblem(link, name);
      if (!problem) this.creations.add(link.address);
      return problem;
    };
    const finish = (passwordHash: string): Reply => {
      const problem = this.newcomerProblem(link, name);
      if (problem) return problem;
      const account = this.parts.accounts.create({
        name: capitalized(name),
        passwordHash,
        preferences: session.preferences,
        createdAt: this.parts.clock.now(),
      });
      for (const setUp of setups) setUp(account);
      return this.admit(session, account, true);
    };
    return (
      this.creationProblem(link, name) ??
      this.passwordProblem(password) ??
      this.hash(askerOf(link), password, finish, count)
    );
  }

  private newcomerProblem(link: Link, name: string): Refusal | null {
    return this.nameProblem(name) ?? this.barred(null, link);
  }

  private tooManyTries(link: Link): Refusal | null {
    return this.limited(this.wrongPasswords, link, 'wrong-passwords', 'login.too-many-tries');
  }

  private enter(session: Session, account: Account, loginToken?: string): Reply {
    const barred = this.barred(account, session.link);
    if (barred) return barred;
    // What was chosen at the login prompt is newer than what was saved.
    const preferences = { ...account.preferences, ...session.preferences };
    const changed = Object.keys(session.preferences).length > 0;
    const current = changed ? this.parts.accounts.update(account.id, { preferences }) : account;
    return this.admit(session, current, false, loginToken);
  }

  /**
   * Any other login ends the token of the one before, whose client may be out of reach and must not
   * take the character back. A token that was just used is kept, since a new one could be lost.
   */
  private giveToken(session: Session, { id, name }: Account, used?: string): void {
    const { tokens, rules } = this.parts;
    if (session.link.wantsGmcp('Palenque.Token')) {
      const token = used ?? tokens.issue(id, LOGIN_TOKEN, rules().tokenLifetime);
      session.gmcp('Palenque.Token', { name, token });
    } else if (used === undefined) {
      tokens.end(id, LOGIN_TOKEN);
    }
  }

  private admit(session: Session, account: Account, isNew: boolean, loginToken?: string): Reply {
    this.giveToken(session, account, loginToken);
    const { name } = account;
    this.parts.log.info({ name, address: session.link.address }, isNew ? 'created' : 'logged in');
    this.claim(session, null);
    session.dismiss();
    session.adopt(account.preferences);
    session.send(msg(isNew ? 'login.created' : 'login.welcome-back', { name }));
    this.parts.players.admit(session, account, isNew);
    return DONE;
  }

  private barred(account: Account | null, link: Link): Refusal | null {
    for (const check of this.checks) {
      const refusal = check(account, link);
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
