import { looksLikeAmount } from '../../base/amount.js';
import { pageOf } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { laidOutOnce, type Output } from '../../base/text/output.js';
import { fold, splitFirstWord } from '../../base/words.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { HelpPage } from '../../mud/help/help.js';
import type { Needs } from '../feature.js';
import { lobbyPage } from '../lobby/lobby-list.js';
import { readBotLevel } from '../matches/bots/bots.js';
import type { TableGame } from '../matches/config.js';
import type { Board } from '../rankings/boards.js';
import { commandOf, englishCommandOf, type GameCatalogue, nameOf, wordsOf } from './catalogue.js';
import type { Hosting } from './hosting.js';
import { showGameOptions } from './options.js';
import { parseTableRequest } from './request.js';
import type { Table, TableParts } from './table.js';
import { gameIntroduction, gameList, gameSummary, tableList, tableSummaries } from './views.js';

/** What the tables' commands, and features that seat people, are built from. */
export interface Tables
  extends
    TableParts,
    Needs<
      'homeDir' | 'commands' | 'slices' | 'offThread' | 'games' | 'database' | 'clock' | 'accounts'
    > {
  readonly catalogue: GameCatalogue;
  readonly hosting: Hosting;
  readonly ratingOf: (board: Board, accountId: number) => number;
}

export function tableCommand(es: string, en: string, run: Command['run']): Command {
  return { names: { es: [es], en: [en] }, help: `tables.help.${es}`, topic: 'tables', run };
}

const VERBS = new Map([
  ['crear', 'create'],
  ['create', 'create'],
  ['duelo', 'duel'],
  ['duel', 'duel'],
  ['bot', 'bot'],
]);

function runGameCommand(parts: Tables, id: string, player: Player, args: string): Reply {
  const { catalogue, list, hosting, players, rules } = parts;
  const entry = catalogue.playable(id);
  if (entry instanceof Refusal) return entry;
  if (args === '') {
    const own = pageOf([list.in(`joinable ${id}`), list.in(`game ${id}`)], 1, rules().rows);
    player.page([gameIntroduction(entry), own.length > 0 ? tableList(own, parts, []) : []]);
    return DONE;
  }
  const [first, rest] = splitFirstWord(args);
  if (['opciones', 'options'].includes(fold(first))) return showGameOptions(parts, player, entry);
  const named = VERBS.get(fold(first));
  if (!named && !looksLikeAmount(first))
    return refuse('bad-argument', 'tables.lobby.commands', { word: commandOf(entry) });
  const request = parseTableRequest(
    named ? rest : args,
    (word) => named === 'duel' && players.named(word) !== undefined,
  );
  if (request instanceof Refusal) return request;
  if (named === 'duel') return hosting.duel(player, entry, request);
  if (named !== 'bot') return hosting.create(player, entry, request);
  if (request.amount !== undefined && request.amount !== '0')
    return refuse('not-allowed', 'tables.no-stake-with-bots');
  const level = readBotLevel(request.words.join(' '), rules().botLevel);
  return level instanceof Refusal ? level : hosting.playBots(player, entry, level, request);
}

export function namesFor(entry: TableGame): Command['names'] {
  return { es: wordsOf(entry), en: [englishCommandOf(entry)] };
}

/** A command for each game, under the names that its module file gives. */
export function gameCommands(parts: Tables): Command[] {
  return parts.catalogue.all.map((entry) => ({
    names: namesFor(entry),
    help: 'tables.help.game',
    topic: 'tables',
    exact: true,
    run: (player, args) => runGameCommand(parts, entry.game.id, player, args),
  }));
}

export function gameHelpPages(catalogue: GameCatalogue): HelpPage[] {
  return catalogue.enabled.map((entry) => ({
    names: namesFor(entry),
    topic: 'games',
    summary: msg('common.value', { value: nameOf(entry) }),
    body: gameIntroduction(entry),
  }));
}

export function showTables(
  parts: Tables,
  player: Player,
  shown: readonly Table[],
  more: Output,
): Reply {
  player.page(tableList(shown, parts, more));
  if (player.wantsGmcp('Palenque.Tables'))
    player.gmcp('Palenque.Tables', tableSummaries(shown, parts));
  return DONE;
}

export function browsingCommands(parts: Tables): Command[] {
  const { catalogue, list, rules } = parts;
  let shown: { entries: readonly TableGame[]; list: Output } | null = null;
  const currentList = (): Output => {
    const entries = catalogue.enabled;
    if (
      entries.length !== shown?.entries.length ||
      entries.some((entry, index) => entry !== shown?.entries[index])
    )
      shown = { entries, list: laidOutOnce(gameList(entries)) };
    return shown.list;
  };
  const games = tableCommand('juegos', 'games', (player) => {
    const { session } = player;
    player.page(currentList());
    session?.gmcp(
      'Palenque.Games',
      catalogue.enabled.map((entry) => gameSummary(entry, session.screen.catalogue)),
    );
    return DONE;
  });
  const tables: Command = tableCommand('mesas', 'tables', (player, args) => {
    const groups = [
      list.joinedBy(player),
      list.inviting(player),
      list.in('joinable'),
      list.in('without bots'),
      list.all,
    ];
    const page = lobbyPage(groups, {
      total: list.all.size,
      rows: rules().rows,
      typed: args,
      moreKey: 'tables.more-tables',
    });
    return page instanceof Refusal ? page : showTables(parts, player, page.shown, page.more);
  });
  return [games, tables];
}
