import { msg, verbatim } from '../../base/text/message.js';
import type { Register } from '../../rooms/challenges/register.js';
import { placesOf } from '../../rooms/challenges/views.js';
import type { Matches } from '../../rooms/matches/matches.js';
import { roll } from '../../rooms/matches/roll.js';
import type { Mud } from './mud.js';

/** What each feature shows on the operator's console. */
export function wireDashboard(mud: Mud, register: Register, matches: Matches): void {
  const { dashboard, players, activities, world, escrows, wallets } = mud;
  dashboard.addList({
    title: msg('console.panels.players'),
    total: () => players.count,
    items: () => players.all(),
    row(player) {
      const place = activities.of(player)?.doing ?? world.roomName(world.roomOf(player));
      return [player.name, player.session ? place : msg('console.link-down')];
    },
  });
  dashboard.addList({
    title: msg('console.panels.challenges'),
    total: () => register.count,
    items: () => register.all(),
    row: (challenge) => [
      challenge.id,
      placesOf(challenge),
      msg(`hall.states.${challenge.state}`),
      challenge.title,
    ],
  });
  dashboard.addList({
    title: msg('console.panels.matches'),
    total: () => matches.count,
    items: () => matches.all(),
    row: ({ plan, stage }) => [plan.id, verbatim(plan.module.displayName), roll(stage.names)],
  });
  dashboard.addFigure(msg('console.panels.money'), () => {
    const totals = new Map<string, number>();
    for (const { asset, amount } of escrows.held()) {
      totals.set(asset, (totals.get(asset) ?? 0) + amount);
    }
    if (totals.size === 0) totals.set(wallets.defaultCurrency, 0);
    return Array.from(totals, ([asset, amount]) => wallets.describe({ asset, amount }));
  });
}
