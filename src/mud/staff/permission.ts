import { Refusal, refuse } from '../../base/refusal.js';
import { suggest } from '../../base/suggest.js';
import { msg } from '../../base/text/message.js';
import { fold, splitFirstWord } from '../../base/words.js';
import type { Account, Accounts } from '../accounts/accounts.js';
import type { Actor } from '../accounts/player.js';
import { type Permissions, rankHas } from '../accounts/ranks.js';
import type { StaffCommand } from '../commands/command.js';
import { usage } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Setting } from '../config/part.js';
import type { Targets } from './targets.js';

const CHANGE = /^([+-])\s*(\S+)$/;

function unknownPermission(typed: string, known: readonly string[]): Refusal {
  const closest = known.find((name) => name.endsWith(`.${typed}`)) ?? suggest(typed, known);
  return closest === null
    ? refuse('not-found', 'staff.permission.unknown', { known })
    : refuse('not-found', 'staff.permission.did-you-mean', { closest });
}

export function permissionCommand(
  accounts: Accounts,
  targets: Targets,
  permissions: Setting<Permissions>,
): StaffCommand {
  const help = 'staff.help.permission';
  const knownTo = ({ grants }: Account): string[] => Object.keys({ ...permissions(), ...grants });

  function show(actor: Actor, typedName: string): Reply {
    const account = accounts.find(typedName);
    if (account instanceof Refusal) return account;
    const { name, rank, grants } = account;
    const ofRank = Object.keys(permissions()).filter((each) => rankHas(permissions(), rank, each));
    const granted = (wanted: boolean): string[] =>
      Object.keys(grants).filter((each) => grants[each] === wanted);
    const lists = Object.entries({ 'of-rank': ofRank, given: granted(true), taken: granted(false) })
      .filter(([, names]) => names.length > 0)
      .map(([key, names]) => msg(`staff.permission.${key}`, { names }));
    actor.tell([
      msg('staff.rank.current', { name, rank }),
      lists.length > 0 ? lists : msg('staff.permission.none'),
    ]);
    return DONE;
  }

  function change(actor: Actor, name: string, permission: string, giving: boolean): Reply {
    const account = targets.below(actor, name);
    if (account instanceof Refusal) return account;
    const known = knownTo(account);
    if (!known.includes(permission)) return unknownPermission(permission, known);
    if (!actor.can(permission)) {
      return refuse('not-allowed', 'staff.permission.not-yours', { permission });
    }
    // Only a difference from the rank is stored, so an undone change leaves nothing behind.
    const grants = Object.entries(account.grants).filter(([each]) => each !== permission);
    if (giving !== rankHas(permissions(), account.rank, permission)) {
      grants.push([permission, giving]);
    }
    accounts.update(account.id, { grants: Object.fromEntries(grants) });
    const key = giving ? 'staff.permission.give' : 'staff.permission.take';
    return targets.report(actor, account, key, { permission });
  }

  return {
    names: { es: ['permiso'], en: ['permission'] },
    help,
    topic: 'staff',
    permission: 'staff.permissions',
    exact: true,
    run(actor: Actor, args: string): Reply {
      const [name, rest] = splitFirstWord(args);
      if (name !== '' && rest === '') return show(actor, name);
      const [, sign, permission] = CHANGE.exec(fold(rest)) ?? [];
      return permission ? change(actor, name, permission, sign === '+') : usage({ help });
    },
  };
}
