import type { Timer } from '../../base/clock.js';
import { spokenDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { hanging } from '../../base/text/output.js';
import type { Authenticator } from '../accounts/authenticator.js';
import type { Login } from '../accounts/login.js';
import type { Players } from '../accounts/players.js';
import type { Activities } from '../activity/activities.js';
import type { Interpreter } from '../commands/interpreter.js';
import { type Action, type Done, Later, PLAYED, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import type { LimitLog } from '../net/limit-log.js';
import type { Link, LinkLimit, LinkListener, Request } from '../net/link.js';
import type { Units } from '../store/units.js';
import type { Screens } from './screens.js';
import { Session } from './session.js';
import { CommandTime, type SlowLane } from './slow-lane.js';

export interface ConnectionParts {
  readonly units: Units;
  readonly screens: Screens;
  readonly players: Players;
  readonly activities: Activities;
  readonly login: Login;
  readonly authenticator: Authenticator;
  readonly interpreter: Interpreter;
  readonly limits: Setting<Limits>;
  readonly limitLog: LimitLog;
  readonly slowLane: SlowLane;
  /** Every open session, logged in or not. */
  readonly sessions: Set<Session>;
  readonly countRequest: () => void;
  readonly statusOf: (session: Session) => Text | null;
}

/** Runs each request of a link as a unit, and answers it with a prompt and, for scripts, a result. */
export class Connection implements LinkListener {
  private readonly session: Session;
  private loginTimer: Timer | null = null;
  private wantedQuestions = false;
  private offeredLogin = false;
  private gone = false;
  private awaited: Later | null = null;

  constructor(
    link: Link,
    private readonly parts: ConnectionParts,
  ) {
    const { units, screens, statusOf, login, sessions } = parts;
    const session = new Session(link, units, screens, statusOf);
    this.session = session;
    if (!link.trusted) session.commandTime = new CommandTime(parts.slowLane);
    sessions.add(session);
    units.run('greeting', () => {
      login.greet(session);
      session.prompt();
      this.watchLoginTime();
    });
  }

  request(request: Request): void {
    if (this.session.closing) return;
    this.parts.countRequest();
    if (!request.command && !request.credentials) this.session.heardLine();
    const time = this.session.commandTime;
    const action: Action = () => this.interpret(request);
    if (!time?.begin()) this.perform(request, action);
    else this.perform(request, () => (this.isMove(request) ? action() : time.wait(action)));
  }

  limited(limit: LinkLimit, dropped: readonly Request[], alreadyTold = false): void {
    const { lineBytes, subnegotiationBytes, commandsPerSecond, commandsWaiting } =
      this.parts.limits();
    const params = { lineBytes, subnegotiationBytes, commandsPerSecond, commandsWaiting };
    const refusal = refuse('limit', `session.limits.${limit}`, params);
    this.parts.limitLog.note(limit, this.session.link.address);
    this.parts.units.run('limit', () => {
      if (!alreadyTold) this.session.send(refusal.message);
      for (const request of dropped) this.sendResult(request, refusal);
    });
  }

  changed(): void {
    // The first question is asked before any negotiation, so a script hears of it late.
    const wanted = this.session.link.wantsGmcp('Palenque.Prompt');
    if (wanted && !this.wantedQuestions) {
      this.parts.units.run('negotiation', () => this.session.announceQuestion());
    }
    this.wantedQuestions = wanted;
    this.offerLogin();
  }

  closed(): void {
    const { units, players, sessions, login } = this.parts;
    this.gone = true;
    this.loginTimer?.cancel();
    this.awaited?.abandon?.();
    login.linkEnded(this.session);
    // A stopping server lets go of every session first, so that nobody counts as having left.
    if (!sessions.delete(this.session)) return;
    units.run('link closed', () => players.linkEnded(this.session));
  }

  private offerLogin(): void {
    const { session, parts } = this;
    if (this.offeredLogin || !session.link.wantsGmcp('Char.Login.Default')) return;
    this.offeredLogin = true;
    if (parts.players.using(session)) return;
    parts.units.run('negotiation', () => {
      session.gmcp('Char.Login.Default', { type: ['password-credentials'] });
    });
  }

  private interpret({ line, command, credentials, token }: Request): Reply {
    const { players, activities, login, interpreter } = this.parts;
    const player = players.using(this.session);
    if (player && (credentials ?? token))
      return refuse('wrong-state', 'login.already-in', { name: player.name });
    if (credentials) return login.connect(this.session, credentials.account, credentials.password);
    if (token) return this.parts.authenticator.logInWithToken(this.session, token);
    const seq = command?.seq;
    if (seq !== undefined && !(player && activities.of(player)?.isCurrent?.(seq))) {
      return refuse('stale', 'session.stale');
    }
    if (!player) return login.read(this.session, line.trim());
    player.takeUnread();
    player.releaseWindow();
    return interpreter.run(player, this.session, line.trim());
  }

  private isMove({ line }: Request): boolean {
    const player = this.parts.players.using(this.session);
    return !!player && this.parts.interpreter.isMove(player, this.session, line.trim());
  }

  /** Play costs the link no command time: a move, or whatever begins or ends an activity. */
  private perform(request: Request, action: Action): void {
    const { session } = this;
    const time = session.commandTime;
    if (!time) return void this.answer(request, action);
    const { players, activities } = this.parts;
    const player = players.using(session);
    const before = player && activities.of(player);
    time.measure(
      () => this.answer(request, action),
      (reply) => reply === PLAYED || before !== (player && activities.of(player)),
    );
    if (!this.awaited) time.end();
  }

  /** Gives null if the action threw. */
  private answer(request: Request, action: Action): Reply | null {
    const { units } = this.parts;
    let reply: Reply | null = null;
    this.session.answering = true;
    const succeeded = units.run('command', () => {
      reply = action();
      if (reply instanceof Later) this.await(request, reply);
      else this.finish(request, reply);
    });
    if (!succeeded) {
      units.run('apology', () => this.finish(request, refuse('internal-error', 'session.failed')));
    }
    this.session.answering = false;
    return reply;
  }

  private await(request: Request, reply: Later): void {
    const { link } = this.session;
    link.hold();
    this.awaited = reply;
    this.parts.units.when(reply.next, 'job', (action) => {
      this.awaited = null;
      link.release();
      if (!this.gone && !this.session.closing) this.perform(request, () => action()());
    });
  }

  private finish(request: Request, reply: Done | Refusal): void {
    if (reply instanceof Refusal) this.session.send(hanging(reply.message));
    else if (this.loginTimer) this.watchLoginTime();
    this.session.prompt();
    this.sendResult(request, reply);
  }

  private sendResult({ command, credentials }: Request, reply: Done | Refusal): void {
    const { session } = this;
    if (credentials) {
      const message =
        reply instanceof Refusal ? session.screen.catalogue.plain(reply.message) : undefined;
      session.gmcp('Char.Login.Result', { success: message === undefined, message });
    }
    if (!command) return;
    const { id } = command;
    const { refusal, id: made }: Done = reply instanceof Refusal ? { refusal: reply } : reply;
    if (refusal) {
      const text = session.screen.catalogue.plain(refusal.message);
      session.gmcp('Palenque.Result', { id, ok: false, code: refusal.code, text });
    } else {
      const data = made === undefined ? {} : { data: { id: made } };
      session.gmcp('Palenque.Result', { id, ok: true, ...data });
    }
  }

  /** Each accepted answer starts the time again, and logging in ends it. */
  private watchLoginTime(): void {
    const { units, players, limits } = this.parts;
    this.loginTimer?.cancel();
    this.loginTimer = null;
    if (players.using(this.session)) return;
    const { loginTime } = limits();
    this.loginTimer = units.after(loginTime, 'login time', () => {
      this.session.close(msg('login.too-slow', { time: spokenDuration(loginTime) }));
    });
  }
}
