import { pageOf } from '../../base/lists.js';
import { Refusal } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import { type NextAction, nextAction, type NextActions } from '../../mud/activity/next-actions.js';
import type { World } from '../../mud/world/world.js';
import { atEachBotLevel } from '../matches/actions.js';
import { hallsOpenTo } from '../setup/offer/offer.js';
import type { Challenge } from './challenge.js';
import type { Halls } from './commands/hall-command.js';

export function addHallActions(
  actions: NextActions,
  { list, access, activities, offer }: Halls,
  world: World,
): void {
  const isAt = (player: Player, { isGlobal, hall }: Challenge): boolean =>
    isGlobal || world.roomOf(player) === hall;
  const goTo = (id: string): NextAction => nextAction('go-to', { id, name: world.roomName(id) });
  /** The action, or else the way to the hall where it can be done. */
  const at = (player: Player, challenge: Challenge, key: string): NextAction =>
    isAt(player, challenge) ? nextAction(key, { id: challenge.id }) : goTo(challenge.hall);

  actions.addAnswers((player) => {
    if (activities.of(player)) return [];
    const called = list.joinedBy(player).filter(({ state }) => state === 'called');
    // In its hall, a duel has the buttons of any invitation.
    const invited = list
      .inviting(player)
      .filter(
        (each) =>
          !each.whyNotSignUp(player) && !(each.setup.origin === 'duel' && isAt(player, each)),
      );
    return [
      ...called.map((each) => at(player, each, 'enter')),
      ...invited.map((each) => at(player, each, 'sign-up-to')),
    ];
  });
  actions.addOngoing((player) => {
    if (activities.of(player)) return [];
    const hosted = list
      .hostedBy(player)
      .filter((each) => each.state === 'open' && isAt(player, each));
    const joined = list.joinedBy(player).filter((each) => isAt(player, each));
    const mayJoin = hosted.filter((each) => !joined.includes(each) && !each.whyNotSignUp(player));
    return [
      ...mayJoin.map(({ id }) => nextAction('sign-up-to-own', { id })),
      ...hosted.flatMap(({ id, kind, draft }) => [
        ...(kind === 'omiq' ? [nextAction('start-challenge', { id })] : []),
        ...(draft.scored ? [] : [nextAction('fill-challenge', { id })]),
        nextAction('dissolve', { id }),
      ]),
      ...joined.map(({ id }) => nextAction('withdraw', { id })),
    ];
  });
  actions.addStart('fight', (player) => {
    if (!(access.hallOf(player) instanceof Refusal))
      return [nextAction('practise'), nextAction('challenges')];
    const [hall] = hallsOpenTo(offer(), player);
    return hall === undefined ? [] : [goTo(hall)];
  });
  actions.addMenu({
    words: ['desafios', 'challenges'],
    title: msg('actions.challenges.label'),
    list: (player) => [
      nextAction('organise'),
      nextAction('sign-up'),
      ...atEachBotLevel('practise-at'),
      ...pageOf([list.in(`walk-in ${world.roomOf(player)}`)], 1, offer().settings.rows)
        .filter((each) => each.admits(player))
        .map(({ id }) => nextAction('enter', { id })),
    ],
  });
}
