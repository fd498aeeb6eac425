import { msg } from '../../base/text/message.js';
import { nextAction, type NextActions } from '../../mud/activity/next-actions.js';
import type { RankingPage } from './rankings.js';

export function addRankingActions(actions: NextActions, pages: () => readonly RankingPage[]): void {
  actions.addMore('rankings', 'rankings');
  actions.addMenu({
    words: ['ranking', 'rankings'],
    title: msg('actions.rankings.label'),
    list: (player) => [
      nextAction('main-ranking'),
      ...pages().flatMap((page) => {
        const { title, words } = page;
        const word = words.find((each) => each !== '');
        return title && word && page.show(player) ? nextAction('ranking', { title, word }) : [];
      }),
    ],
  });
}
