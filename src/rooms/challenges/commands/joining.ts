import { Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { parseWholeNumber, splitFirstWord } from '../../../base/words.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Activities } from '../../../mud/activity/activities.js';
import type { Command } from '../../../mud/commands/command.js';
import { DONE, type Reply } from '../../../mud/commands/reply.js';
import { type MenuOption, showMenu } from '../../../mud/session/menu.js';
import type { Challenge } from '../challenge.js';
import type { Desk } from '../desk.js';
import { notForType } from '../draft/draft.js';
import type { Entrants } from '../entrants.js';
import type { Lifecycle } from '../lifecycle.js';
import type { Register } from '../register.js';
import { placesOf } from '../views.js';
import { type Visit, hallCommand, inHall } from './hall-command.js';

interface JoiningParts {
  readonly activities: Activities;
  readonly desk: Desk;
  readonly register: Register;
  readonly entrants: Entrants;
  readonly lifecycle: Lifecycle;
}

/** The oldest are listed. The others can still be chosen by their id. */
const MOST_IN_MENU = 20;

function signUp(parts: JoiningParts, { player, hall }: Visit, args: string): Reply {
  const { activities, desk, lifecycle } = parts;
  const [id, team] = splitFirstWord(args);
  const challenge = desk.findIn(hall, id);
  if (challenge instanceof Refusal) return challenge;
  const refusal = activities.busy(player) ?? desk.whyNotSignUp(player, challenge);
  if (refusal) return refusal;
  if (team !== '') return notForType(challenge.draft, 'teams');
  lifecycle.signUp(challenge, player);
  return DONE;
}

function menuOption(parts: JoiningParts, player: Player, challenge: Challenge): MenuOption {
  const { id, title, draft } = challenge;
  return {
    key: id,
    label: title,
    detail: msg('hall.menu.detail', { type: draft.type.name, places: placesOf(challenge) }),
    choose: () => inHall(parts.desk, player, (now) => signUp(parts, now, String(id))),
  };
}

function signUpMenu(parts: JoiningParts, { player, hall }: Visit): Reply {
  const { activities, desk, register } = parts;
  const refusal = activities.busy(player) ?? desk.alreadySignedUp(player, hall);
  if (refusal) return refusal;
  const options: MenuOption[] = [];
  for (const challenge of register.inState(hall, 'signup')) {
    if (!desk.whyNotSignUp(player, challenge)) options.push(menuOption(parts, player, challenge));
    if (options.length === MOST_IN_MENU) break;
  }
  if (options.length === 0) return refuse('not-found', 'hall.menu.empty');
  return showMenu(player.session, {
    title: msg('hall.menu.title'),
    options,
    note: options.length === MOST_IN_MENU ? msg('hall.menu.more') : [],
    readOther: (line) =>
      parseWholeNumber(line) === null
        ? null
        : () => inHall(desk, player, (now) => signUp(parts, now, line)),
  });
}

/** The player's sign-up in this hall, which must be the one that `args` names, if it names any. */
function ownSignUp(
  { desk }: JoiningParts,
  { player, hall }: Visit,
  args: string,
): Challenge | Refusal {
  if (args === '') return desk.signUpOf(player, hall);
  const challenge = desk.findIn(hall, args);
  if (challenge instanceof Refusal) return challenge;
  const { id, state, members } = challenge;
  if (state !== 'running' && members.has(player)) return challenge;
  const key = state === 'signup' ? 'hall.not-a-member' : `hall.no-places.${state}`;
  return refuse('wrong-state', key, { id });
}

function withdraw(parts: JoiningParts, visit: Visit, args: string): Reply {
  const { player } = visit;
  const challenge = ownSignUp(parts, visit, args);
  if (challenge instanceof Refusal) return parts.activities.busy(player) ?? challenge;
  parts.lifecycle.withdraw(challenge, player);
  return DONE;
}

function enter(parts: JoiningParts, visit: Visit, args: string): Reply {
  const { player } = visit;
  const challenge = parts.activities.busy(player) ?? ownSignUp(parts, visit, args);
  if (challenge instanceof Refusal) return challenge;
  const { id, state, vacancies, draft } = challenge;
  if (state !== 'ring') return refuse('wrong-state', 'hall.ring.not-yet', { id, count: vacancies });
  const bar = parts.entrants.bar(player, draft);
  if (bar) return bar;
  parts.lifecycle.enter(challenge, player);
  return DONE;
}

/** Taking a place in a challenge, giving it up, and going into the ring. */
export function joiningCommands(parts: JoiningParts): Command[] {
  const { desk } = parts;
  return [
    hallCommand(desk, { es: ['inscribirse'], en: ['signup'] }, (visit, args) =>
      args === '' ? signUpMenu(parts, visit) : signUp(parts, visit, args),
    ),
    hallCommand(desk, { es: ['desinscribirse'], en: ['withdraw'] }, (visit, args) =>
      withdraw(parts, visit, args),
    ),
    hallCommand(desk, { es: ['entrar'], en: ['enter'] }, (visit, args) =>
      enter(parts, visit, args),
    ),
  ];
}
