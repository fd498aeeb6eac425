import { msg, type Text, verbatim } from '../../base/text/message.js';
import { nameList } from '../../base/text/name-list.js';
import { BOT_LEVELS, type BotLevel } from '../../games/engine/rules.js';
import { type NextAction, nextAction, type NextActions } from '../../mud/activity/next-actions.js';
import type { Matches } from './matches.js';

/** The most matches that the menu lists. Any other can be watched by its number. */
const MOST_LISTED = 20;

function watchable(matches: Matches): NextAction[] {
  const listed: NextAction[] = [];
  for (const { plan, situation } of matches.all()) {
    if (plan.policy.watchers === 'nobody') continue;
    const params = {
      id: plan.id,
      game: verbatim(plan.module.displayName),
      names: nameList(situation.names),
    };
    if (listed.push(nextAction('watch-one', params)) === MOST_LISTED) break;
  }
  return listed;
}

export function addMatchActions(actions: NextActions, matches: Matches): void {
  actions.addAnswers((player) => {
    const topics = matches.seatOf(player)?.openProposals ?? [];
    const accepting = topics.map((topic) => nextAction(`accept-${topic}`));
    return topics.length > 0 ? [...accepting, nextAction('play-on')] : [];
  });
  actions.addOngoing((player) => {
    const place = matches.followedBy(player);
    const isWatching = place?.match.followers.watchers.has(player);
    return isWatching ? [nextAction('stop-watching')] : [];
  });
  actions.addStart('watch', () => [nextAction('watch')]);
  actions.addMenu({
    words: ['ver', 'watch'],
    title: msg('actions.watch.label'),
    list: () => watchable(matches),
  });
}

/** The level as its reader would type it. */
export function botLevelWord(level: BotLevel): Text {
  return msg(`match.levels.${level}.word`);
}

export function botLevelName(level: BotLevel): Text {
  return msg(`match.levels.${level}.name`);
}

/** The action `key` once for each level, given its `name` and its `level` as typed. */
export function atEachBotLevel(key: string): NextAction[] {
  return BOT_LEVELS.map((level) =>
    nextAction(key, { name: botLevelName(level), level: botLevelWord(level) }),
  );
}
