import { join } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { switchOption } from '../../mud/accounts/display-options.js';
import { agendaFeature } from '../agenda/install.js';
import { competitionsFeature } from '../competitions/competitions.js';
import type { Feature } from '../feature.js';
import { hallsFeature } from '../halls/install.js';
import { lobbyFeature } from '../lobby/install.js';
import { rankingsFeature } from '../rankings/install.js';
import { tournamentsFeature } from '../tournaments/install.js';
import { adminCommand, gauntletOpener } from './admin/command.js';
import { eventsConfig, gauntletConfig } from './config.js';
import { eventOpener, eventsCommand } from './events/command.js';
import {
  EVENT_VENUE,
  EventChallenge,
  interruptedEvents,
  keptEvent,
} from './events/event-challenge.js';
import { EVENTS_FILE, eventSchema } from './events/event.js';
import { Events } from './events/events.js';
import { StartLimits } from './events/start-limits.js';
import { presetsConfig } from './presets.js';
import { SavedItems } from './saved-items.js';
import { ChampionRewards, CHAMPIONS } from './series/champion-rewards.js';
import { gauntletCommand } from './series/command.js';
import type { Gauntlet } from './series/gauntlet.js';
import { ENROLS, Gauntlets } from './series/gauntlets.js';
import { SERIES_FILE, seriesSchema } from './series/series.js';
import { gauntletsSchema, GauntletStore } from './series/store.js';

export const gauntletsFeature: Feature<ChampionRewards> = {
  config: () => [eventsConfig, gauntletConfig, presetsConfig],
  schemas: [gauntletsSchema],
  documents: {
    [EVENTS_FILE]: z.array(eventSchema).nullable(),
    [SERIES_FILE]: z.array(seriesSchema).nullable(),
  },
  install(context) {
    const { homeDir, configuration, setting, commands, options, use } = context;
    const { tournaments, planner, views: tournamentViews } = use(tournamentsFeature);
    const given = {
      ...context,
      tournaments,
      planner,
      tournamentViews,
      lobbies: use(lobbyFeature),
      ...use(hallsFeature),
      competitions: use(competitionsFeature),
      rankings: use(rankingsFeature),
    };
    const [presets, eventRules, rules] = [
      setting(presetsConfig),
      setting(eventsConfig),
      setting(gauntletConfig),
    ];
    const saved = new SavedItems({
      path: join(homeDir, EVENTS_FILE),
      schema: eventSchema,
      presets: () => presets().events,
      words: 'events',
    });
    const series = new SavedItems({
      path: join(homeDir, SERIES_FILE),
      schema: seriesSchema,
      presets: () => presets().series,
      words: 'gauntlet',
    });
    const events = new Events({ ...given, saved, rules: eventRules });
    const startLimits = new StartLimits({ ...given, events, rules: eventRules });
    const rewards = new ChampionRewards(given);
    const store = new GauntletStore(context.database);
    const gauntlets = new Gauntlets({
      ...given,
      store,
      events,
      rules,
      crown: (progress) => rewards.crown(progress),
    });
    const parts = { ...given, presets, rules, events, series, startLimits, gauntlets };
    given.matches.venues.add(EVENT_VENUE, (heats) => {
      for (const { notes, event, own } of interruptedEvents(heats, given.offer()))
        new EventChallenge(given, notes, event, notes.id).resume(own);
    });
    given.keptOmiqs.kinds.set('event', (notes, id) => keptEvent(given, notes, id));
    commands.add(eventsCommand(parts), gauntletCommand(parts));
    use(agendaFeature).openers.add(eventOpener(parts), gauntletOpener(parts));
    const running = (): Gauntlet | null => {
      const gauntlet = gauntlets.running();
      return gauntlet instanceof Refusal ? null : gauntlet;
    };
    context.characterData.add({
      needs: ({ id }) =>
        running()?.progress.contenders.some((each) => each.accountId === id) ?? false,
      rename: (account, oldName) => running()?.rename(account, oldName),
    });
    commands.addStaff(adminCommand(parts, commands, given.players));
    options.add(
      switchOption({ es: ['gauntlet'], en: ['gauntlet'] }, ENROLS, msg('gauntlet.option')),
    );
    given.rankings.addPages(() => [given.rankings.pageOf(CHAMPIONS, ['gauntlets', 'gauntlet'])]);
    const warnOfStrays = (): void => rewards.warnOfStrays(rules().championCommands);
    configuration.onReload(warnOfStrays);
    warnOfStrays();
    return rewards;
  },
  recover: (rewards) => rewards.runOwed(),
};
