import { msg } from '../../base/text/message.js';
import { timezoneConfig } from '../../mud/settings/time-zones.js';
import { type Sweep, sweepAlongKey } from '../../mud/store/sweeps.js';
import type { Context, Feature } from '../feature.js';
import { experienceConfig } from '../fighters/experience.js';
import { fightersFeature } from '../fighters/install.js';
import { matchesFeature } from '../matches/install.js';
import { rankingsConfig } from '../rankings/config.js';
import { rankingsFeature } from '../rankings/install.js';
import { tablesFeature } from '../tables/install.js';
import { Achievements } from './achievements.js';
import { Collection, collectionSchema } from './collection.js';
import { achievementsCommand, addAwardActions, tasksCommand } from './commands.js';
import { awardsConfig } from './config.js';
import { countersSchema, CounterStore } from './counters.js';
import { playsOf } from './plays.js';
import { addSheetLines, crownsSchema } from './sheet.js';
import { announceEntrances, shopCommand, wearCommand } from './shop.js';
import { type SoloGame, soloGamesOf } from './solo-games.js';
import { Suggestions } from './suggestions.js';
import { DailyTasks, tasksSchema } from './tasks.js';

function installAwards(context: Context): void {
  const { use, setting, games, database, commands, players, activities, greetings } = context;
  const [matches, rankings, { catalogue }] = [
    use(matchesFeature),
    use(rankingsFeature),
    use(tablesFeature),
  ];
  const rules = setting(awardsConfig(games));
  const counters = new CounterStore(database);
  const collection = new Collection({ ...context, rules });
  const soloGames = (): SoloGame[] => soloGamesOf(catalogue);
  const stores = { ...context, rules, counters, collection, soloGames };
  const achievements = new Achievements(stores);
  const tasks = new DailyTasks({ ...stores, zone: setting(timezoneConfig) });
  const suggestions = new Suggestions({
    ...stores,
    achievements,
    tasks,
    fighters: use(fightersFeature),
    experience: setting(experienceConfig),
  });
  const parts = { ...stores, achievements, tasks, suggestions, rankings, catalogue };

  const rankingRules = setting(rankingsConfig);
  matches.on('started', (plan) => announceEntrances(parts, plan));
  matches.on('ended', (result, payouts) => {
    for (const play of playsOf(result, payouts, rankings.fairPlay, rankingRules().timeToAct)) {
      achievements.count(result.id, play);
      tasks.count(result.id, play);
      const player = play.against === 'bots' ? players.withId(play.accountId) : undefined;
      if (player?.session && !activities.of(player))
        player.aside(suggestions.afterMatch(player, play.game));
    }
  });
  rankings.annulments.addReversals((id) => achievements.reversalsOf(id));
  rankings.annulments.on('annulled', (_id, accountIds) => {
    for (const id of accountIds) tasks.sendGmcp(players.withId(id));
  });

  greetings.add((player) => {
    const count = tasks.of(player.id).filter(({ done }) => !done).length;
    return count > 0 ? msg('awards.greeting', { count }) : suggestions.next(player.id);
  });
  players.onLogin((player) => tasks.sendGmcp(player));

  commands.addTopic({
    id: 'awards',
    names: { es: ['logros'], en: ['achievements'] },
    help: 'awards.topic',
  });
  commands.add(
    achievementsCommand(parts),
    tasksCommand(parts),
    shopCommand(parts),
    wearCommand(parts, 'title', { es: ['titulo'], en: ['title'] }),
    wearCommand(parts, 'entrance', { es: ['presentacion'], en: ['entrance'] }),
  );
  addAwardActions(context.actions, parts);
  addSheetLines(parts);

  context.characterData.add({
    show({ id }) {
      const bought = collection.idsOf(id, 'shop');
      const names = {
        earned: achievements.of(id).flatMap(({ goal, done }) => (done ? goal.name : [])),
        bought: rules().shop.flatMap((each) => (bought.has(each.id) ? each.name : [])),
        tasks: tasks.of(id).flatMap(({ goal, done }) => (done ? goal.name : [])),
      };
      return Object.entries(names).map(([key, list]) =>
        list.length > 0 ? msg(`awards.data.${key}`, { names: list }) : [],
      );
    },
    erase({ id }) {
      for (const store of [counters, collection]) store.erase(id);
    },
    *sweep(id): Sweep {
      for (const table of ['award_gains', 'tasks_done'])
        yield* sweepAlongKey(database, table, 'account_id = ?1', id);
    },
  });
}

export const awardsFeature: Feature<void> = {
  config: (games) => [awardsConfig(games), timezoneConfig],
  schemas: [countersSchema, collectionSchema, tasksSchema, crownsSchema],
  install: installAwards,
};
