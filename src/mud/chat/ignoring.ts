import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import type { Accounts } from '../accounts/accounts.js';
import type { Player } from '../accounts/player.js';
import type { Command } from '../commands/command.js';
import { DONE, type Reply } from '../commands/reply.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import { IGNORED } from './gate.js';

/** By their present names, and without the erased. */
function ignoredBy(player: Player, accounts: Accounts): string[] {
  return player.preference(IGNORED).flatMap((name) => accounts.named(name)?.name ?? []);
}

function list(player: Player, names: readonly string[]): Reply {
  player.show(names.length > 0 ? msg('chat.ignore.list', { names }) : msg('chat.ignore.nobody'));
  return DONE;
}

function toggle(player: Player, names: readonly string[], name: string, most: number): Reply {
  if (name === player.name) return refuse('bad-argument', 'chat.ignore.self');
  const others = names.filter((each) => each !== name);
  const adding = others.length === names.length;
  if (adding && names.length >= most) return refuse('limit', 'chat.ignore.full', { most });
  player.prefer(IGNORED, adding ? [...names, name] : others);
  player.show(msg(adding ? 'chat.ignore.added' : 'chat.ignore.removed', { name }));
  return DONE;
}

export function ignoreCommand(accounts: Accounts, limits: Setting<Limits>): Command {
  return {
    names: { es: ['ignorar'], en: ['ignore'] },
    help: 'chat.help.ignore',
    topic: 'talk',
    talk: true,
    run(player: Player, name: string): Reply {
      const names = ignoredBy(player, accounts);
      if (name === '') return list(player, names);
      const account = accounts.find(name);
      return account instanceof Refusal
        ? account
        : toggle(player, names, account.name, limits().ignored);
    },
  };
}
