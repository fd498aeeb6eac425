import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { stringify } from 'yaml';
import { COMMAND, OPTION } from '../../src/protocol/telnet/codes.js';
import { commandFrame, subnegotiationFrame } from '../../src/protocol/telnet/frames.js';
import { type Client, LOOPBACK, lineOf, sizeOf } from './client.js';
import { type Admit, Server } from './server.js';

const PALENQUE = new URL('../../dist/cli/main.js', import.meta.url);
const FLOOR = new URL('floor.js', import.meta.url);
const CONFIG = { accounts: { 'scrypt-cost': 4 }, limits: { trusted: [LOOPBACK] } };
const TIME_LIMIT_MS = 120_000;

const WINDOW = { columns: 80, rows: 24 };
const WINDOW_SIZE = Buffer.concat([
  commandFrame(COMMAND.will, OPTION.windowSize),
  subnegotiationFrame(OPTION.windowSize, Buffer.from([0, WINDOW.columns, 0, WINDOW.rows])),
]);
/** How the prompt of someone who has logged in starts. */
const PLAYING = '\n> ';
const LETTER_FOR_DIGIT = 'abcdefghij';

export const NAME_PREFIX = 'Banco';

/** The character of a server's connection. */
export function nameOf(index: number): string {
  const suffix = String(index).replace(/\d/g, (digit) => LETTER_FOR_DIGIT.charAt(Number(digit)));
  return NAME_PREFIX + suffix;
}

async function createCharacter(client: Client, index: number): Promise<void> {
  client.send(WINDOW_SIZE);
  sizeOf(await client.ask(lineOf(`crear ${nameOf(index)} banco-de-pruebas`)), PLAYING);
}

/** The bytes that one line brings to its sender, and to each of the others. */
export interface Sizes {
  readonly answer: number;
  readonly broadcast: number;
}

/** Starts one scenario's servers, and leaves nothing of them behind. */
export class Lab {
  private readonly servers: Server[] = [];
  private readonly homes = new Map<Server, string>();
  private fail: ((error: Error) => void) | null = null;

  /** The built server on a new home. Each of its connections plays a new character. */
  palenque(): Server {
    const home = mkdtempSync(join(tmpdir(), 'palenque-bench-'));
    writeFileSync(join(home, 'config.yml'), stringify(CONFIG));
    const args = ['serve', '--home', home, '--host', LOOPBACK, '--port', '0'];
    const server = this.start(PALENQUE, args, createCharacter);
    this.homes.set(server, home);
    return server;
  }

  /** Runs a staff command as the server's console. */
  async exec(server: Server, line: string): Promise<void> {
    const home = this.homes.get(server);
    if (home === undefined) throw new RangeError('Only Palenque has a console.');
    await promisify(execFile)(process.execPath, [
      fileURLToPath(PALENQUE),
      'exec',
      '--home',
      home,
      line,
    ]);
  }

  floor({ answer, broadcast }: Sizes): Server {
    return this.start(FLOOR, [answer, broadcast].map(String), () => Promise.resolve());
  }

  /** Rejects if a server ends, a connection is lost or the time runs out. */
  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    const failure = new Promise<never>((_resolve, reject) => (this.fail = reject));
    const late = new Error(`It did not finish in ${TIME_LIMIT_MS} ms.`);
    const timeout = setTimeout(() => this.fail?.(late), TIME_LIMIT_MS);
    const clear = (): void => this.clear();
    process.once('exit', clear);
    try {
      return await Promise.race([work(), failure]);
    } finally {
      clearTimeout(timeout);
      process.off('exit', clear);
      clear();
    }
  }

  private start(program: URL, args: readonly string[], admit: Admit): Server {
    const server = new Server({ program, args, admit, onFailure: (error) => this.fail?.(error) });
    this.servers.push(server);
    return server;
  }

  private clear(): void {
    for (const server of this.servers) server.stop();
    // A server that is still dying may hold its files for a moment.
    for (const home of this.homes.values())
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
