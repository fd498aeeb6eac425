import { isDeepStrictEqual } from 'node:util';
import type { Charset, Terminal } from './link.js';

/** All that has been learnt about a client. */
interface Clues {
  width?: number | null;
  height?: number | null;
  color?: boolean;
  reader?: boolean;
  /** The MTTS bit. */
  utf8?: boolean;
  chosen?: Charset | null;
  negotiated?: Charset;
  typed?: Charset;
}

function charsetOf({ chosen, negotiated, utf8, typed }: Clues): Charset {
  if (utf8 === true) return chosen ?? negotiated ?? 'utf8';
  return chosen ?? negotiated ?? typed ?? (utf8 === false ? 'latin1' : 'utf8');
}

function terminalOf(clues: Clues): Terminal {
  const { width = null, height = null, color = true, reader = false } = clues;
  return { width, height, color, charset: charsetOf(clues), reader };
}

/** Weighs the clues about a client into the best guess at its terminal. */
export class TerminalProfile {
  terminal = terminalOf({});
  private readonly clues: Clues = {};

  constructor(private readonly onChange: () => void) {}

  learn(clues: Clues): void {
    const terminal = terminalOf(Object.assign(this.clues, clues));
    if (isDeepStrictEqual(terminal, this.terminal)) return;
    this.terminal = terminal;
    this.onChange();
  }

  /** Only a line with more than ASCII in it shows which encoding the player types in. */
  learnFromLine(line: string, typed: Charset): void {
    if (typed !== this.clues.typed && /[^ -~]/.test(line)) this.learn({ typed });
  }
}
