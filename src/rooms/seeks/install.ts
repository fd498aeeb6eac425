import { nextAction } from '../../mud/activity/next-actions.js';
import type { Feature } from '../feature.js';
import { hallsFeature } from '../halls/install.js';
import { lobbyFeature } from '../lobby/install.js';
import { rankingsFeature } from '../rankings/install.js';
import { tablesFeature } from '../tables/install.js';
import { SeekAnnouncer } from './announcer.js';
import { seekCommand } from './command.js';
import { seeksConfig } from './config.js';
import { Ladder } from './ladder.js';
import { Matchmaker } from './matchmaker.js';

export const seeksFeature: Feature<Matchmaker> = {
  config: () => [seeksConfig],

  install(context) {
    const { commands, players, activities, wallets, setting, use } = context;
    const [tables, rankings, rules] = [
      use(tablesFeature),
      use(rankingsFeature),
      setting(seeksConfig),
    ];
    const announcer = new SeekAnnouncer(wallets);
    const matchmaker = new Matchmaker({
      ...context,
      stakes: tables.stakes,
      ratingOf: tables.ratingOf,
      rules,
      announcer,
    });
    const ladder = new Ladder({ ...use(hallsFeature), rankings, rules, wager: tables.wager });
    commands.add(seekCommand({ tables, ladder, matchmaker, announcer, rules }));
    context.actions.addStart('seek', () => [nextAction('seek')]);
    context.actions.addOngoing((player) =>
      matchmaker.all.has(player) ? [nextAction('stop-seeking')] : [],
    );
    use(lobbyFeature).proposers.push((player) => matchmaker.proposalsTo(player));

    for (const event of ['dropped', 'left'] as const)
      players.on(event, (player) => matchmaker.stop(player, 'away'));
    for (const event of ['claimed', 'released'] as const)
      activities.on(event, (player) => matchmaker.moved(player));
    // Whoever found people to play would not expect another match the moment that one ends.
    tables.matches.on('started', ({ seats }) => {
      const people = seats.flatMap(({ player }) => player ?? []);
      for (const player of people) {
        if (people.length > 1) matchmaker.stop(player, 'playing');
        else matchmaker.moved(player);
      }
    });
    return matchmaker;
  },
};
