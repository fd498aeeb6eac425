import { z } from 'zod';
import { LINKS_MODULE, OPT_IN_MESSAGES } from '../../protocol/opt-in.js';
import { cleanLine } from '../../base/text/clean-line.js';
import type { NetLimits } from './limits.js';
import type { RequestQueue } from './request-queue.js';
import type { TerminalProfile } from './terminal-profile.js';

const commandBody = z.object({
  id: z.union([z.string(), z.number()]),
  line: z.string(),
  seq: z.number().nullish(),
});

const loginBody = z.object({ id: commandBody.shape.id, name: z.string(), token: z.string() });

const credential = z.string().transform((text) => cleanLine(text).trim());
const credentialsBody = z.object({ account: credential, password: credential });

/** Bounds on what a client can make the server remember. */
const MOST_MODULES = 128;
const OPT_IN = new Set(OPT_IN_MESSAGES.map((name) => name.toLowerCase()));
const LINKS = LINKS_MODULE.toLowerCase();
const MODULE_ENTRY = /^\s*([\w.-]{1,64})(?:\s|$)/;

/** `["Char 1"]` gives `["char"]`. */
function moduleNames(entries: readonly unknown[]): string[] {
  return entries.flatMap((entry) => {
    const name = typeof entry === 'string' ? MODULE_ENTRY.exec(entry)?.[1] : undefined;
    return name === undefined ? [] : [name.toLowerCase()];
  });
}

function isWithin(name: string, parent: string): boolean {
  return name === parent || name.startsWith(`${parent}.`);
}

const MOST_SUBSCRIPTIONS_KEPT = 100;
const answersBySubscription = new Map<string, Map<string, boolean>>();

/** Whether each message is wanted. A crowd has few kinds of client, so those alike share it. */
function answersFor(subscription: string): Map<string, boolean> {
  if (answersBySubscription.size > MOST_SUBSCRIPTIONS_KEPT) answersBySubscription.clear();
  const answers = answersBySubscription.get(subscription) ?? new Map<string, boolean>();
  answersBySubscription.set(subscription, answers);
  return answers;
}

/** One client's GMCP, whatever carries it: the messages that it wants and those that it sends. */
export class GmcpChannel {
  private enabled = false;
  private modules: readonly string[] = [];
  /** Results that the client gets without asking, as it sends what they answer. */
  private owed: readonly string[] = [];
  /** Answers of `wants`, which is asked for every message to every listener. */
  private wanted: Map<string, boolean> | null = null;

  constructor(
    private readonly queue: RequestQueue,
    private readonly limits: () => NetLimits,
    private readonly answerPing: () => void,
    private readonly profile: TerminalProfile,
  ) {}

  wants(name: string): boolean {
    if (!this.enabled) return false;
    this.wanted ??= answersFor(`${this.modules.join()} ${this.owed.join()}`);
    let wanted = this.wanted.get(name);
    if (wanted === undefined) {
      wanted = this.covers(name.toLowerCase());
      this.wanted.set(name, wanted);
    }
    return wanted;
  }

  setEnabled(enabled: boolean): void {
    if (enabled === this.enabled) return;
    this.enabled = enabled;
    this.queue.noteChange();
  }

  receive(name: string, body: unknown): void {
    if (!this.enabled) return;
    const message = name.toLowerCase();
    if (message === 'palenque.command') this.receiveCommand(body);
    else if (message === 'char.login.credentials') this.receiveCredentials(body);
    else if (message === 'palenque.login') this.receiveLogin(body);
    else if (message === 'core.ping') this.answerPing();
    else if (Array.isArray(body)) this.receiveSupports(message, moduleNames(body));
  }

  private covers(name: string): boolean {
    if (isWithin(name, 'core') || this.owed.includes(name)) return true;
    if (OPT_IN.has(name)) return this.modules.includes(name);
    return this.modules.some((parent) => isWithin(name, parent));
  }

  private receiveSupports(message: string, names: readonly string[]): void {
    const isKept = (kept: string): boolean => !names.some((name) => isWithin(kept, name));
    if (message === 'core.supports.set') this.subscribe(names);
    else if (message === 'core.supports.add') this.subscribe([...this.modules, ...names]);
    else if (message === 'core.supports.remove') this.subscribe(this.modules.filter(isKept));
  }

  private subscribe(modules: readonly string[]): void {
    const hadLinks = this.modules.includes(LINKS);
    this.modules = [...new Set(modules)].slice(0, MOST_MODULES);
    if (this.modules.includes(LINKS) !== hadLinks) this.profile.learn({ links: !hadLinks });
    this.wanted = null;
    this.queue.noteChange();
  }

  private owe(name: string): void {
    if (this.owed.includes(name)) return;
    this.owed = [...this.owed, name];
    this.wanted = null;
  }

  /** Empty credentials leave the client at the text login, which has been open from the start. */
  private receiveCredentials(body: unknown): void {
    const { data: credentials } = credentialsBody.safeParse(body);
    if (!credentials?.account || !credentials.password) return;
    this.owe('char.login.result');
    const request = { line: '', credentials };
    const bytes = Buffer.byteLength(credentials.account + credentials.password);
    this.queue.add(
      bytes > this.limits().lineBytes ? { limit: 'line-length', dropped: [request] } : request,
    );
  }

  private receiveLogin(body: unknown): void {
    const { data } = loginBody.safeParse(body);
    if (!data) return;
    this.owe('palenque.result');
    const { id, name, token } = data;
    this.queue.add({ line: '', command: { id }, token: { name: cleanLine(name), token } });
  }

  private receiveCommand(body: unknown): void {
    const { data } = commandBody.safeParse(body);
    if (!data) return;
    this.owe('palenque.result');
    const command = { id: data.id, seq: data.seq ?? undefined };
    if (Buffer.byteLength(data.line) > this.limits().lineBytes) {
      this.queue.add({ limit: 'line-length', dropped: [{ line: '', command }] });
    } else {
      this.queue.add({ line: cleanLine(data.line.replace(/\r?\n$/, '')), command });
    }
  }
}
