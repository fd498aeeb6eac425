import type { Commands } from '../commands/commands.js';
import type { Configuration } from '../config/configuration.js';
import { languagesConfig } from '../config/languages.js';
import type { Targets } from '../staff/targets.js';
import type { Database } from '../store/database.js';
import type { Sheets } from '../world/sheets.js';
import { type MoneyParts, economyCommand, moneyCommands } from './commands.js';
import { economyConfig } from './config.js';
import { Escrows } from './escrows.js';
import { Grants } from './grants.js';
import { Ledger } from './ledger.js';
import { Wallets } from './wallets.js';

interface EconomyParts extends Pick<MoneyParts, 'clock' | 'accounts' | 'players' | 'activities'> {
  readonly database: Database;
  readonly configuration: Configuration;
  readonly commands: Commands;
  readonly sheets: Sheets;
  readonly targets: Targets;
}

export interface Economy {
  readonly ledger: Ledger;
  readonly wallets: Wallets;
  readonly escrows: Escrows;
}

export function installEconomy(given: EconomyParts): Economy {
  const { database, configuration, clock, commands, players, sheets, targets } = given;
  const rules = configuration.setting(economyConfig);
  const ledger = new Ledger(database, clock);
  const wallets = new Wallets(ledger, rules, configuration.setting(languagesConfig));
  const grants = new Grants(database, ledger, clock, rules);
  const parts = { ...given, ledger, wallets, grants, rules };

  commands.addTopic({
    id: 'money',
    names: { es: ['dinero'], en: ['money'] },
    help: 'economy.topic',
  });
  commands.add(...moneyCommands(parts));
  commands.addStaff(economyCommand(parts, targets));
  sheets.addStatus((player) => wallets.balanceLine(player, wallets.defaultCurrency));

  players.on('entered', (player) => {
    grants.giveStartingMoney(player.id);
    wallets.sendGmcp(player);
  });
  players.on('returned', (player) => wallets.sendGmcp(player));
  ledger.on('moved', ({ from, to, reason }) => {
    // The login sends the wallet once, with all its starting money in it.
    if (reason === 'start') return;
    for (const [kind, accountId] of [from.split(':'), to.split(':')]) {
      const player = kind === 'wallet' ? players.withId(Number(accountId)) : undefined;
      if (player) wallets.sendGmcp(player);
    }
  });
  return { ledger, wallets, escrows: new Escrows(ledger) };
}
