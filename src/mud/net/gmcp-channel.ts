import { z } from 'zod';
import { cleanLine } from './clean-line.js';
import type { NetLimits } from './limits.js';
import type { RequestQueue } from './request-queue.js';

const commandBody = z.object({
  id: z.union([z.string(), z.number()]),
  line: z.string(),
  seq: z.number().nullish(),
});

/** Bounds on what a client can make the server remember. */
const MOST_MODULES = 128;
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

/** One client's GMCP, whatever carries it: the messages that it wants and those that it sends. */
export class GmcpChannel {
  private enabled = false;
  private modules: readonly string[] = [];
  private sendsCommands = false;
  /** Answers of `wants`, which is asked for every message to every listener. */
  private readonly wanted = new Map<string, boolean>();

  constructor(
    private readonly queue: RequestQueue,
    private readonly limits: () => NetLimits,
    private readonly answerPing: () => void,
  ) {}

  wants(name: string): boolean {
    if (!this.enabled) return false;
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
    else if (message === 'core.ping') this.answerPing();
    else if (Array.isArray(body)) this.receiveSupports(message, moduleNames(body));
  }

  private covers(name: string): boolean {
    if (isWithin(name, 'core') || (this.sendsCommands && name === 'palenque.result')) return true;
    return this.modules.some((parent) => isWithin(name, parent));
  }

  private receiveSupports(message: string, names: readonly string[]): void {
    const isKept = (kept: string): boolean => !names.some((name) => isWithin(kept, name));
    if (message === 'core.supports.set') this.subscribe(names);
    else if (message === 'core.supports.add') this.subscribe([...this.modules, ...names]);
    else if (message === 'core.supports.remove') this.subscribe(this.modules.filter(isKept));
  }

  private subscribe(modules: readonly string[]): void {
    this.modules = [...new Set(modules)].slice(0, MOST_MODULES);
    this.wanted.clear();
    this.queue.noteChange();
  }

  private receiveCommand(body: unknown): void {
    const { data } = commandBody.safeParse(body);
    if (!data) return;
    if (!this.sendsCommands) this.wanted.clear();
    this.sendsCommands = true;
    const command = { id: data.id, seq: data.seq ?? undefined };
    if (Buffer.byteLength(data.line) > this.limits().lineBytes) {
      this.queue.add({ limit: 'line-length', dropped: [{ line: '', command }] });
    } else {
      this.queue.add({ line: cleanLine(data.line.replace(/\r?\n$/, '')), command });
    }
  }
}
