import { refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Activity } from '../../mud/activity/activities.js';
import type { Commands } from '../../mud/commands/commands.js';
import type { Action } from '../../mud/commands/reply.js';
import { rollOf } from '../matches/roll.js';
import type { Challenge } from './challenge.js';
import { refusingStrayMove } from './stray-moves.js';

/** Being inside a ring whose challenge has not started. */
export function waitingIn(
  challenge: Challenge,
  player: Player,
  commands: Commands,
  leave: Action,
): Activity {
  const { id } = challenge;
  const look = (): void => {
    player.show(msg('hall.ring.waiting', { id, ...rollOf(challenge.outside) }));
  };
  return {
    doing: msg('hall.doing.waiting', { id }),
    company: () => challenge.inside.keys(),
    look,
    leave,
    readMove: (line) =>
      refusingStrayMove(
        commands,
        player,
        line,
        refuse('wrong-state', 'hall.ring.no-moves-yet', { id }),
      ),
    resume: look,
  };
}
