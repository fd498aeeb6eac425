import { msg } from '../../base/text/message.js';
import type { CharacterData } from '../accounts/character-data.js';
import type { Commands } from '../commands/commands.js';
import type { Configuration } from '../config/configuration.js';
import { languagesConfig } from '../config/languages.js';
import type { Dashboard } from '../staff/dashboard.js';
import type { Targets } from '../staff/targets.js';
import type { Database } from '../store/database.js';
import type { Sheets } from '../world/sheets.js';
import { economyCommand, moneyCommands, type MoneyParts } from './commands.js';
import { economyConfig, itemsConfig } from './config.js';
import { Escrows } from './escrows.js';
import { Grants } from './grants.js';
import { itemCommands, staffItemCommand } from './items-commands.js';
import { isItem, Items } from './items.js';
import { Ledger } from './ledger.js';
import { RestartRefunds } from './restart-refunds.js';
import { storedMoney } from './stored-about.js';
import { Wallets } from './wallets.js';

interface EconomyParts extends Pick<
  MoneyParts,
  'clock' | 'accounts' | 'players' | 'activities' | 'gate' | 'notices'
> {
  readonly database: Database;
  readonly configuration: Configuration;
  readonly commands: Commands;
  readonly sheets: Sheets;
  readonly characterData: CharacterData;
  readonly dashboard: Dashboard;
  readonly targets: Targets;
}

export interface Economy {
  readonly ledger: Ledger;
  readonly wallets: Wallets;
  readonly items: Items;
  readonly escrows: Escrows;
  readonly restartRefunds: RestartRefunds;
}

export function installEconomy(given: EconomyParts): Economy {
  const { database, configuration, clock, commands, players, sheets, targets } = given;
  const rules = configuration.setting(economyConfig);
  const ledger = new Ledger(database, clock);
  const catalogues = configuration.setting(languagesConfig);
  const wallets = new Wallets(ledger, rules, catalogues);
  const items = new Items(ledger, configuration.setting(itemsConfig), catalogues);
  const grants = new Grants(database, ledger, clock, rules);
  const escrows = new Escrows(ledger);
  const restartRefunds = new RestartRefunds(database, escrows, wallets);
  const parts = { ...given, ledger, wallets, items, grants, rules };

  given.characterData.add(storedMoney({ database, ledger, wallets, escrows }));
  commands.addTopic({
    id: 'money',
    names: { es: ['dinero'], en: ['money'] },
    help: 'economy.topic',
  });
  commands.add(...moneyCommands(parts), ...itemCommands(parts));
  commands.addStaff(economyCommand(parts, targets), staffItemCommand(parts, targets));
  given.dashboard.addFigure(msg('console.panels.money'), () => {
    const totals = new Map<string, number>();
    for (const { asset, amount } of escrows.held())
      totals.set(asset, (totals.get(asset) ?? 0) + amount);
    if (totals.size === 0) totals.set(wallets.defaultCurrency, 0);
    return Array.from(totals, ([asset, amount]) => wallets.describe({ asset, amount }));
  });
  sheets.addStatus((player) => wallets.balanceLine(player, wallets.defaultCurrency));

  players.on('entered', (player) => {
    grants.giveStartingMoney(player.id);
    wallets.sendGmcp(player);
    restartRefunds.tell(player);
  });
  players.on('returned', (player) => wallets.sendGmcp(player));
  ledger.on('moved', ({ from, to, asset, reason }) => {
    // The login sends the wallet once, with all its starting money in it.
    if (reason === 'start' || isItem(asset)) return;
    for (const [kind, accountId] of [from.split(':'), to.split(':')]) {
      const player = kind === 'wallet' ? players.withId(Number(accountId)) : undefined;
      if (player) wallets.sendGmcp(player);
    }
  });
  return { ledger, wallets, items, escrows, restartRefunds };
}
