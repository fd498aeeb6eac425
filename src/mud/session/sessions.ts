import { Refusal } from '../../base/refusal.js';
import { type Text, msg } from '../../base/text/message.js';
import { type Output, hanging, render } from '../../base/text/output.js';
import type { Actor } from '../accounts/player.js';
import type { Commands } from '../commands/commands.js';
import { type Action, Later } from '../commands/reply.js';
import { cleanLine } from '../../base/text/clean-line.js';
import type { Link, LinkListener } from '../net/link.js';
import type { OwnerAnswer } from '../net/owner-socket.js';
import { Connection, type ConnectionParts } from './connection.js';
import type { Session } from './session.js';

/** Where everyone comes in: players' links, and the console's lines. */
export class Sessions {
  /** How many lines players have sent. */
  requests = 0;
  private readonly sessions = new Set<Session>();
  private readonly parts: ConnectionParts;

  constructor(
    parts: Omit<ConnectionParts, 'sessions' | 'countRequest' | 'statusOf'>,
    private readonly commands: Commands,
  ) {
    this.parts = {
      sessions: this.sessions,
      countRequest: () => (this.requests += 1),
      statusOf(session) {
        const player = parts.players.using(session);
        return (player && parts.activities.of(player)?.prompt?.()) ?? null;
      },
      ...parts,
    };
  }

  accept(link: Link): LinkListener {
    return new Connection(link, this.parts);
  }

  /** A sentence for someone who has no session, in the default language. */
  plain(text: Text): string {
    return this.parts.screens.plain.catalogue.plain(text);
  }

  /**
   * Says the last words on every link, and `toBeContinued` to whoever is in something that outlasts
   * the server. It needs no unit, so it works when none can run.
   */
  bidFarewell(text: Text, toBeContinued: Text): void {
    const { players, activities } = this.parts;
    for (const session of this.sessions) {
      const player = players.using(session);
      if (player && activities.of(player)?.outlastsServer) session.send(hanging(toBeContinued));
      session.close(text, { mayReturn: true });
    }
    this.sessions.clear();
  }

  /** Runs a staff command as the console. Its answer, too, waits for the commit. */
  exec(line: string): Promise<OwnerAnswer> {
    const { units, screens } = this.parts;
    const said: string[] = [];
    const console: Actor = {
      name: this.plain(msg('session.console')),
      rank: 'console',
      can: () => true,
      tell: (output: Output) => void said.push(...render(output, screens.plain)),
    };
    return new Promise((resolve) => {
      const failed = (): void => resolve({ ok: false, text: this.plain(msg('session.failed')) });
      const perform = (action: Action): void => {
        const succeeded = units.run('console', () => {
          const reply = action();
          if (reply instanceof Later) {
            units.when(reply.next, 'job', (next) => perform(() => next()()));
            return;
          }
          if (reply instanceof Refusal) console.tell(reply.message);
          const answer = { ok: !(reply instanceof Refusal), text: said.join('\n') };
          units.outbox.push({ write: () => resolve(answer) }, Buffer.alloc(0));
        });
        if (!succeeded) failed();
      };
      perform(() => this.commands.runAsConsole(console, cleanLine(line)));
    });
  }
}
