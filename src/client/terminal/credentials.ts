import { fold, splitFirstWord } from '../../base/words.js';

const CONNECT = ['conectar', 'connect'];
const CREATE = ['crear', 'create'];

/** The password in `conectar <name> <password>` or `crear <name> <password> [class]`. */
function passwordIn(typed: string): string | null {
  const [verb, afterVerb] = splitFirstWord(typed.trim().replace(/^\//, ''));
  const [, rest] = splitFirstWord(afterVerb);
  if (rest === '') return null;
  if (CONNECT.includes(fold(verb))) return rest;
  return CREATE.includes(fold(verb)) ? splitFirstWord(rest)[0] : null;
}

/** What it takes to log back in, learnt from what the player types. It lives only in memory. */
export class Credentials {
  private name: string | null = null;
  private password: string | null = null;
  private lastSecret: string | null = null;

  get known(): { readonly name: string; readonly password: string } | null {
    const { name, password } = this;
    return name !== null && password !== null ? { name, password } : null;
  }

  /** The line as it may be shown and remembered: a login's password is cut off. */
  censored(typed: string): string {
    if (this.name !== null || passwordIn(typed) === null) return typed;
    return `${typed.trim().split(/\s+/, 2).join(' ')} •••`;
  }

  /** Gives what to call if the server accepts the line. */
  typed(line: string, isSecret: boolean): () => void {
    const repeats = isSecret && line === this.lastSecret;
    this.lastSecret = isSecret ? line : null;
    if (this.name === null) this.password = (isSecret ? line : passwordIn(line)) ?? this.password;
    // A new password is the only one that is asked for twice.
    return () => {
      if (repeats) this.password = line;
    };
  }

  loggedInAs(name: string): void {
    this.name = name;
  }

  forget(): void {
    this.name = this.password = this.lastSecret = null;
  }
}
