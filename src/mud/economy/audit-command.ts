import { refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import type { StaffCommand } from '../commands/command.js';
import { DONE } from '../commands/reply.js';
import type { Database } from '../store/database.js';
import { auditLedger } from './audit.js';

/** What `palenque audit` runs on a running server, which alone can read its database. */
export function auditCommand(database: Database, isLive: (id: number) => boolean): StaffCommand {
  return {
    names: { es: ['auditar'], en: ['audit'] },
    help: 'economy.help.auditar',
    topic: 'staff',
    permission: 'staff.audit',
    run(actor) {
      const problems = auditLedger(database, isLive);
      if (problems.length > 0)
        return refuse('conflict', 'economy.audit.failed', { problems: problems.join('\n') });
      actor.tell(msg('economy.audit.passed'));
      return DONE;
    },
  };
}
