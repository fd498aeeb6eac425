import type { Language } from '../../base/text/message.js';
import type { Actor, Player } from '../accounts/player.js';
import type { Reply } from './reply.js';

export interface CommandInfo {
  /** Without accents. The first of each language is the one that help shows; all always work. */
  readonly names: Readonly<Record<Language, readonly [string, ...string[]]>>;
  /** The message key under which `usage`, `summary`, `example` and optionally `details` stand. */
  readonly help: string;
  /** The id of the help topic that lists it. */
  readonly topic: string;
  readonly permission?: string;
  /** It spends or forfeits something, so it cannot be abbreviated. */
  readonly exact?: true;
  /** Chat, which never disturbs an open question. */
  readonly talk?: true;
  /** It takes the player to another room. */
  readonly walks?: true;
}

export interface Command extends CommandInfo {
  /** `args` is the rest of the line as typed, trimmed. Without that parameter, any is refused. */
  readonly run: (player: Player, args: string) => Reply;
}

/** The console can run it too. Each use is logged with who ran it. */
export interface StaffCommand extends CommandInfo {
  readonly permission: string;
  /** Only its first argument is logged, since a password may follow. */
  readonly secret?: true;
  /** It changes nothing and any player may run it, so its uses stay out of the log. */
  readonly unlogged?: true;
  run(actor: Actor, args: string): Reply;
}

/** A page of `ayuda` that lists its commands. */
export interface HelpTopic {
  readonly id: string;
  readonly names: CommandInfo['names'];
  /** The message key under which `title` and `text` stand. */
  readonly help: string;
}
