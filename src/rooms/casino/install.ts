import { msg, verbatim } from '../../base/text/message.js';
import type { Player } from '../../mud/accounts/player.js';
import { nextAction } from '../../mud/activity/next-actions.js';
import type { Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import { timezoneConfig } from '../../mud/settings/time-zones.js';
import type { Context, Feature } from '../feature.js';
import { matchesFeature } from '../matches/install.js';
import type { InterruptedMatch } from '../matches/runner/venues.js';
import { adminCommand } from './admin.js';
import { takeBet } from './betting.js';
import { Cashier, roundsSchema } from './cashier.js';
import { entranceCommands, gameCommands, gameHelpPages, type ListedGame } from './commands.js';
import { casinoConfig, type CasinoRules } from './config.js';
import { Dealer } from './dealer.js';
import { LossLimits, lossLimitsSchema } from './loss-limits.js';
import { CASINO_VENUE, roundHooks, type RoundParts, settledMeanwhile } from './round.js';
import { redrawPromisedSeeds, Seeds, seedsSchema } from './seeds.js';
import { storedCasinoChoices } from './stored-about.js';
import { CROUPIER_WORDS } from './wording.js';

interface Casino extends RoundParts {
  readonly rules: Setting<CasinoRules>;
  readonly seeds: Seeds;
  /** Other features add their games to the catalogue. */
  readonly otherGames: (() => readonly ListedGame[])[];
}

/** Each is settled as it stood. One whose match has gone is refunded. */
function settleInterrupted(
  casino: Casino,
  { notices }: Context,
  interrupted: readonly InterruptedMatch[],
): void {
  const { cashier, rules } = casino;
  for (const match of interrupted) {
    const entry = rules().games.get(match.gameId);
    if (entry)
      match.resume(
        roundHooks({ ...rules(), id: match.id, entry, rtp: verbatim(''), isRepeat: true }, casino),
      );
  }
  for (const { id, accountId, asset, staked } of cashier.openTickets()) {
    cashier.refund(id);
    notices.tell(
      accountId,
      msg('casino.refunded-meanwhile', { id, sum: cashier.describe({ asset, amount: staked }) }),
    );
  }
  for (const receipt of cashier.takeUnheard())
    notices.tell(receipt.accountId, settledMeanwhile(receipt, cashier));
}

export const casinoFeature: Feature<Casino> = {
  config: (games) => [casinoConfig(games), timezoneConfig],
  schemas: [roundsSchema, lossLimitsSchema, seedsSchema],
  install(context) {
    const { configuration, commands, players, world, help, setting, games, use } = context;
    const matches = use(matchesFeature);
    const rules = setting(casinoConfig(games));
    const cashier = new Cashier(context);
    const limits = new LossLimits(context);
    limits.addLosses(cashier);
    const seeds = new Seeds(context.database, context.newSeed);
    const otherGames: Casino['otherGames'] = [];
    const casino = { ...context, matches, rules, cashier, limits, seeds, otherGames };
    const bet = (player: Player, gameId: string, args: string = ''): Reply =>
      takeBet(parts, player, gameId, args);
    const dealer: Dealer = new Dealer({ ...casino, askAgain: bet });
    const parts = { ...casino, dealer, bet };
    commands.addTopic({
      id: 'casino',
      names: { es: ['casino'], en: ['casino'] },
      help: 'casino.topic',
    });
    commands.add(...entranceCommands(parts), limits.command, seeds.command);
    context.characterData.add(storedCasinoChoices(context.database));
    commands.addStaff(adminCommand(configuration, cashier));
    commands.addConfigured(() => gameCommands(parts));
    context.actions.addStart('casino', () => [nextAction('casino')]);
    help.addPages(() => gameHelpPages(rules()));
    world.addThing({
      words: CROUPIER_WORDS,
      show: (room) => (room === rules().croupierRoom ? msg('casino.croupier.look') : null),
    });
    players.on('dropped', (player) => dealer.rebetPromptOf(player)?.leave());
    matches.addModules((id) => rules().games.get(id)?.module);
    matches.venues.add(CASINO_VENUE, (interrupted) =>
      settleInterrupted(casino, context, interrupted),
    );
    return casino;
  },
  afterRestore: (_casino, { database, newSeed }) => redrawPromisedSeeds(database, newSeed),
};
