import { pageOf } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { splitFirstWord } from '../../../base/words.js';
import type { Player } from '../../../mud/accounts/player.js';
import type { Command } from '../../../mud/commands/command.js';
import { DONE, type Reply } from '../../../mud/commands/reply.js';
import type { MenuOption } from '../../../mud/session/menu.js';
import type { Proposal } from '../../lobby/proposals.js';
import { alreadySignedUp, type Challenge } from '../challenge.js';
import { placesOf, rosterOf } from '../views.js';
import { type Halls, roamingCommand } from './hall-command.js';

/** The oldest are listed. The others can still be chosen by their id. */
const MOST_IN_MENU = 20;

function signUp({ access }: Halls, player: Player, args: string): Reply {
  const [id, team] = splitFirstWord(args);
  const challenge = access.findFor(player, id);
  return challenge instanceof Refusal ? challenge : challenge.signUp(player, team);
}

/** Each `retar` that waits for the player. */
export function duelInvitations(halls: Halls, player: Player): Proposal[] {
  return halls.list
    .inviting(player)
    .filter((each) => each.setup.origin === 'duel' && !each.whyNotSignUp(player))
    .map((duel) => ({
      id: duel.id,
      from: duel.terms.host.name,
      accept: () => signUp(halls, player, `${duel.id}`),
      decline: () => (duel.close('dissolved', player), DONE),
    }));
}

function teamMenu(halls: Halls, player: Player, challenge: Challenge): Reply {
  const { id, draft } = challenge;
  const teams = draft.teams
    .filter((team) => challenge.hasRoomIn(team))
    .map((team) => ({
      label: team.name,
      words: team.words,
      detail: rosterOf(challenge, team),
      choose: (): Reply => signUp(halls, player, `${id} ${team.id}`),
    }));
  const any = {
    label: msg('hall.menu.any-team'),
    choose: (): Reply => signUp(halls, player, `${id}`),
  };
  return halls.signUpMenus.show(player, {
    title: msg('hall.menu.teams'),
    options: [...teams, any],
    back: () => signUpMenu(halls, player),
  });
}

function menuOption(halls: Halls, player: Player, challenge: Challenge): MenuOption {
  const { id, draft } = challenge;
  return {
    key: id,
    label: challenge.titleFor(player),
    detail: msg('hall.menu.detail', { type: draft.type.name, places: placesOf(challenge) }),
    choose: () =>
      draft.teams.length > 0 ? teamMenu(halls, player, challenge) : signUp(halls, player, `${id}`),
  };
}

/** Every omiq, and then the challenges of the hall that the player is in. */
function signUpMenu(halls: Halls, player: Player): Reply {
  const { activities, access, list } = halls;
  const busy = activities.busy(player);
  if (busy) return busy;
  const hall = access.hallOf(player);
  const local = hall instanceof Refusal ? [] : list.in(`signup ${hall}`);
  const options = pageOf([list.in('global'), local], 1, halls.offer().settings.rows)
    .filter((challenge) => !challenge.whyNotSignUp(player))
    .slice(0, MOST_IN_MENU)
    .map((challenge) => menuOption(halls, player, challenge));
  if (options.length === 0) {
    if (hall instanceof Refusal) return hall;
    return alreadySignedUp(list, player, hall) ?? refuse('not-found', 'hall.menu.empty');
  }
  return halls.signUpMenus.show(player, {
    title: msg('hall.menu.title'),
    options,
    note: options.length === MOST_IN_MENU ? msg('hall.menu.more') : [],
    readOther: (line) =>
      access.find(splitFirstWord(line)[0]) instanceof Refusal
        ? null
        : () => signUp(halls, player, line),
  });
}

/** What `entrar` alone means: the player's own open ring, or else one that anybody may enter. */
function evidentRing({ access, list }: Halls, player: Player): Challenge | Refusal {
  const own = access.signUpOf(player, 'called');
  const hall = access.hallOf(player);
  if (hall instanceof Refusal || (!(own instanceof Refusal) && own.state === 'called')) return own;
  const open = pageOf([list.in(`walk-in ${hall}`)], 1, MOST_IN_MENU).filter((each) =>
    each.admits(player),
  );
  if (open.length <= 1) return open[0] ?? own;
  return refuse('bad-argument', 'hall.ring.which', { ids: open.map(({ id }) => id) });
}

/** Taking a place in a challenge, giving it up, and going into the ring. */
export function joiningCommands(halls: Halls): Command[] {
  const { activities, access } = halls;
  return [
    roamingCommand({ es: ['inscribirse'], en: ['signup'] }, (player, args) =>
      args === '' ? signUpMenu(halls, player) : signUp(halls, player, args),
    ),
    roamingCommand({ es: ['desinscribirse'], en: ['withdraw'] }, (player, args) => {
      const challenge = args === '' ? access.signUpOf(player) : access.findFor(player, args);
      return challenge instanceof Refusal
        ? (activities.busy(player) ?? challenge)
        : challenge.withdraw(player);
    }),
    roamingCommand({ es: ['entrar'], en: ['enter'] }, (player, args) => {
      const challenge =
        activities.busy(player) ??
        (args === '' ? evidentRing(halls, player) : access.findFor(player, args));
      return challenge instanceof Refusal ? challenge : challenge.enter(player);
    }),
  ];
}
