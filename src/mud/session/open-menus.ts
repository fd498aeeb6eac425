import type { Player } from '../accounts/player.js';
import type { Reply } from '../commands/reply.js';
import { type Menu, showMenu } from './menu.js';
import type { Question } from './question.js';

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
