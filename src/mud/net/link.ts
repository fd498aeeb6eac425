import type { LoginToken } from '../../protocol/gmcp.js';
import type { PromptState } from '../../protocol/web.js';
import type { Chunk } from './outbox.js';

/** Those that a player may choose. */
export const CHARSETS = ['utf8', 'latin1', 'ascii'] as const;
export type Charset = (typeof CHARSETS)[number] | 'cp850';

/** What is known of the client so far. Replaced, never changed, so identity shows a change. */
export interface Terminal {
  readonly width: number | null;
  readonly height: number | null;
  readonly color: boolean;
  readonly charset: Charset;
  /** The client says that a screen reader is in use. */
  readonly reader: boolean;
  /** It takes OSC 8 `send:` links. */
  readonly links?: boolean;
}

/** One thing that a client asked for, in the order that it arrived. */
export interface Request {
  /** Decoded, and free of escapes, control and direction characters. */
  readonly line: string;
  /** Present when it came as `Palenque.Command`, which expects a `Palenque.Result`. */
  readonly command?: { readonly id: string | number; readonly seq?: number | undefined };
  /** Present, with an empty line, when it came as `Char.Login.Credentials`. */
  readonly credentials?: { readonly account: string; readonly password: string };
  /** Present, with an empty line and a `command`, when it came as `Palenque.Login`. */
  readonly token?: LoginToken;
}

export type LinkLimit = 'line-length' | 'subnegotiation-length' | 'command-rate' | 'command-queue';

/** What the server does with a link. */
export interface LinkListener {
  request(request: Request): void;
  /**
   * A limit was passed. `dropped` are the requests that will never run. With `alreadyTold`, they
   * are more losses from a breach that the player has heard of.
   */
  limited(limit: LinkLimit, dropped: readonly Request[], alreadyTold?: boolean): void;
  /** The terminal, or the GMCP messages that the client wants, changed. */
  changed(): void;
  /** Called once, however the link ended. */
  closed(): void;
}

/** One connection, whatever carries it. All that is sent waits in the outbox, in order. */
export interface Link {
  readonly address: string;
  /** The server's end of a telnet link. */
  readonly localAddress?: string;
  /** Exempt from per-address and rate limits. */
  readonly trusted: boolean;
  readonly terminal: Terminal;
  /** Sends text made by `encodeText` for this link's charset. */
  send(chunk: Chunk): void;
  /** Marks the end of a prompt. */
  endPrompt(state: PromptState): void;
  wantsGmcp(name: string): boolean;
  /** Sends `json` if the client asked for messages of this name. */
  sendGmcp(name: string, json: string): void;
  /** Stops or resumes the client's echo, around a password. */
  hideInput(hidden: boolean): void;
  /** The player's own choice, which outranks negotiation; null goes back to what was negotiated. */
  overrideCharset(charset: Charset | null): void;
  /** Keeps requests waiting, in order, until `release`: a command is still at work. */
  hold(): void;
  release(): void;
  /** Ends the link once what was sent has left. */
  close(): void;
}
