import { isIP } from 'node:net';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { columnsOf, table } from '../../base/text/table.js';
import { splitFirstWord } from '../../base/words.js';
import type { Accounts } from '../accounts/accounts.js';
import type { LoginCheck } from '../accounts/authenticator.js';
import type { Actor } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import type { Tokens } from '../accounts/tokens.js';
import { quotable } from '../chat/talk.js';
import { parseTerm, termLeft } from '../chat/term.js';
import type { StaffCommand } from '../commands/command.js';
import { usage } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import { networkOf } from '../net/origin.js';
import type { Units } from '../store/units.js';
import { type Ban, type Bans, isAddress } from './bans.js';
import { type Targets, withReason } from './targets.js';

interface BanParts {
  readonly units: Units;
  readonly players: Players;
  readonly accounts: Accounts;
  readonly tokens: Tokens;
  readonly bans: Bans;
  readonly targets: Targets;
  readonly limits: Setting<Limits>;
}

function notice(ban: Ban, now: number): Text {
  const key = isAddress(ban.target) ? 'staff.ban.address-told' : 'staff.ban.name-told';
  return withReason(msg(key, { term: termLeft(ban, now) }), ban.reason);
}

export function banCheck({ bans, units }: BanParts): LoginCheck {
  return (account, { address }) => {
    const ban = bans.against(account, address);
    return ban ? refuse('not-allowed', 'common.value', { value: notice(ban, units.now()) }) : null;
  };
}

/** An address as links spell it, or the name of a character below the actor. */
function readTarget(targets: Targets, actor: Actor, word: string): string | Refusal {
  const address = word.includes(':') ? word.replace(/\/64$/, '') : word;
  if (isIP(address)) return networkOf(address);
  if (isAddress(word)) return refuse('bad-argument', 'staff.ban.bad-address');
  const account = targets.below(actor, word);
  return account instanceof Refusal ? account : account.name;
}

function listBans({ bans, units }: BanParts, actor: Actor): Reply {
  const heading = columnsOf('staff.ban.columns', ['target', 'term', 'by', 'reason']);
  const rows = bans
    .inForce()
    .map((ban) => [ban.target, termLeft(ban, units.now()), ban.by, ban.reason]);
  actor.tell(rows.length > 0 ? table(heading, rows) : msg('staff.ban.none'));
  return DONE;
}

function impose(
  { bans, units, players, accounts, tokens }: BanParts,
  actor: Actor,
  ban: Ban,
): Reply {
  const now = units.now();
  bans.add(ban);
  actor.tell(msg('staff.ban.done', { target: ban.target, term: termLeft(ban, now) }));
  // A unit of its own: leaving may write to the database, and this one wrote a document.
  units.atEndOfTurn(() => {
    const banned = accounts.named(ban.target);
    if (banned) tokens.endAll(banned.id);
    for (const player of [...players.all()]) {
      const { session, account } = player;
      const isTarget = session && [account.name, session.link.address].includes(ban.target);
      if (isTarget && bans.against(account, session.link.address)) {
        players.disconnect(player, notice(ban, now));
      }
    }
  });
  return DONE;
}

const SHARED = { topic: 'staff', permission: 'staff.ban', exact: true } as const;

export function banCommand(parts: BanParts): StaffCommand {
  return {
    ...SHARED,
    names: { es: ['banear'], en: ['ban'] },
    help: 'staff.help.ban',
    run(actor: Actor, args: string): Reply {
      const [word, rest] = splitFirstWord(args);
      if (word === '') return listBans(parts, actor);
      const target = readTarget(parts.targets, actor, word);
      if (target instanceof Refusal) return target;
      // A mistyped duration must be refused, not taken for the reason of an endless ban.
      const [length, words] = /^[+-]?\d/.test(rest) ? splitFirstWord(rest) : ['', rest];
      const term = parseTerm(length, parts.units.now());
      if (term instanceof Refusal) return term;
      const reason = quotable(words, parts.limits());
      if (reason instanceof Refusal) return reason;
      const { name: by, rank: standing } = actor;
      return impose(parts, actor, { target, until: term.until, reason, by, standing });
    },
  };
}

export function unbanCommand({ bans, targets }: BanParts): StaffCommand {
  const help = 'staff.help.unban';
  return {
    ...SHARED,
    names: { es: ['desbanear'], en: ['unban'] },
    help,
    run(actor: Actor, word: string): Reply {
      if (word === '') return usage({ help });
      const target = readTarget(targets, actor, word);
      if (target instanceof Refusal) return target;
      if (!bans.inForce().some((ban) => ban.target === target)) {
        return refuse('not-found', 'staff.ban.not-banned', { target });
      }
      bans.lift(target);
      actor.tell(msg('staff.ban.lifted', { target }));
      return DONE;
    },
  };
}
