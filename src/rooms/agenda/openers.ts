import { type Refusal, refuse } from '../../base/refusal.js';
import type { Text } from '../../base/text/message.js';
import { splitFirstWord } from '../../base/words.js';
import type { Actor } from '../../mud/accounts/player.js';
import { lacksPermission } from '../../mud/accounts/ranks.js';
import type { Commands } from '../../mud/commands/commands.js';
import type { Done } from '../../mud/commands/reply.js';

/** Whoever put a command on the calendar, as they are now. They need not be online. */
export interface Author extends Actor {
  /** Their account's. The console has none. */
  readonly id: number | undefined;
  readonly zone: string;
}

/** A command that has been checked, and has done nothing yet. */
export interface Opening {
  /** What the calendar and its reminders call it. */
  readonly title: Text;
  /** When play begins, if it has a time of its own. */
  readonly startsAt?: number;
  /** Refuses only for what may differ by the hour, such as a full hall. */
  open(): Done | Refusal;
}

/** The form of a command that the calendar can run. What it opens must end with no staff online. */
export interface Opener {
  /** The command's first Spanish name. */
  readonly command: string;
  /** How it is typed, for the refusal that lists what the calendar takes. */
  readonly form: Text;
  /**
   * Changes nothing. It is called when the entry is added, shown, announced and run. Null when
   * `args` are not the form that opens something. Any time in them is read as of `opensAt`.
   */
  prepare(author: Author, args: string, opensAt: number): Opening | Refusal | null;
}

/** The commands that the calendar takes. Features add their own, so it knows none by name. */
export class Openers {
  private readonly all: Opener[] = [];

  constructor(private readonly commands: Commands) {}

  add(...openers: readonly Opener[]): void {
    this.all.push(...openers);
  }

  /** Whether the word names one of their commands, in either language. */
  takes(word: string): boolean {
    return this.named(word) !== undefined;
  }

  prepare(author: Author, line: string, opensAt: number): Opening | Refusal {
    const [word, args] = splitFirstWord(line);
    const opener = this.named(word);
    const permission = this.commands.named(word)?.permission;
    if (opener && permission !== undefined && !author.can(permission))
      return lacksPermission(permission);
    return (
      opener?.prepare(author, args, opensAt) ??
      refuse('bad-argument', 'agenda.opens-nothing', { forms: this.all.map(({ form }) => form) })
    );
  }

  private named(word: string): Opener | undefined {
    const name = this.commands.named(word)?.names.es[0];
    return this.all.find(({ command }) => command === name);
  }
}
