import { Refusal } from '../../../base/refusal.js';
import { fold } from '../../../base/words.js';
import type { Command } from '../../../mud/commands/command.js';
import { usage } from '../../../mud/commands/commands.js';
import { DONE, type Reply } from '../../../mud/commands/reply.js';
import { TOPIC } from '../../halls/commands/hall-command.js';
import type { Gauntlet } from './gauntlet.js';
import { type LineParts, buildLine } from './one-off.js';

const HELP = 'gauntlet.help';

export function gauntletCommand(parts: LineParts): Command {
  const whileRunning = (run: (gauntlet: Gauntlet) => Reply): Reply => {
    const gauntlet = parts.gauntlets.running();
    return gauntlet instanceof Refusal ? gauntlet : run(gauntlet);
  };
  return {
    names: { es: ['gauntlet'], en: ['gauntlet'] },
    help: HELP,
    topic: TOPIC,
    run(player, args) {
      switch (fold(args)) {
        case '':
          return whileRunning((gauntlet) => (player.page(gauntlet.status(player)), DONE));
        case 'unirse':
        case 'join':
          return whileRunning((gauntlet) => gauntlet.admit(player));
        case 'salir':
        case 'leave':
          return whileRunning((gauntlet) => gauntlet.dismiss(player));
        case 'linea':
        case 'line':
          return buildLine(parts, player);
        default:
          return usage({ help: HELP });
      }
    },
  };
}
