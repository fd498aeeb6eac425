import { Refusal } from '../../../base/refusal.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Command } from '../../../mud/commands/command.js';
import { usage, wouldIgnore } from '../../../mud/commands/commands.js';
import type { Reply } from '../../../mud/commands/reply.js';
import type { Setting } from '../../../mud/config/part.js';
import type { OpenMenus } from '../../../mud/session/menu.js';
import type { Needs } from '../../feature.js';
import type { Offer } from '../../setup/offer/offer.js';
import type { HallAccess } from '../access.js';
import type { ChallengeParts } from '../challenge.js';
import type { ChallengeScoring } from '../scoring.js';

export const TOPIC = 'challenges';

/** What the halls' commands, and features that put on challenges, are built from. */
export interface Halls extends ChallengeParts, Needs<'accounts'> {
  readonly offer: Setting<Offer>;
  readonly access: HallAccess;
  readonly scoring: ChallengeScoring;
  readonly signUpMenus: OpenMenus;
}

/** A player, and the hall that they are in. */
export interface Visit {
  readonly player: Player;
  readonly hall: string;
}

export function inHall(access: HallAccess, player: Player, run: (visit: Visit) => Reply): Reply {
  const hall = access.hallOf(player);
  return hall instanceof Refusal ? hall : run({ player, hall });
}

export function helpOf(name: string): Pick<Command, 'help'> {
  return { help: `hall.help.${name}` };
}

/** A command that may be typed outside a hall, as for an omiq. Its `run` asks `HallAccess` itself. */
export function roamingCommand(names: Command['names'], run: Command['run']): Command {
  return { names, ...helpOf(names.es[0]), topic: TOPIC, run };
}

/** A command that, outside a hall, says where to go. */
export function hallCommand(
  access: HallAccess,
  names: Command['names'],
  run: (visit: Visit, args: string) => Reply,
): Command {
  return roamingCommand(names, (player, args) =>
    wouldIgnore(run, args)
      ? usage(helpOf(names.es[0]))
      : inHall(access, player, (visit) => run(visit, args)),
  );
}
