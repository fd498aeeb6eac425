import { Refusal, refuse } from '../../../base/refusal.js';
import type { Activities } from '../../../mud/activity/activities.js';
import type { Command } from '../../../mud/commands/command.js';
import { DONE, type Reply } from '../../../mud/commands/reply.js';
import type { Challenge } from '../challenge.js';
import type { Desk } from '../desk.js';
import type { Entrants } from '../entrants.js';
import type { Lifecycle } from '../lifecycle.js';
import type { Register } from '../register.js';
import { readBotLevel } from './bot-level.js';
import { type Visit, hallCommand } from './hall-command.js';

interface ManagingParts {
  readonly activities: Activities;
  readonly desk: Desk;
  readonly register: Register;
  readonly entrants: Entrants;
  readonly lifecycle: Lifecycle;
}

/** Among the player's own, the one they are signed up to, or else the newest that has places. */
function toFill({ register }: ManagingParts, { player, hall }: Visit): Challenge | Refusal {
  const own = register.organisedBy(player, hall);
  const joined = register.signUpIn(player, hall);
  const challenge =
    own.find((each) => each === joined) ??
    own.findLast(({ state }) => state === 'signup') ??
    own.at(-1);
  if (!challenge) return refuse('not-allowed', 'hall.not-organising');
  const { id, state } = challenge;
  return state === 'signup' ? challenge : refuse('wrong-state', `hall.no-places.${state}`, { id });
}

function fill(parts: ManagingParts, visit: Visit, args: string): Reply {
  const { activities, desk, entrants, lifecycle } = parts;
  const { player } = visit;
  const challenge = activities.busy(player) ?? toFill(parts, visit);
  if (challenge instanceof Refusal) return challenge;
  const { draft, members } = challenge;
  const level = readBotLevel(args, draft.offer.settings.bots.level);
  if (level instanceof Refusal) return level;
  if (!members.has(player)) {
    const refusal = desk.whyNotSignUp(player, challenge);
    if (refusal) return refusal;
    lifecycle.signUp(challenge, player);
  }
  if (challenge.vacancies > 0) lifecycle.fill(challenge, entrants.bots(draft, [...members], level));
  return DONE;
}

function onlyOwn({ register }: ManagingParts, { player, hall }: Visit): Challenge | Refusal {
  const own = register.organisedBy(player, hall);
  if (own.length > 1) {
    return refuse('bad-argument', 'hall.dissolve-which', { ids: own.map(({ id }) => id) });
  }
  return own[0] ?? refuse('not-allowed', 'hall.not-organising');
}

function dissolve(parts: ManagingParts, visit: Visit, args: string): Reply {
  const { player } = visit;
  const challenge = args === '' ? onlyOwn(parts, visit) : parts.desk.find(args);
  if (challenge instanceof Refusal) return challenge;
  const { id, organiser } = challenge;
  if (!challenge.isOrganisedBy(player) && !player.can('challenges.dissolve')) {
    return refuse('not-allowed', 'hall.not-yours', { id, name: organiser.name });
  }
  parts.lifecycle.dissolve(challenge, player);
  return DONE;
}

/** What an organiser can do to a challenge once it exists. */
export function managingCommands(parts: ManagingParts): Command[] {
  const { desk } = parts;
  const dissolving = hallCommand(desk, { es: ['disolver'], en: ['dissolve'] }, (visit, args) =>
    dissolve(parts, visit, args),
  );
  return [
    hallCommand(desk, { es: ['rellenar'], en: ['fill'] }, (visit, args) =>
      fill(parts, visit, args),
    ),
    { ...dissolving, exact: true },
  ];
}
