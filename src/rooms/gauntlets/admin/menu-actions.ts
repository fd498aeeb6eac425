import { Refusal } from '../../../base/refusal.js';
import { msg, type Params, type Text } from '../../../base/text/message.js';
import type { Player } from '../../../mud/accounts/player.js';
import { lacksPermission } from '../../../mud/accounts/ranks.js';
import type { Action, Reply } from '../../../mud/commands/reply.js';
import type { MenuOption } from '../../../mud/session/menu.js';
import { askValue, confirm } from '../../../mud/session/questions.js';

export const ADMIN_PERMISSION = 'events.admin';

export function words(key: string, params?: Params): Text {
  return msg(`events.menu.${key}`, params);
}

export function entry(key: string, choose: Action, detail?: Text): MenuOption {
  return { label: words(key), choose, detail };
}

export function unlessRefused(reply: Reply, next: Action): Reply {
  return reply instanceof Refusal ? reply : next();
}

/** What the menus of `eventsadmin` share. They act through its lines, so each is checked and logged. */
export class MenuActions {
  constructor(
    readonly player: Player,
    readonly run: (args: string) => Reply,
  ) {}

  /** A menu may outlast its player's permission. */
  whyNotAllowed(): Refusal | null {
    if (this.player.can(ADMIN_PERMISSION)) return null;
    return lacksPermission(ADMIN_PERMISSION);
  }

  doing(args: string, next: Action): Action {
    return () => unlessRefused(this.run(args), next);
  }

  asking(prompt: Text, answer: (typed: string) => Reply, back: Action): Action {
    return () =>
      askValue(this.player.session, {
        kind: 'text',
        prompt,
        answer: (typed) => answer(typed.trim()),
        back,
      });
  }

  /** Asks for the last argument of a line. With none, nothing changes. */
  completing(prompt: Text, args: string, next: Action): Action {
    return this.asking(
      prompt,
      (typed) => (typed === '' ? next() : this.doing(`${args} ${typed}`, next)()),
      next,
    );
  }

  confirming(question: Text, yes: Action, back: Action): Action {
    return () => confirm(this.player.session, { question, yes, no: back, back });
  }
}
