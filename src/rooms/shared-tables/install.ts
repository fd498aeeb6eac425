import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { fold } from '../../base/words.js';
import { exampleBet } from '../../games/casino/shared/notation.js';
import { returnOfChip } from '../../games/casino/shared/shared-game.js';
import type { TableTerms } from '../../games/casino/shared/table-terms.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Command } from '../../mud/commands/command.js';
import type { Reply } from '../../mud/commands/reply.js';
import type { Held } from '../../mud/economy/escrows.js';
import type { Wallets } from '../../mud/economy/wallets.js';
import type { HelpPage } from '../../mud/help/pages.js';
import { casinoFeature } from '../casino/install.js';
import { RebetPrompt } from '../casino/rebet-prompt.js';
import { LEAVING_WORDS, percentage } from '../casino/wording.js';
import type { Feature } from '../feature.js';
import { matchesFeature } from '../matches/install.js';
import { commandOf, nameOf, wordsOf } from '../tables/catalogue.js';
import { namesFor } from '../tables/game-commands.js';
import { gameSummary } from '../tables/views.js';
import { ChipBook, chipsSchema } from './chip-book.js';
import { type SharedEntry, sharedTablesConfig } from './config.js';
import { LastResults, lastResultsSchema } from './last-results.js';
import { throwHooks } from './settling.js';
import { SHARED_VENUE, SharedTable } from './shared-table.js';

/** The chip for which lists and help pages work out returns. */
const SAMPLE_CHIP = 100;

function bestReturn({ game: { throwing }, module: { options } }: SharedEntry): Text {
  const returns = throwing
    .bets(options)
    .map((bet) => returnOfChip(throwing, options, bet, SAMPLE_CHIP));
  return percentage(Math.max(...returns));
}

function helpPageOf(entry: SharedEntry, terms: TableTerms): HelpPage {
  const { throwing } = entry.game;
  const odds = entry.module.options;
  return {
    names: namesFor(entry),
    topic: 'casino',
    summary: msg('common.value', { value: nameOf(entry) }),
    body: [
      msg('shared-tables.page.title', {
        game: nameOf(entry),
        rtp: bestReturn(entry),
        word: commandOf(entry),
      }),
      msg('shared-tables.guide.lay', exampleBet(throwing, { odds, terms })),
      msg(`${throwing.id}.guide.play`),
      throwing.prizeList(odds),
      msg('shared-tables.page.verbs'),
    ],
  };
}

/** The currency that was typed or, as in any round, the first that the player may stake. */
function currencyFor(
  entry: SharedEntry,
  player: Player,
  typed: string,
  wallets: Wallets,
): string | Refusal {
  const offered = wallets.offeredTo(player);
  if (typed === '') return offered[0] ?? refuse('no-funds', 'casino.no-currency');
  const asset = wallets.currencyNamed(fold(typed).replace(/^(?:de|en|con|in|with)\s+/, ''));
  if (asset === undefined)
    return refuse('bad-argument', 'shared-tables.sit-first', { word: commandOf(entry) });
  return offered.includes(asset)
    ? asset
    : (wallets.cannotPay(player, { asset, amount: 1 }) ?? asset);
}

export const sharedTablesFeature: Feature<ChipBook> = {
  config: (games) => [sharedTablesConfig(games)],
  schemas: [chipsSchema, lastResultsSchema],
  install(context) {
    const { commands, players, activities, help, setting, games, notices, wallets, use } = context;
    const [matches, casino] = [use(matchesFeature), use(casinoFeature)];
    const rules = setting(sharedTablesConfig(games));
    const book = new ChipBook(context);
    const results = new LastResults(context.database, rules);
    const parts = { ...context, matches, rules, book, results, limits: casino.limits };
    const tables: SharedTable[] = [];
    const tableFor = (gameId: string, asset: string): SharedTable => {
      const known = tables.find((each) => each.gameId === gameId && each.asset === asset);
      const table = known ?? new SharedTable(gameId, asset, parts);
      if (!known) tables.push(table);
      return table;
    };
    const entries = (): SharedEntry[] => [...rules().games.values()];
    const openGames = (): SharedEntry[] => entries().filter(({ module }) => module.enabled);
    const run = (entry: SharedEntry, player: Player, args: string): Reply => {
      const { id } = entry.game;
      if (LEAVING_WORDS.includes(fold(args))) {
        for (const table of tables) {
          const reply = table.gameId === id && table.leave(player);
          if (reply) return reply;
        }
        return refuse('wrong-state', 'casino.not-playing');
      }
      const asset = currencyFor(entry, player, args, wallets);
      if (asset instanceof Refusal) return asset;
      const activity = activities.of(player);
      if (activity instanceof RebetPrompt) activity.leave();
      return tableFor(id, asset).sit(player);
    };

    commands.addConfigured(() =>
      entries().map((entry): Command => ({
        names: namesFor(entry),
        help: 'shared-tables.help',
        topic: 'casino',
        exact: true,
        run: (player, args) => run(entry, player, args),
      })),
    );
    casino.otherGames.push(() =>
      openGames().map((entry) => ({
        label: nameOf(entry),
        words: wordsOf(entry),
        detail: msg('shared-tables.detail', { word: commandOf(entry), rtp: bestReturn(entry) }),
        summary: (catalogue) => ({ ...gameSummary(entry, catalogue, [1]), shared: true }),
        run: (player, args) => run(entry, player, args),
      })),
    );
    casino.limits.addLosses(book);
    casino.cashier.addTakings(book);
    help.addPages(() => openGames().map((entry) => helpPageOf(entry, rules().terms)));
    // The rows stay at an erasure, as transfers do: they are the house's figures, and hold no name.
    context.characterData.add({
      show({ id }) {
        const count = book.throwsOf(id);
        return count > 0 ? msg('shared-tables.data', { count }) : [];
      },
    });
    players.on('dropped', (player) => {
      for (const table of tables) table.leave(player);
    });

    matches.addModules((id) => rules().games.get(id)?.module);
    matches.venues.add(SHARED_VENUE, (interrupted) => {
      for (const match of interrupted) {
        const { id, gameId: game, notes } = match;
        const entry = rules().games.get(game);
        const before = context.escrows.held(id);
        const resumed =
          entry && match.resume(throwHooks(entry, { id, game, asset: notes.asset }, parts));
        if (resumed) results.note(entry.game, notes.asset, resumed);
        if (resumed && !resumed.situation.outcome?.tallies)
          for (const held of before) tellReturned(held);
      }
      // Those of a throw whose record is gone, as after a restore.
      for (const id of book.openThrows()) for (const held of book.close(id)) tellReturned(held);
    });
    function tellReturned(held: Held): void {
      notices.tell(
        held.accountId,
        msg('shared-tables.returned', { id: held.id, sum: wallets.describe(held) }),
      );
    }
    return book;
  },
};
