import type { Logger } from 'pino';
import type { Clock } from '../base/clock.js';
import { Accounts, accountsSchema } from './accounts/accounts.js';
import { Authenticator } from './accounts/authenticator.js';
import { markingBots } from './accounts/bot-mark.js';
import { CharacterData } from './accounts/character-data.js';
import { accountsConfig } from './accounts/credentials.js';
import { erasuresSchema } from './accounts/erasures.js';
import { Greetings } from './accounts/greetings.js';
import { Login } from './accounts/login.js';
import { Notices, noticesSchema } from './accounts/notices.js';
import { Players } from './accounts/players.js';
import { permissionsConfig } from './accounts/ranks.js';
import { RecoveryCodes, recoveryCodesSchema } from './accounts/recovery-codes.js';
import { Tokens, tokensSchema } from './accounts/tokens.js';
import { Activities } from './activity/activities.js';
import { menuCommand } from './activity/menu-command.js';
import { NextActions } from './activity/next-actions.js';
import { clockConfig, Pace } from './activity/pace.js';
import type { Channels } from './chat/channels.js';
import { Gate } from './chat/gate.js';
import { installChat } from './chat/install.js';
import type { Talk } from './chat/talk.js';
import { Commands } from './commands/commands.js';
import { Interpreter } from './commands/interpreter.js';
import { Slices } from './commands/slices.js';
import type { Configuration } from './config/configuration.js';
import { languagesConfig } from './config/languages.js';
import { limitsConfig } from './config/limits.js';
import type { ConfigPart, Setting } from './config/part.js';
import { formatProblem } from './config/problem.js';
import { webConfig } from './config/web.js';
import { economyConfig, itemsConfig, wagerConfig } from './economy/config.js';
import { grantsSchema } from './economy/grants.js';
import { type Economy, installEconomy } from './economy/install.js';
import { ledgerSchema } from './economy/ledger.js';
import { restartRefundsSchema } from './economy/restart-refunds.js';
import { addHelpActions } from './help/actions.js';
import { Help } from './help/help.js';
import type { LimitLog } from './net/limit-log.js';
import { telnetConfig } from './net/telnet-config.js';
import { installProfile } from './session/profile.js';
import { defaultLanguageConfig, Screens } from './session/screens.js';
import { Sessions } from './session/sessions.js';
import { SlowLane, type Stopwatch } from './session/slow-lane.js';
import { Sounds, soundsConfig } from './session/sounds.js';
import { installSettings } from './settings/install.js';
import { Options } from './settings/options.js';
import { installOwnData } from './settings/own-data.js';
import { addressesSchema } from './staff/addresses.js';
import { Dashboard } from './staff/dashboard.js';
import { installStaff } from './staff/install.js';
import { sanctionsSchema } from './staff/sanctions.js';
import type { Targets } from './staff/targets.js';
import type { Database } from './store/database.js';
import { homeClockSchema } from './store/home-clock.js';
import { Ids, idsSchema } from './store/ids.js';
import type { Schema } from './store/migrations.js';
import type { Units } from './store/units.js';
import { installWorld } from './world/install.js';
import { Sheets } from './world/sheets.js';
import { worldConfig } from './world/town.js';
import { World } from './world/world.js';

export const MUD_CONFIG: readonly ConfigPart<unknown>[] = [
  languagesConfig,
  defaultLanguageConfig,
  clockConfig,
  accountsConfig,
  limitsConfig,
  webConfig,
  telnetConfig,
  soundsConfig,
  permissionsConfig,
  worldConfig,
  economyConfig,
  wagerConfig,
  itemsConfig,
];

export const MUD_SCHEMAS: readonly Schema[] = [
  accountsSchema,
  tokensSchema,
  idsSchema,
  noticesSchema,
  ledgerSchema,
  grantsSchema,
  restartRefundsSchema,
  homeClockSchema,
  recoveryCodesSchema,
  erasuresSchema,
  addressesSchema,
  sanctionsSchema,
];

export interface Foundations {
  readonly homeDir: string;
  readonly configuration: Configuration;
  readonly database: Database;
  readonly units: Units;
  readonly clock: Clock;
  readonly stopwatch: Stopwatch;
  readonly log: Logger;
  readonly limitLog: LimitLog;
  /** Stops the server once this turn's output has left. */
  readonly shutdown: () => void;
}

