import { Refusal, refuse } from '../../base/refusal.js';
import { line } from '../../base/text/line.js';
import { msg } from '../../base/text/message.js';
import { art } from '../../base/text/output.js';
import { parseWholeNumber } from '../../base/words.js';
import { outranks } from '../../mud/accounts/ranks.js';
import type { StaffCommand } from '../../mud/commands/command.js';
import { type Commands, usage } from '../../mud/commands/commands.js';
import { DONE } from '../../mud/commands/reply.js';
import type { Limits } from '../../mud/config/limits.js';
import type { Setting } from '../../mud/config/part.js';
import type { Matches } from './matches.js';
import type { Records } from './records.js';

interface RecordParts {
  readonly commands: Commands;
  readonly matches: Matches;
  readonly records: Records;
  readonly limits: Setting<Limits>;
}

/** JSON in plain ASCII, which every encoding carries unchanged. */
function asciiJson(value: unknown): string {
  const escape = (letter: string): string =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escape);
}

/** `exportar` and `anular`, which name a match by its id and also work from the console. */
export function installRecordCommands({ commands, matches, records, limits }: RecordParts): void {
  const exportRecord: StaffCommand = {
    names: { es: ['exportar'], en: ['export'] },
    help: 'match.help.exportar',
    topic: 'matches',
    permission: 'matches.export',
    run(actor, args) {
      const id = parseWholeNumber(args);
      if (id === null) return usage(exportRecord);
      const record = records.get(id);
      if (!record) {
        const match = matches.find(id);
        return match instanceof Refusal
          ? match
          : refuse('wrong-state', 'match.still-running', { id });
      }
      const json = asciiJson(record);
      if (actor.rank !== 'console' && json.length > limits().unreadOutputBytes) {
        return refuse('limit', 'match.record-too-long', { id });
      }
      actor.tell(art([line(json)]));
      return DONE;
    },
  };

  const annul: StaffCommand = {
    names: { es: ['anular'], en: ['annul'] },
    help: 'match.help.anular',
    topic: 'staff',
    permission: 'staff.annul',
    exact: true,
    run(actor, args) {
      const id = parseWholeNumber(args);
      if (id === null) return usage(annul);
      const match = matches.find(id);
      if (match instanceof Refusal) return match;
      const peer = [...match.gallery.seated.values()].find(
        ({ player }) => !outranks(actor.rank, player.rank),
      );
      if (peer) return refuse('not-allowed', 'match.cannot-annul', { name: peer.player.name });
      match.cancel('annulled');
      actor.tell(msg('match.annulled', { id }));
      return DONE;
    },
  };

  commands.addStaff(exportRecord, annul);
}
