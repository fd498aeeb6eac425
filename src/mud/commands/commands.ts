import type { Logger } from 'pino';
import { Refusal, refuse } from '../../base/refusal.js';
import { suggest } from '../../base/suggest.js';
import { type Language, LANGUAGES, msg } from '../../base/text/message.js';
import { fold, splitFirstWord } from '../../base/words.js';
import type { Actor, Player } from '../accounts/player.js';
import { lacksPermission } from '../accounts/ranks.js';
import type { Command, CommandInfo, HelpTopic, StaffCommand } from './command.js';
import type { Reply } from './reply.js';

const MOST_CANDIDATES = 8;
const LONGEST_ECHO = 30;

export function namesOf({ names }: Pick<CommandInfo, 'names'>): string[] {
  return [...new Set(LANGUAGES.flatMap((language) => names[language]))];
}

/** The refusal for arguments that make no sense: how the command is typed, and an example. */
export function usage({ help }: Pick<CommandInfo, 'help'>): Refusal {
  const params = { usage: msg(`${help}.usage`), example: msg(`${help}.example`) };
  return refuse('bad-argument', 'session.usage', params);
}

/** A handler with no parameter for the arguments would do something other than what was typed. */
export function wouldIgnore(handler: (who: never, args: string) => unknown, args: string): boolean {
  return args !== '' && handler.length < 2;
}

/** Every command and help topic. Features add their own, so this knows none by name. */
export class Commands {
  readonly topics: HelpTopic[] = [];
  private readonly byName = new Map<string, Command>();
  private readonly sources: (() => readonly Command[])[] = [];
  private configured = new Map<string, Command>();
  private readonly staff = new Map<Command, (actor: Actor, args: string) => Reply>();

  constructor(private readonly log: Logger) {}

  add(...commands: readonly Command[]): void {
    for (const command of commands) {
      for (const name of namesOf(command)) {
        if (this.byName.has(name)) throw new Error(`Two commands are named "${name}"`);
        this.byName.set(name, command);
      }
    }
  }

  addStaff(...commands: readonly StaffCommand[]): void {
    for (const command of commands) {
      const run = this.logging(command, command.run.bind(command));
      const logged: Command = { ...command, run };
      this.add(logged);
      this.staff.set(logged, run);
    }
  }

  /** Gives the console its own form of a command that players have too. */
  lendToConsole(name: string, run: StaffCommand['run']): void {
    const command = this.named(name);
    if (!command) throw new Error(`No command "${name}" to lend`);
    this.staff.set(command, this.logging(command, run));
  }

  /** Commands whose names come from configuration. They never take a name from the others. */
  addConfigured(source: () => readonly Command[]): void {
    this.sources.push(source);
    this.reconfigure();
  }

  reconfigure(): void {
    const commands = this.sources.flatMap((source) => source());
    const entries = commands.flatMap((command) =>
      namesOf(command).map((name) => [name, command] as const),
    );
    this.configured = new Map(entries.filter(([name]) => !this.byName.has(name)));
  }

  addTopic(topic: HelpTopic): void {
    this.topics.push(topic);
  }

  named(word: string): Command | undefined {
    return this.byName.get(word) ?? this.byName.get(fold(word)) ?? this.configured.get(fold(word));
  }

  usableBy(actor: Pick<Actor, 'can'>): Command[] {
    const all = [...new Set([...this.byName.values(), ...this.configured.values()])];
    return all.filter(({ permission }) => permission === undefined || actor.can(permission));
  }

  /** The command that `word` abbreviates, trying the names of the player's own language first. */
  abbreviated(word: string, player: Player, language: Language): Command | Refusal {
    const typed = fold(word);
    const usable = this.usableBy(player);
    const startingWith = (names: (command: Command) => readonly string[]): Command[] =>
      usable.filter((command) => names(command).some((name) => name.startsWith(typed)));
    const own = startingWith(({ names }) => names[language]);
    const candidates = own.length > 0 ? own : startingWith(namesOf);
    const [first] = candidates;
    if (!first) return unknownCommand(word, usable);
    const name = (command: Command): string =>
      namesOf(command).find((full) => full.startsWith(typed)) ?? word;
    if (candidates.length > 1) {
      const names = candidates.map(name).sort().slice(0, MOST_CANDIDATES);
      return refuse('unknown-command', 'session.ambiguous', { word, names });
    }
    return first.exact
      ? refuse('unknown-command', 'session.type-in-full', { name: name(first) })
      : first;
  }

  run(command: Command, player: Player, args: string): Reply {
    if (command.permission !== undefined && !player.can(command.permission)) {
      return lacksPermission(command.permission);
    }

    return wouldIgnore(command.run, args) ? usage(command) : command.run(player, args);
  }

  /** Runs a staff command, by its full name, for someone who is not a player. */
  runAsConsole(actor: Actor, line: string): Reply {
    const { word, args, run } = this.readForConsole(line);
    if (run) return run(actor, args);
    return refuse('unknown-command', 'session.not-for-console', { word, names: this.forConsole() });
  }

  forConsole(): string[] {
    return [...this.staff.keys()].map((each) => each.names.es[0]).sort();
  }

  isForConsole(line: string): boolean {
    return this.readForConsole(line).run !== undefined;
  }

  private readForConsole(line: string): {
    word: string;
    args: string;
    run: StaffCommand['run'] | undefined;
  } {
    const [word, args] = splitFirstWord(line.trim().replace(/^\//, ''));
    const command = this.named(word);
    return { word, args, run: command && this.staff.get(command) };
  }

  private logging(
    { names, help, secret, unlogged }: CommandInfo & Pick<StaffCommand, 'secret' | 'unlogged'>,
    run: StaffCommand['run'],
  ): StaffCommand['run'] {
    return (actor, args) => {
      const reply = wouldIgnore(run, args) ? usage({ help }) : run(actor, args);
      if (unlogged) return reply;
      const entry = {
        by: actor.name,
        command: names.es[0],
        args: secret ? splitFirstWord(args)[0] : args,
        refused: reply instanceof Refusal ? reply.code : undefined,
      };
      this.log.info(entry, 'staff command');
      return reply;
    };
  }
}

function unknownCommand(typed: string, usable: readonly Command[]): Refusal {
  const word = Array.from(typed).slice(0, LONGEST_ECHO).join('');
  const name = suggest(word, usable.flatMap(namesOf));
  return name === null
    ? refuse('unknown-command', 'session.unknown-command', { word })
    : refuse('unknown-command', 'session.did-you-mean', { word, name });
}
