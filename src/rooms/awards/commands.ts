import { refuse } from '../../base/refusal.js';
import { msg, type Params, type Text } from '../../base/text/message.js';
import { hanging, type Output } from '../../base/text/output.js';
import { matching } from '../../base/words.js';
import type { NextAction, NextActions } from '../../mud/activity/next-actions.js';
import type { Command } from '../../mud/commands/command.js';
import { DONE } from '../../mud/commands/reply.js';
import { languagesConfig } from '../../mud/config/languages.js';
import type { Needs } from '../feature.js';
import type { Achievements, GoalProgress } from './achievements.js';
import { type Achievement, FAMILIES } from './config.js';
import type { Suggestions } from './suggestions.js';
import type { DailyTasks } from './tasks.js';

interface GoalCommandParts extends Needs<'setting'> {
  readonly achievements: Achievements;
  readonly tasks: DailyTasks;
  readonly suggestions: Suggestions;
}

const GROUPS = ['bots', 'general', ...FAMILIES] as const;

function groupOf({ against, family }: Achievement): (typeof GROUPS)[number] {
  if (against === 'people') return family ?? 'general';
  return against === 'bots' ? 'bots' : 'casino';
}

function stateOf({ goal, progress, done }: GoalProgress): Text {
  return done ? msg('awards.done') : msg('awards.progress', { progress, goal: goal.goal });
}

function achievementLine(each: GoalProgress<Achievement>): Output {
  const { name, text, title } = each.goal;
  return hanging(
    msg(title ? 'awards.line-title' : 'awards.line', { name, text, state: stateOf(each) }),
  );
}

function tallyOf(list: readonly GoalProgress[]): Params {
  return { done: list.filter(({ done }) => done).length, all: list.length };
}

/** A summary by group, since forty lines are too many to hear. */
export function achievementsCommand({
  achievements,
  suggestions,
  setting,
}: GoalCommandParts): Command {
  const wordOf = (group: string): Text => msg(`awards.groups.${group}`);
  const command: Command = {
    names: { es: ['logros'], en: ['achievements'] },
    help: 'awards.help.achievements',
    topic: 'awards',
    run(player, args) {
      const all = achievements.of(player.id);
      const lists = new Map<string, typeof all>(
        GROUPS.map((group) => [group, all.filter(({ goal }) => groupOf(goal) === group)]),
      );
      if (args === '') {
        const groups = [...lists].filter(([, list]) => list.length > 0);
        player.page([
          msg('awards.summary', tallyOf(all)),
          groups.map(([group, list]) =>
            msg('awards.group-line', { word: wordOf(group), ...tallyOf(list) }),
          ),
          msg('awards.groups-hint'),
          suggestions.next(player.id),
        ]);
      } else {
        lists.set('all', all).set(
          'earned',
          all.filter(({ done }) => done),
        );
        const catalogues = Object.values(setting(languagesConfig)());
        const [chosen, other] = matching(args, [...lists], ([group]) =>
          catalogues.map((each) => each.plain(wordOf(group))),
        );
        if (!chosen || other)
          return refuse('bad-argument', 'awards.unknown-group', {
            words: [...lists.keys()].map(wordOf),
          });
        player.page([msg('awards.summary', tallyOf(chosen[1])), chosen[1].map(achievementLine)]);
      }
      achievements.sendGmcp(player);
      return DONE;
    },
  };
  return command;
}

export function tasksCommand({ tasks, suggestions }: GoalCommandParts): Command {
  return {
    names: { es: ['misiones'], en: ['tasks'] },
    help: 'awards.help.tasks',
    topic: 'awards',
    run(player) {
      const suggested = suggestions.for(player.id);
      const today = tasks.of(player.id);
      const lines = today.map((each) => {
        const { name, text } = each.goal;
        const line = suggested.find(({ goal }) => goal === each.goal)?.line;
        const params = {
          name,
          text,
          state: stateOf(each),
          sum: tasks.payOf(each.goal),
          line: line ?? '',
        };
        return hanging(msg(line ? 'awards.task-open' : 'awards.task-line', params));
      });
      player.page([
        lines.length > 0
          ? [msg('awards.tasks-title'), lines, msg('awards.tasks-note')]
          : msg('awards.no-tasks'),
        today.every(({ done }) => done) ? suggestions.next(player.id) : [],
      ]);
      tasks.sendGmcp(player);
      return DONE;
    },
  };
}

const MOST_SUGGESTED = 6;

/** `menu logros`: matches to start for what is open, and the ways to the lists and the shop. */
export function addAwardActions(actions: NextActions, { suggestions }: GoalCommandParts): void {
  const action = (key: string): NextAction => ({
    label: msg(`awards.actions.${key}.label`),
    line: msg(`awards.actions.${key}.line`),
  });
  actions.addStart('awards', () => [action('menu')]);
  actions.addMenu({
    words: ['logros', 'achievements'],
    title: action('menu').label,
    list: (player) => [
      ...suggestions
        .for(player.id)
        .slice(0, MOST_SUGGESTED)
        .map(({ text, line }) => ({ label: text, line })),
      ...['tasks', 'achievements', 'title', 'entrance', 'shop'].map(action),
    ],
  });
}