/** A MUD with no games in it: the parts that features are built on. */
export interface Mud extends Foundations, Economy {
  readonly setting: <Value>(part: ConfigPart<Value>) => Setting<Value>;
  readonly sessions: Sessions;
  readonly pace: Pace;
  readonly ids: Ids;
  readonly accounts: Accounts;
  readonly characterData: CharacterData;
  readonly activities: Activities;
  readonly actions: NextActions;
  readonly sounds: Sounds;
  readonly players: Players;
  readonly authenticator: Authenticator;
  readonly tokens: Tokens;
  readonly recoveryCodes: RecoveryCodes;
  readonly login: Login;
  readonly commands: Commands;
  readonly slices: Slices;
  readonly options: Options;
  readonly sheets: Sheets;
  readonly world: World;
  readonly help: Help;
  readonly channels: Channels;
  readonly talk: Talk;
  readonly gate: Gate;
  readonly notices: Notices;
  readonly greetings: Greetings;
  readonly targets: Targets;
  readonly dashboard: Dashboard;
}

export function createMud(foundations: Foundations): Mud {
  const { configuration, database, units, clock, log } = foundations;
  const setting = configuration.setting.bind(configuration);
  const limits = setting(limitsConfig);
  const accounts = new Accounts(database);
  const catalogues = markingBots(setting(languagesConfig), accounts, units);
  const screens = new Screens(catalogues, setting(defaultLanguageConfig));
  const activities = new Activities(units);
  const players = new Players(
    { journal: units, accounts, permissions: setting(permissionsConfig) },
    activities,
  );
  const commands = new Commands(log);
  const gate = new Gate({ clock: units, accounts, players, limits });
  const core = {
    ...foundations,
    setting,
    limits,
    screens,
    accounts,
    activities,
    players,
    commands,
    gate,
    characterData: new CharacterData(),
    recoveryCodes: new RecoveryCodes(database),
    tokens: new Tokens(foundations.database, units),
  };
  const authenticator = new Authenticator({ ...core, rules: setting(accountsConfig) });
  const login = new Login(accounts, authenticator);
  const interpreter = new Interpreter(commands, activities, limits);
  const slowLane = new SlowLane(core);
  const sessions = new Sessions({ ...core, login, authenticator, interpreter, slowLane }, commands);
  installProfile(players, accounts, commands);
  const slices = new Slices(units);
  const parts = {
    ...core,
    authenticator,
    login,
    sessions,
    slices,
    pace: new Pace(units, setting(clockConfig)),
    actions: new NextActions(units, activities, players),
    sounds: new Sounds(players, configuration),
    ids: new Ids(database),
    options: new Options(),
    sheets: new Sheets(),
    greetings: new Greetings(units),
    notices: new Notices(database, players, catalogues),
    world: new World({ ...core, journal: units, town: setting(worldConfig) }),
    dashboard: new Dashboard({
      clock,
      catalogue: () => screens.plain.catalogue,
      commandsRun: () => sessions.requests,
      staffCommands: () => commands.forConsole(),
    }),
  };
  const logSkipped = (): void => {
    const skipped = configuration.warnings.map(formatProblem);
    if (skipped.length > 0) log.warn({ skipped }, 'overrides skipped');
  };
  logSkipped();
  configuration.onReload(() => {
    logSkipped();
    screens.forget();
    commands.reconfigure();
    parts.world.reconfigure();
    log.info('configuration reloaded');
  });
  installWorld(parts);
  installSettings(parts);
  installOwnData(parts);
  commands.add(menuCommand(parts.actions, activities, interpreter));
  const help = new Help(commands);
  addHelpActions(parts.actions, help);
  const chat = installChat(parts);
  const targets = installStaff({ ...parts, ...chat, home: foundations.homeDir });
  const economy = installEconomy({ ...parts, targets });
  // Last, so that it is not pushed off the screen by the room.
  players.onLogin((player) => parts.notices.deliver(player));
  players.on('entered', (player) => parts.greetings.deliver(player));
  return { ...parts, ...chat, ...economy, help, targets };
}
