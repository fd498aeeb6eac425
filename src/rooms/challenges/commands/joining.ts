import { Refusal, refuse } from '../../../base/refusal.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Activities } from '../../../mud/activity/activities.js';
import type { Command } from '../../../mud/commands/command.js';
import { DONE, type Reply } from '../../../mud/commands/reply.js';
import type { Challenge } from '../challenge.js';
import type { Desk } from '../desk.js';
import type { Entrants } from '../entrants.js';
import type { Lifecycle } from '../lifecycle.js';
import type { Register } from '../register.js';
import { roamingCommand } from './hall-command.js';

interface JoiningParts {
  readonly activities: Activities;
  readonly desk: Desk;
  readonly register: Register;
  readonly entrants: Entrants;
  readonly lifecycle: Lifecycle;
}

function whyNoPlace(player: Player, { id, state, members }: Challenge): Refusal | null {
  if (state !== 'running' && members.has(player)) return null;
  const key = state === 'signup' ? 'hall.not-a-member' : `hall.no-places.${state}`;
  return refuse('wrong-state', key, { id });
}

function withdraw(
  { activities, desk, lifecycle }: JoiningParts,
  player: Player,
  args: string,
): Reply {
  const challenge = args === '' ? desk.signUpOf(player) : desk.findFor(player, args);
  if (challenge instanceof Refusal) return activities.busy(player) ?? challenge;
  if (challenge.sponsor?.usher) return challenge.sponsor.usher.dismiss(player);
  const refusal = challenge.isWalkIn
    ? refuse('wrong-state', 'hall.no-sign-up', { id: challenge.id })
    : whyNoPlace(player, challenge);
  if (refusal) return activities.busy(player) ?? refusal;
  lifecycle.withdraw(challenge, player);
  return DONE;
}

/** What `entrar` alone means: the player's own open ring, or else one that anybody may enter. */
function evidentRing({ desk, register }: JoiningParts, player: Player): Challenge | Refusal {
  const own = desk.signUpOf(player, 'ring');
  const hall = desk.hallOf(player);
  if (hall instanceof Refusal || (!(own instanceof Refusal) && own.state === 'ring')) return own;
  const open = [...register.walkInsIn(hall)].filter((each) => each.admits(player));
  if (open.length <= 1) return open[0] ?? own;
  return refuse('bad-argument', 'hall.ring.which', { ids: open.map(({ id }) => id) });
}

function enter(parts: JoiningParts, player: Player, args: string): Reply {
  const { activities, desk, entrants, lifecycle } = parts;
  const challenge =
    activities.busy(player) ??
    (args === '' ? evidentRing(parts, player) : desk.findFor(player, args));
  if (challenge instanceof Refusal) return challenge;
  if (challenge.sponsor?.usher) return challenge.sponsor.usher.admit(player);
  if (challenge.isWalkIn) {
    return desk.whyUnwelcome(player, challenge) ?? lifecycle.walkIn(challenge, player) ?? DONE;
  }
  const { id, state, vacancies, draft, isOmiq } = challenge;
  const refusal = whyNoPlace(player, challenge) ?? entrants.bar(player, draft);
  if (refusal) return refusal;
  if (state !== 'ring') {
    if (isOmiq) return refuse('wrong-state', 'hall.ring.still-signing-up', { id });
    return refuse('wrong-state', 'hall.ring.not-yet', { id, count: vacancies });
  }
  lifecycle.enter(challenge, player);
  return DONE;
}

/** Giving up a place in a challenge, and going into the ring. */
export function joiningCommands(parts: JoiningParts): Command[] {
  return [
    roamingCommand({ es: ['desinscribirse'], en: ['withdraw'] }, (player, args) =>
      withdraw(parts, player, args),
    ),
    roamingCommand({ es: ['entrar'], en: ['enter'] }, (player, args) => enter(parts, player, args)),
  ];
}
