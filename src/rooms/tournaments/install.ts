import { Refusal } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import { agendaFeature } from '../agenda/install.js';
import { competitionsFeature } from '../competitions/competitions.js';
import type { Context, Feature } from '../feature.js';
import { fightersFeature } from '../fighters/install.js';
import { hallsFeature } from '../halls/install.js';
import { lobbyFeature } from '../lobby/install.js';
import { rankingsFeature } from '../rankings/install.js';
import { allowsRating } from '../setup/house-rules/chosen.js';
import { boardOf } from '../tables/views.js';
import { addTournamentActions } from './actions.js';
import { TournamentAnnouncer } from './announcer.js';
import { Backlog } from './backlog.js';
import { installTournamentCommands } from './commands/commands.js';
import { tournamentOpener } from './commands/organising.js';
import type { TournamentCommandParts } from './commands/parts.js';
import { tournamentsConfig } from './config.js';
import { TOURNAMENT_VENUE, type TournamentGame } from './game.js';
import { TournamentPlanner } from './planner.js';
import { TournamentPurse } from './purse.js';
import { liveTournaments, tournamentsSchema, TournamentStore } from './store.js';
import { storedTournaments } from './stored-about.js';
import { Tournaments, type TournamentsParts } from './tournaments.js';
import { stageOf, tournamentTitle, TournamentViews } from './views.js';

function createParts(context: Context): TournamentCommandParts {
  const { use, setting, database } = context;
  const { entrants, offer, scoring } = use(hallsFeature);
  const rankings = use(rankingsFeature);
  const rules = setting(tournamentsConfig);
  const base = {
    ...context,
    rules,
    backlog: new Backlog({ ...context, rules }),
    offer,
    zones: use(agendaFeature).zones,
  };
  const views = new TournamentViews(base);
  const parts: TournamentsParts = {
    ...base,
    ...use(lobbyFeature).addVenue<TournamentGame>(),
    entrants,
    store: new TournamentStore(database),
    competitions: use(competitionsFeature),
    rankings,
    announcer: new TournamentAnnouncer({ ...base, views }),
    purse: new TournamentPurse(base),
    ratingOf: ({ type }, accountId) =>
      rankings.ratingOf(
        type.kind === 'table' ? boardOf(type) : { id: `challenges:${type.id}` },
        accountId,
      ),
    score: (draft, result) => {
      if (draft.type.kind !== 'table') scoring.score({ id: result.id, draft }, result);
      else if (allowsRating(draft.rules)) rankings.scoreTable(result, boardOf(draft.type));
    },
  };
  return {
    ...base,
    ...parts,
    views,
    planner: new TournamentPlanner(base),
    tournaments: new Tournaments(parts),
  };
}

export const tournamentsFeature: Feature<
  Pick<TournamentCommandParts, 'tournaments' | 'planner' | 'views'>
> = {
  config: () => [tournamentsConfig],
  schemas: [tournamentsSchema],
  install(context) {
    const { commands, players, activities, dashboard, use } = context;
    const parts = createParts(context);
    const { tournaments, matches, announcer, entrants } = parts;
    installTournamentCommands(parts, commands);
    addTournamentActions(context.actions, parts);
    context.characterData.add(storedTournaments(tournaments));
    use(agendaFeature).openers.add(tournamentOpener(parts));
    matches.venues.add(TOURNAMENT_VENUE, (games) => {
      for (const game of games) tournaments.resumeGame(game);
    });
    const welcome = (player: Player): void => {
      const own = tournaments.playedBy(player.id);
      if (own) announcer.send(own, player.id);
      for (const each of tournaments.live.values())
        if (each !== own) announcer.offerToBots(each, [player]);
      tournaments.notice(player);
    };
    players.onLogin(welcome);
    activities.on('released', (player) => tournaments.notice(player));
    use(fightersFeature).addVeto((player, classId) => {
      const draft = tournaments.playedBy(player.id)?.draft;
      return !draft || draft instanceof Refusal ? null : entrants.bar(player, draft, classId);
    });
    dashboard.addList({
      title: msg('tournaments.topic.title'),
      position: 3,
      total: () => tournaments.live.size,
      items: () => tournaments.live.values(),
      row: (each) => [
        each.id,
        `${each.sides.size}/${each.terms.places}`,
        stageOf(each),
        tournamentTitle(each.terms),
      ],
    });
    return parts;
  },
  recover({ tournaments }, { units }) {
    for (const tournament of [...tournaments.live.values()])
      units.run(`resuming tournament ${tournament.id}`, () => tournaments.recover(tournament));
  },
  stakesInPlay: liveTournaments,
};
