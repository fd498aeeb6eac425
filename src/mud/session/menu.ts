import { refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import { fold, matching } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import { type Action, DONE, type Reply } from '../commands/reply.js';
import type { Question } from './question.js';
import { readWayOut, type WaysOut } from './questions.js';
import type { Session } from './session.js';

export interface MenuOption {
  readonly label: Text;
  /** Its number, where the option is about one, such as a count of players. By default its place. */
  readonly key?: number;
  /** Other names that choose it, such as its id. */
  readonly words?: readonly string[];
  /** It leads to more options: green, and ending in `/`. */
  readonly folder?: boolean;
  /** Shown after the label: its current value, or what it is. */
  readonly detail?: Text | undefined;
  /** A refusal leaves the menu open. */
  readonly choose: Action;
}

export interface Menu extends WaysOut {
  readonly title: Text;
  readonly options: readonly MenuOption[];
  /** Shown under the options. */
  readonly note?: Output;
  /** Any command but talk closes it. */
  readonly passing?: boolean;
  /** Answers that are not listed, such as any number of players. */
  readonly readOther?: (line: string) => Action | null;
}

/** Shorter starts of a name are more likely commands, such as `n` or `ne`. */
const SHORTEST_ABBREVIATION = 3;

function keyOf(option: MenuOption, index: number): string {
  return String(option.key ?? index + 1);
}

function optionLine(option: MenuOption, index: number): Output {
  const { label, folder, detail } = option;
  const entry = msg(folder ? 'session.menu.folder' : 'session.menu.leaf', {
    key: keyOf(option, index),
    label,
  });
  return hanging(detail ? msg('session.menu.detailed', { entry, detail }) : entry);
}

function readChoice(session: Session, menu: Menu, line: string): Action | null {
  const typed = fold(line)
    .replace(/^\/|[/).]$/g, '')
    .replace(/\s+/g, ' ');
  if (line === '') return () => showMenu(session, menu);
  const wayOut = readWayOut(session, typed === '0' ? 'back' : typed, menu);
  const numbered = menu.options.find((option, index) => keyOf(option, index) === typed);
  const direct = wayOut ?? numbered?.choose ?? menu.readOther?.(line);
  if (direct) return direct;
  if (typed.length < SHORTEST_ABBREVIATION) return null;
  const { catalogue } = session.screen;
  const named = matching(typed, menu.options, ({ label, words = [] }) => [
    catalogue.plain(label),
    ...words,
  ]);
  if (named.length <= 1) return named[0]?.choose ?? null;
  const names = named.map(({ label }) => label);
  return () => refuse('bad-argument', 'session.menu.ambiguous', { names });
}

/** Opens a numbered menu. It stays open across chat and other commands until it is left. */
export function showMenu(session: Session | null, menu: Menu): Reply {
  if (!session) return DONE;
  const { title, options, note = [] } = menu;
  session.send([msg('session.menu.title', { title }), options.map(optionLine), note]);
  session.ask({
    kind: 'menu',
    prompt: msg(menu.back ? 'session.menu.prompt-inner' : 'session.menu.prompt'),
    hint: refuse('bad-argument', 'session.menu.hint'),
    passing: menu.passing ?? false,
    leadsBack: menu.back !== undefined,
    read: (line) => readChoice(session, menu, line),
    announce() {
      const { catalogue } = session.screen;
      session.gmcp('Palenque.Menu', {
        title: catalogue.plain(title),
        options: options.map((option, index) => ({
          key: keyOf(option, index),
          label: catalogue.plain(option.label),
          folder: option.folder ?? false,
        })),
      });
    },
  });
  return DONE;
}

/** Menus for a choice that a command can make too, after which they have nothing left to ask. */
export class OpenMenus {
  private readonly shown = new WeakSet<Question>();

  show({ session }: Player, menu: Menu): Reply {
    const reply = showMenu(session, menu);
    if (session?.question) this.shown.add(session.question);
    return reply;
  }

  /** Any other question stays open. */
  close({ session }: Player): void {
    if (session?.question && this.shown.has(session.question)) session.dismiss();
  }
}
