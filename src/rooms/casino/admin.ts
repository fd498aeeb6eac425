import { msg } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { columnsOf, table } from '../../base/text/table.js';
import { fold } from '../../base/words.js';
import type { StaffCommand } from '../../mud/commands/command.js';
import { usage } from '../../mud/commands/commands.js';
import { DONE } from '../../mud/commands/reply.js';
import type { Configuration } from '../../mud/config/configuration.js';
import { reloadCommand } from '../../mud/staff/operation.js';
import type { Cashier } from './cashier.js';
import { percentage } from './wording.js';

const COLUMNS = ['game', 'rounds', 'took', 'paid', 'return'];

function statistics(cashier: Cashier): Output {
  const rows = cashier
    .takings()
    .map(({ game, asset, rounds, staked, paid }) => [
      game,
      rounds,
      cashier.describe({ asset, amount: staked }),
      cashier.describe({ asset, amount: paid }),
      percentage(paid / staked),
    ]);
  const heading = columnsOf('casino.stats', COLUMNS);
  return rows.length > 0 ? table(heading, rows) : msg('casino.stats.none');
}

export function adminCommand(
  configuration: Pick<Configuration, 'reload' | 'warnings'>,
  cashier: Cashier,
): StaffCommand {
  const command: StaffCommand = {
    names: { es: ['casinoadmin'], en: ['casinoadmin'] },
    help: 'casino.help.casinoadmin',
    topic: 'staff',
    permission: 'staff.casino',
    exact: true,
    run(actor, args) {
      const verb = fold(args);
      if (verb === 'reload' || verb === 'recargar')
        return reloadCommand(configuration).run(actor, '');
      if (verb !== 'stats' && verb !== 'estadisticas') return usage(command);
      actor.tell(statistics(cashier));
      return DONE;
    },
  };
  return command;
}
