import { pageOf } from '../../base/lists.js';
import { Refusal } from '../../base/refusal.js';
import { msg, type Params } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import { type NextAction, nextAction, type NextActions } from '../../mud/activity/next-actions.js';
import { atEachBotLevel, botLevelName, botLevelWord } from '../matches/actions.js';
import { readBotLevel } from '../matches/bots/bots.js';
import { withRulesShown } from '../setup/house-rules/chosen.js';
import { commandOf, nameOf, seatCounts } from './catalogue.js';
import type { Tables } from './game-commands.js';
import type { Rematches } from './rematch.js';
import type { Table } from './table.js';

function gamesMenu({ catalogue }: Tables, key: string, params: Params = {}): NextAction[] {
  return catalogue.enabled.map((entry) =>
    nextAction(key, { ...params, game: nameOf(entry), word: commandOf(entry) }),
  );
}

function joinable({ list, rules, wallets }: Tables, player: Player): NextAction[] {
  return pageOf([list.in('joinable')], 1, rules().rows)
    .filter((table) => !table.whyUnwelcome(player))
    .map((table) => {
      const {
        id,
        host,
        setup: { entry, stake, rules: own },
      } = table;
      const staked =
        stake.amount === 0
          ? msg('tables.friendly')
          : msg('tables.for-stake', { sum: wallets.describe(stake) });
      return nextAction('sit', {
        id,
        host: host.name,
        game: nameOf(entry),
        stake: withRulesShown(staked, entry, own),
      });
    });
}

function hostActions(table: Table): NextAction[] {
  if (table.state !== 'open' || table.isDuel) return [];
  const counts = seatCounts(table.setup.entry);
  return [
    ...(counts.length > 1 ? [nextAction('start-table', {}, counts.includes(table.taken))] : []),
    ...(table.setup.stake.amount === 0 ? [nextAction('fill-table')] : []),
  ];
}

export function addTableActions(actions: NextActions, tables: Tables, rematches: Rematches): void {
  const { list, activities } = tables;
  // It names its game, since a fight or the casino may have come since.
  const rematch = (player: Player): NextAction[] => {
    const entry = rematches.gameOf(player);
    return entry && !activities.of(player) ? [nextAction('rematch', { game: nameOf(entry) })] : [];
  };
  actions.addOngoing((player) => [
    ...list
      .joinedBy(player)
      .filter((table) => table.isHostedBy(player))
      .flatMap(hostActions),
    ...rematch(player),
  ]);
  actions.addStart('bot', () => [nextAction('bot')]);
  actions.addStart('tables', () => [nextAction('tables')]);
  actions.addMenu({
    words: ['bot'],
    title: msg('actions.bot.label'),
    list: () => [nextAction('bot-levels'), ...gamesMenu(tables, 'bot-game')],
  });
  actions.addMenu({
    words: ['nivel', 'level'],
    title: msg('actions.bot-levels.label'),
    list: () => atEachBotLevel('bot-level'),
    within(word) {
      const level = readBotLevel(word, tables.rules().botLevel);
      if (level instanceof Refusal) return undefined;
      return {
        title: msg('actions.bot-level.title', { name: botLevelName(level) }),
        list: () => gamesMenu(tables, 'bot-game-at', { level: botLevelWord(level) }),
      };
    },
  });
  actions.addMenu({
    words: ['abrir', 'open'],
    title: msg('actions.open.label'),
    list: () => gamesMenu(tables, 'open-game'),
  });
  actions.addMenu({
    words: ['mesas', 'tables'],
    title: msg('actions.tables.label'),
    list: (player) => [nextAction('open'), ...joinable(tables, player)],
  });
}

/** `recent` gives the `id`, `game`, `result` and `when` of a player's last matches. */
export function addHistoryActions(
  actions: NextActions,
  recent: (player: Player) => Params[],
): void {
  actions.addMore('history', 'history', 'replays');
  actions.addMenu({
    words: ['repeticiones', 'replays'],
    title: msg('actions.replays.label'),
    list: (player) => recent(player).map((match) => nextAction('replay', match)),
  });
}

export function replayActions(index: number, last: number): NextAction[] {
  return [
    nextAction('step-back', {}, index > 0),
    nextAction('step-on', {}, index < last),
    nextAction('last-step', {}, index < last),
    nextAction('leave'),
  ];
}
