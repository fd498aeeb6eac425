import { Refusal } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { rowsIn } from '../../mud/accounts/character-data.js';
import { fewOf } from '../../mud/accounts/greetings.js';
import type { Player } from '../../mud/accounts/player.js';
import { OpenMenus } from '../../mud/session/menu.js';
import { agendaFeature } from '../agenda/install.js';
import type { Context, Feature } from '../feature.js';
import { fightersFeature } from '../fighters/install.js';
import { lobbyFeature } from '../lobby/install.js';
import { rankingsFeature } from '../rankings/install.js';
import { draftAgain } from '../setup/draft/request.js';
import { Entrants } from '../setup/entrants.js';
import { offerConfig } from '../setup/offer/read-offer.js';
import { HallAccess } from './access.js';
import { addHallActions } from './actions.js';
import { HallAnnouncer } from './announcer.js';
import { Challenge, CHALLENGE_VENUE } from './challenge.js';
import { assignCommand } from './commands/assigning.js';
import { browsingCommands } from './commands/browsing.js';
import { type Halls, TOPIC } from './commands/hall-command.js';
import { duelInvitations, joiningCommands } from './commands/joining.js';
import { challengeFinder, installDissolving } from './commands/managing.js';
import { omiqOpener, organisingCommands } from './commands/organising.js';
import { KeptOmiqs, keptOmiqsSchema } from './kept-omiqs.js';
import { newChallenge } from './kinds.js';
import { ChallengeScoring } from './scoring.js';
import { Streaks, streaksSchema } from './streaks.js';
import { ChallengeUpdates } from './updates.js';
import { placesOf, ringsInSight, stateOf } from './views.js';

type InstalledHalls = Halls & { readonly keptOmiqs: KeptOmiqs };

function createHalls(context: Context): InstalledHalls {
  const { use, setting, games, items, rng, database } = context;
  const offer = setting(offerConfig(games));
  const lobby = use(lobbyFeature).addVenue<Challenge>();
  const announcer = new HallAnnouncer(context);
  const updates = new ChallengeUpdates(context);
  const scoring = new ChallengeScoring({
    ...context,
    offer,
    rankings: use(rankingsFeature),
    streaks: new Streaks(database),
  });
  context.characterData.add(rowsIn(database, 'streak_records'));
  const signUpMenus = new OpenMenus();
  const keptOmiqs = new KeptOmiqs(context);
  const onEvent: Halls['onEvent'] = (challenge, event) => {
    if (event.kind === 'joined') signUpMenus.close(event.player);
    keptOmiqs.follow(challenge, event);
    announcer.announce(challenge, event);
    if (event.kind === 'result')
      announcer.scored(challenge, scoring.award(challenge, event.result), event.told);
    if (event.kind === 'changed' || (event.kind === 'entered' && challenge.isCrowded))
      updates.changed(challenge, event.player);
  };
  const entrants = new Entrants(use(fightersFeature), items, rng);
  const access = new HallAccess({ ...context, offer, list: lobby.list });
  return {
    ...context,
    ...lobby,
    offer,
    entrants,
    access,
    scoring,
    signUpMenus,
    keptOmiqs,
    onEvent,
  };
}

function hangBannersInHalls({ world, use }: Context, { offer }: Halls): void {
  const { banners } = use(rankingsFeature);
  const isHall = (roomId: string): boolean => Object.hasOwn(offer().settings.halls, roomId);
  world.addSight((roomId) =>
    isHall(roomId) && !banners.isEmpty ? msg('rankings.banners.in-sight') : null,
  );
  world.addThing({
    words: ['estandartes', 'estandarte', 'banners', 'banner'],
    show: (roomId) => (isHall(roomId) ? banners.show() : null),
  });
  banners.on('hung', () => {
    for (const hall of Object.keys(offer().settings.halls)) world.refresh(hall);
  });
}

/** The omiqs and events that the player could still sign up for. */
function openToAll({ list, keptOmiqs }: InstalledHalls, player: Player): Output {
  const open = [...list.in('global')].filter(
    (each) => !each.whyNotSignUp(player) && !keptOmiqs.awaits(player, each),
  );
  const tell = ({ id, kind, title }: Challenge): Text =>
    msg(kind === 'event' ? 'greetings.event' : 'greetings.omiq', { id, title });
  return fewOf(open, tell, 'greetings.more-challenges');
}

export const hallsFeature: Feature<InstalledHalls> = {
  config: (games) => [offerConfig(games)],
  schemas: [streaksSchema, keptOmiqsSchema],
  install(context) {
    const { commands, players, world, dashboard, use } = context;
    const halls = createHalls(context);
    const { list, entrants, offer } = halls;
    commands.addTopic({
      id: TOPIC,
      names: { es: ['desafios', 'sala'], en: ['challenges', 'hall'] },
      help: 'hall.topic',
    });
    commands.add(
      ...organisingCommands(halls),
      ...browsingCommands(halls),
      ...joiningCommands(halls),
    );
    installDissolving(halls);
    addHallActions(context.actions, halls, world);
    commands.add(assignCommand(halls));
    hangBannersInHalls(context, halls);
    use(rankingsFeature).annulments.addReversals((id) => halls.scoring.reversalsOf(id));
    use(agendaFeature).openers.add(omiqOpener(halls));
    use(lobbyFeature).finder = challengeFinder(halls);
    use(lobbyFeature).proposers.push((player) => duelInvitations(halls, player));
    use(rankingsFeature).addPages(() => halls.scoring.pages());
    use(fightersFeature).addVeto(
      (player, classId) =>
        list
          .joinedBy(player)
          .map(({ draft }) => entrants.bar(player, draft, classId))
          .find(Boolean) ?? null,
    );
    world.addSight((roomId) =>
      ringsInSight(list.in(`ring ${roomId}`), list.in(`walk-in ${roomId}`)),
    );
    players.onLogin((player) => halls.keptOmiqs.welcome(halls, player));
    context.greetings.add((player) => openToAll(halls, player));
    players.on('created', (player) => player.show(msg('hall.try-practice')));
    dashboard.addList({
      title: msg('console.panels.challenges'),
      position: 1,
      total: () => list.all.size,
      items: () => list.all,
      row: (challenge) => [challenge.id, placesOf(challenge), stateOf(challenge), challenge.title],
    });
    halls.matches.venues.add(CHALLENGE_VENUE, (matches) => {
      for (const match of matches) {
        const draft = draftAgain(match.notes.request, offer());
        if (!(draft instanceof Refusal))
          newChallenge(halls, { ...match.notes, draft }, match.id).resume([match]);
      }
    });
    return halls;
  },
  recover: (halls) => halls.keptOmiqs.recover(halls),
};
