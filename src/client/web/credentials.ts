import type { PromptState } from '../../protocol/web.js';

type Question = PromptState['question'];

const HIDDEN = '••••••';
/** As in `conectar Ana secreto`. */
const ONE_LINE_LOGIN = /^(\s*\S+\s+(\S+)\s+)(\S.*)/;
/** There the password is one word, and a class may follow it. */
const CREATION = /^\s*\/?(crear|create)\s/i;

/** A line as it may be shown and remembered. */
export function withoutPassword(line: string, question: Question): string {
  if (question === 'password') return HIDDEN;
  const start = question === 'name' ? ONE_LINE_LOGIN.exec(line)?.[1] : undefined;
  return start === undefined ? line : start + HIDDEN;
}

/** Keeps the name and password, in memory alone, to log in again when a link drops. */
export class Credentials {
  private typed = { name: '', password: '' };
  private accepted: typeof this.typed | null = null;
  private toGive: [Question, string][] = [];

  /** Hears each line that is sent before logging in. */
  note(line: string, question: Question): void {
    if (question === 'password') this.typed = { ...this.typed, password: line };
    if (question !== 'name') return;
    const [, , name = line, rest = ''] = ONE_LINE_LOGIN.exec(line) ?? [];
    this.typed = { name, password: CREATION.test(line) ? rest.replace(/\s.*/, '') : rest };
  }

  accept(): void {
    this.accepted = this.typed;
  }

  forget(): void {
    this.typed = { name: '', password: '' };
    this.accepted = null;
  }

  startAgain(): void {
    const { accepted } = this;
    this.toGive = [];
    if (accepted) this.toGive.push(['name', accepted.name], ['password', accepted.password]);
  }

  /** The answer to this question. Each is given once, and only if asked for in its turn. */
  answer(question: Question): string | null {
    const [expected, line] = this.toGive.shift() ?? [];
    if (line !== undefined && expected === question) return line;
    this.toGive = [];
    return null;
  }
}
