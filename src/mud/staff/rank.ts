import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { fold, splitFirstWord } from '../../base/words.js';
import type { Accounts } from '../accounts/accounts.js';
import type { Actor } from '../accounts/player.js';
import { RANKS, type Rank, outranks } from '../accounts/ranks.js';
import type { StaffCommand } from '../commands/command.js';
import { usage } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Targets } from './targets.js';

const IN_ENGLISH: Readonly<Record<Rank, string>> = {
  jugador: 'player',
  'admin-desafios': 'challenge-admin',
  cdj: 'council',
  inmortal: 'immortal',
};

export function rankCommand(accounts: Accounts, targets: Targets): StaffCommand {
  function show(actor: Actor, name: string): Reply {
    const account = accounts.find(name);
    if (account instanceof Refusal) return account;
    actor.tell(msg('staff.rank.current', { name: account.name, rank: account.rank }));
    return DONE;
  }

  function change(actor: Actor, name: string, word: string): Reply {
    const account = targets.below(actor, name);
    if (account instanceof Refusal) return account;
    const rank = RANKS.find((each) => [each, IN_ENGLISH[each]].includes(fold(word)));
    if (!rank) return refuse('bad-argument', 'staff.rank.unknown', { ranks: RANKS });
    if (outranks(rank, actor.rank)) return refuse('not-allowed', 'staff.rank.too-high', { rank });
    accounts.update(account.id, { rank });
    return targets.report(actor, account, 'staff.rank', { rank });
  }

  const help = 'staff.help.rank';
  return {
    names: { es: ['rango'], en: ['rank'] },
    help,
    topic: 'staff',
    permission: 'staff.rank',
    exact: true,
    run(actor: Actor, args: string): Reply {
      const [name, word] = splitFirstWord(args);
      if (name === '') return usage({ help });
      return word === '' ? show(actor, name) : change(actor, name, word);
    },
  };
}
