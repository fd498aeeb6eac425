import type { Charset, Link, LinkListener, Request, Terminal } from '../../src/mud/net/link.js';
import { asBytes, type Chunk, type Outbox } from '../../src/mud/net/outbox.js';
import { OPT_IN_MESSAGES } from '../../src/protocol/opt-in.js';

const USUAL_TERMINAL: Terminal = {
  width: null,
  height: null,
  color: false,
  charset: 'utf8',
  reader: false,
};

/** A link without a socket. What is sent to it arrives through the outbox, as on a real one. */
export class MemoryLink implements Link {
  terminal: Terminal;
  listener!: LinkListener;
  text = '';
  messages: { name: string; body: unknown }[] = [];
  inputHidden = false;
  closed = false;
  private held = false;
  private readonly waiting: Request[] = [];
  private readonly negotiated: Terminal;

  constructor(
    private readonly outbox: Outbox,
    readonly address: string,
    readonly trusted: boolean,
    terminal: Partial<Terminal> = {},
  ) {
    this.terminal = this.negotiated = { ...USUAL_TERMINAL, ...terminal };
  }

  get busy() {
    return !this.closed && (this.held || this.waiting.length > 0);
  }

  receive(request: Request) {
    this.waiting.push(request);
    this.pump();
  }

  drop() {
    if (this.closed) return;
    this.closed = true;
    this.listener.closed();
  }

  send(chunk: Chunk) {
    const text = asBytes(chunk).toString(this.terminal.charset === 'utf8' ? 'utf8' : 'latin1');
    this.deliver(() => (this.text += text.replaceAll('\r\n', '\n')));
  }

  endPrompt() {}

  /** The messages that a client gets only by naming them, and this one has not named. */
  readonly unwanted = new Set<string>(OPT_IN_MESSAGES);

  wantsGmcp(name: string) {
    return !this.unwanted.has(name);
  }

  sendGmcp(name: string, json: string) {
    this.deliver(() => this.messages.push({ name, body: JSON.parse(json) }));
  }

  hideInput(hidden: boolean) {
    this.deliver(() => (this.inputHidden = hidden));
  }

  overrideCharset(charset: Charset | null) {
    this.terminal = { ...this.terminal, charset: charset ?? this.negotiated.charset };
  }

  hold() {
    this.held = true;
  }

  release() {
    setImmediate(() => {
      this.held = false;
      this.pump();
    });
  }

  close() {
    this.deliver(() => setImmediate(() => this.drop()));
  }

  private pump() {
    while (!this.held && !this.closed && this.waiting.length > 0) {
      this.listener.request(this.waiting.shift()!);
    }
  }

  private deliver(effect: () => unknown) {
    this.outbox.push({ write: () => void (this.closed || effect()) }, Buffer.alloc(0));
  }
}
