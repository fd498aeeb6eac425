import { msg } from '../../base/text/message.js';
import { rowsIn } from '../../mud/accounts/character-data.js';
import type { Command } from '../../mud/commands/command.js';
import { wagerConfig } from '../../mud/economy/config.js';
import type { Context, Feature } from '../feature.js';
import { lobbyFeature } from '../lobby/install.js';
import { tableModulesConfig } from '../matches/config.js';
import { rankingsFeature } from '../rankings/install.js';
import { hallsFile } from '../setup/offer/files.js';
import { addHistoryActions, addTableActions } from './actions.js';
import { TableAnnouncer } from './announcer.js';
import { GameCatalogue, wordsOf } from './catalogue.js';
import { tablesConfig } from './config.js';
import { browsingCommands, gameCommands, gameHelpPages, type Tables } from './game-commands.js';
import { historyCommand, recentMatches, totalsLine } from './history-command.js';
import { historySchema, MatchHistory } from './history.js';
import { Hosting } from './hosting.js';
import { Rematches } from './rematch.js';
import { replayCommand } from './replays.js';
import { seatCommands, tableInvitations } from './seat-commands.js';
import { SPOTS_FILE, spotsSchema, StandingTables } from './standing-tables.js';
import { Table, TABLE_VENUE } from './table.js';
import { boardOf, nameIdenticalTable } from './views.js';

function createTables(context: Context, rematches: Rematches): Tables {
  const { use, setting, games } = context;
  const announcer = new TableAnnouncer(context);
  const onEvent: Tables['onEvent'] = (table, event) => {
    announcer.announce(table, event);
    if (event.kind === 'opened') nameIdenticalTable(parts.list, table, parts.rules().rows);
    if (event.kind !== 'result') return;
    rematches.remember(table, event.result);
    if (!table.isRated || event.result.seats.some(({ entrant }) => entrant.bot)) return;
    use(rankingsFeature).scoreTable(event.result, boardOf(table.setup.entry));
  };
  const parts = {
    ...context,
    ...use(lobbyFeature).addVenue<Table>(),
    catalogue: new GameCatalogue(setting(tableModulesConfig(games))),
    rules: setting(tablesConfig),
    wager: setting(wagerConfig),
    botNames: () => setting(hallsFile)().bots.names,
    onEvent,
  };
  const ratingOf: Tables['ratingOf'] = (board, id) => use(rankingsFeature).ratingOf(board, id);
  return { ...parts, hosting: new Hosting(parts), ratingOf };
}

/** Gives `historial`. */
function installHistory(context: Context, tables: Tables): Command {
  const { database, sheets, characterData, use } = context;
  const history = new MatchHistory(context);
  const parts = { ...context, ...tables, history };
  tables.matches.on('ended', (result, payouts) => history.add(result, payouts));
  use(rankingsFeature).annulments.on('annulled', (id, accountIds) => history.annul(id, accountIds));
  sheets.addLines(({ id }) => totalsLine(parts, id, 'totals'));
  characterData.add({
    ...rowsIn(database, 'history_totals'),
    show: ({ id }) => [
      totalsLine(parts, id, 'totals'),
      totalsLine(parts, id, 'casino'),
      msg('account.data.matches', { count: history.count(id) }),
    ],
    sweep: (id) => history.sweep(id),
  });
  addHistoryActions(context.actions, (player) => recentMatches(parts, player));
  return historyCommand(parts);
}

export const tablesFeature: Feature<Tables> = {
  config: (games) => [tablesConfig, tableModulesConfig(games), hallsFile],
  schemas: [historySchema],
  documents: { [SPOTS_FILE]: spotsSchema },
  install(context) {
    const { commands, help, use } = context;
    const rankings = use(rankingsFeature);
    const rematches = new Rematches();
    const tables = createTables(context, rematches);
    const { catalogue, matches } = tables;
    const standing = new StandingTables(tables);
    commands.addTopic({
      id: 'tables',
      names: { es: ['mesas'], en: ['tables'] },
      help: 'tables.topic',
    });
    commands.addTopic({
      id: 'games',
      names: { es: ['juegos'], en: ['games'] },
      help: 'tables.games-topic',
    });
    commands.add(
      ...browsingCommands(tables),
      standing.sitCommand,
      rematches.command(tables),
      installHistory(context, tables),
      replayCommand(tables),
      ...seatCommands(tables),
    );
    commands.addStaff(standing.staffCommand);

    commands.addConfigured(() => gameCommands(tables));
    addTableActions(context.actions, tables, rematches);
    context.use(lobbyFeature).proposers.push((player) => tableInvitations(tables, player));
    help.addPages(() => gameHelpPages(catalogue));
    rankings.addPages(() =>
      catalogue.all.map((entry) => rankings.pageOf(boardOf(entry), wordsOf(entry))),
    );
    matches.addModules((id) => catalogue.withId(id)?.module);
    matches.venues.add(TABLE_VENUE, (interrupted) => {
      for (const match of interrupted) {
        const { host, terms, wager } = match.notes;
        const entry = catalogue.withId(match.gameId);
        if (entry)
          new Table(tables, host, { ...terms, entry, stake: wager.stake }, wager, match.id).resume([
            match,
          ]);
      }
    });
    return tables;
  },
};
