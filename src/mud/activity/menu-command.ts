import { refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { fold, splitFirstWord } from '../../base/words.js';
import type { Command } from '../commands/command.js';
import { usage } from '../commands/commands.js';
import type { Interpreter } from '../commands/interpreter.js';
import { DONE } from '../commands/reply.js';
import { showMenu } from '../session/menu.js';
import type { Activities } from './activities.js';
import type { NextActions } from './next-actions.js';

/** `menu`: the next actions, or one of the features' longer lists, to be chosen by number. */
export function menuCommand(
  actions: NextActions,
  activities: Activities,
  interpreter: Interpreter,
): Command {
  const command: Command = {
    names: { es: ['menu'], en: ['menu'] },
    help: 'actions.help',
    topic: 'basics',
    run(player, args) {
      const { session } = player;
      if (!session) return DONE;
      const [word, further] = splitFirstWord(fold(args));
      const outer = actions.menus.find(({ words }) => words.includes(word));
      const menu = further === '' ? outer : outer?.within?.(further);
      if (!menu && args !== '') return usage(command);
      // A menu would take a busy player's next move for its answer.
      const busy = activities.of(player)?.mayWatch ? null : activities.busy(player);
      if (busy) return busy;
      session.dismiss();
      const listed = (menu ? menu.list(player) : actions.of(player)).filter(
        ({ enabled }) => enabled !== false,
      );
      if (listed.length === 0) return refuse('not-found', 'actions.nothing');
      return showMenu(session, {
        title: menu?.title ?? msg('actions.title'),
        options: listed.map(({ label, line }) => ({
          label,
          choose: () => interpreter.run(player, session, session.screen.catalogue.plain(line)),
        })),
      });
    },
  };
  return command;
}
