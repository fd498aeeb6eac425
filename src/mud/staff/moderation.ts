import type { Clock } from '../../base/clock.js';
import { parseDuration } from '../../base/duration.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { fold, parseYesNo, splitFirstWord } from '../../base/words.js';
import type { Account, Accounts } from '../accounts/accounts.js';
import type { Actor } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import { type Preference, preferenceIn } from '../accounts/preferences.js';
import { SILENCE } from '../chat/gate.js';
import { quotable } from '../chat/talk.js';
import { isRunning, parseTerm, termLeft } from '../chat/term.js';
import type { StaffCommand } from '../commands/command.js';
import { usage } from '../commands/commands.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import { type Targets, withReason } from './targets.js';

/** A sanction's term, with who set it and why. Release 1 stored neither for a silence. */
export type Sanction = Readonly<{ until: number | null; by?: string; reason?: string }>;

export const SIGNED_SILENCE: Preference<Sanction | null> = { key: SILENCE.key, fallback: null };

const ENDLESS = ['siempre', 'forever'];

export function kickCommand(
  players: Players,
  targets: Targets,
  limits: Setting<Limits>,
): StaffCommand {
  const help = 'staff.help.kick';
  return {
    names: { es: ['expulsar'], en: ['kick'] },
    help,
    topic: 'staff',
    permission: 'staff.kick',
    exact: true,
    run(actor: Actor, args: string): Reply {
      const [typedName, rest] = splitFirstWord(args);
      if (typedName === '') return usage({ help });
      const account = targets.below(actor, typedName);
      if (account instanceof Refusal) return account;
      const reason = quotable(rest, limits());
      if (reason instanceof Refusal) return reason;
      const { name } = account;
      const player = players.named(name);
      if (!player?.session) return refuse('not-found', 'session.not-connected', { name });
      players.disconnect(player, withReason(msg('staff.kick.told', { by: actor.name }), reason));
      actor.tell(msg('staff.kick.done', { name }));
      return DONE;
    },
  };
}

export function silenceCommand(
  accounts: Accounts,
  targets: Targets,
  clock: Pick<Clock, 'now'>,
  limits: Setting<Limits>,
): StaffCommand {
  function save({ id, preferences }: Account, term: Sanction | null): void {
    accounts.update(id, { preferences: { ...preferences, [SILENCE.key]: term } });
  }

  function lift(actor: Actor, account: Account): Reply {
    const term = preferenceIn(account.preferences, SILENCE);
    if (!term || !isRunning(term, clock.now())) {
      return refuse('wrong-state', 'staff.unsilence.not-silenced', { name: account.name });
    }
    save(account, null);
    return targets.report(actor, account, 'staff.unsilence');
  }

  const help = 'staff.help.silence';
  return {
    names: { es: ['silenciar'], en: ['silence'] },
    help,
    topic: 'staff',
    permission: 'staff.silence',
    exact: true,
    run(actor: Actor, args: string): Reply {
      const [name, length] = splitFirstWord(args);
      if (name === '') return usage({ help });
      const account = targets.below(actor, name);
      if (account instanceof Refusal) return account;
      if (parseYesNo(length) === false) return lift(actor, account);
      const now = clock.now();
      const [first, words] = parseDuration(length) ? [length, ''] : splitFirstWord(length);
      const term = parseTerm(ENDLESS.includes(fold(first)) ? '' : first, now);
      if (term instanceof Refusal) return term;
      const reason = quotable(words, limits());
      if (reason instanceof Refusal) return reason;
      save(account, { until: term.until, by: actor.name, reason });
      return targets.report(actor, account, 'staff.silence', { term: termLeft(term, now) }, reason);
    },
  };
}
