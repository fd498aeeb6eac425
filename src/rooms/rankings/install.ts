import { timezoneConfig } from '../../mud/settings/time-zones.js';
import type { Feature } from '../feature.js';
import { matchesFeature } from '../matches/install.js';
import { addRankingActions } from './actions.js';
import { Annulments, annulmentsSchema } from './annulments.js';
import { Banners, bannersSchema } from './banners.js';
import { fairPlayConfig, rankingsConfig } from './config.js';
import { FairPlay, fairPlaySchema } from './fair-play.js';
import { Periods, periodsSchema } from './periods.js';
import { Rankings } from './rankings.js';
import { Results, resultsSchema } from './results.js';
import { installSeasons } from './seasons.js';
import { Standings, standingsSchema } from './standings.js';
import { storedRankings } from './stored-about.js';

export const rankingsFeature: Feature<Rankings> = {
  config: () => [rankingsConfig, fairPlayConfig, timezoneConfig],
  schemas: [
    standingsSchema,
    fairPlaySchema,
    bannersSchema,
    periodsSchema,
    resultsSchema,
    annulmentsSchema,
  ],
  install(context) {
    const { database, clock, setting, use } = context;
    const matches = use(matchesFeature);
    const rules = setting(rankingsConfig);
    const zone = setting(timezoneConfig);
    const fairPlay = new FairPlay(database, clock, zone, setting(fairPlayConfig));
    matches.prependListener('ended', (result) => fairPlay.count(result));
    const standings = new Standings(database, clock, () => rules().deviation);
    standings.dateUndated();
    const periods = new Periods(database, clock, zone);
    const results = new Results(database, standings, periods);
    const annulments = new Annulments({ ...context, matches });
    annulments.addReversals((id) => results.reversalsOf(id));
    const parts = {
      ...context,
      rules,
      fairPlay,
      standings,
      periods,
      results,
      annulments,
      banners: new Banners(context),
    };
    installSeasons(parts);
    context.characterData.add(storedRankings(database));

    const rankings = new Rankings(parts);
    addRankingActions(context.actions, () => rankings.pages());
    return rankings;
  },
};
