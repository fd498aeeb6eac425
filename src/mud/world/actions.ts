import { msg } from '../../base/text/message.js';
import { nextAction, type NextActions } from '../activity/next-actions.js';
import type { World } from './world.js';

export function addWorldActions(actions: NextActions, world: World): void {
  actions.addMore('look', 'look', 'who', 'sheet', 'inventory');
  actions.addMore('disconnect', 'disconnect');
  actions.addStart('walk', () => [nextAction('walk')]);
  actions.addMenu({
    words: ['ir', 'go'],
    title: msg('actions.walk.label'),
    list: (player) =>
      [...world.town.rooms.values()]
        .filter(({ id }) => id !== world.roomOf(player))
        .map(({ id, name }) => nextAction('go', { id, name })),
  });
}
