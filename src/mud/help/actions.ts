import { msg, verbatim } from '../../base/text/message.js';
import type { Player } from '../accounts/player.js';
import type { NextAction } from '../activity/activities.js';
import { nextAction, type NextActions } from '../activity/next-actions.js';
import type { Help } from './help.js';

export function addHelpActions(actions: NextActions, help: Help): void {
  const topics = (player: Player): NextAction[] =>
    help.chaptersFor(player).map(({ topic }) =>
      nextAction('help-topic', {
        title: msg(`${topic.help}.title`),
        word: verbatim({ es: topic.names.es[0], en: topic.names.en[0] }),
      }),
    );
  actions.addMore('help', 'help-topics');
  actions.addMenu({
    words: ['ayuda', 'help'],
    title: msg('actions.help-topics.label'),
    list: (player) => [nextAction('first-steps'), ...topics(player)],
  });
}
