// The one place where the parts are wired together.
import type { Logger } from 'pino';
import type { Clock } from '../base/clock.js';
import { type Seed } from '../games/engine/seed.js';
import type { Rng } from '../games/engine/rng.js';
import { Accounts } from '../mud/accounts/accounts.js';
import { accountsConfig } from '../mud/accounts/credentials.js';
import { Doorkeeper } from '../mud/accounts/doorkeeper.js';
import { Login } from '../mud/accounts/login.js';
import { Players } from '../mud/accounts/players.js';
import { permissionsConfig } from '../mud/accounts/ranks.js';
import { Activities } from '../mud/activity/activities.js';
import { Pace, clockConfig } from '../mud/activity/pace.js';
import { installChat } from '../mud/chat/install.js';
import { Commands } from '../mud/commands/commands.js';
import { Interpreter } from '../mud/commands/interpreter.js';
import type { Configuration } from '../mud/config/configuration.js';
import { languagesConfig } from '../mud/config/languages.js';
import { limitsConfig } from '../mud/config/limits.js';
import { Help } from '../mud/help/help.js';
import { Reception } from '../mud/session/reception.js';
import { Screens, defaultLanguageConfig } from '../mud/session/screens.js';
import { installSettings } from '../mud/settings/install.js';
import { Options } from '../mud/settings/options.js';
import { installStaff } from '../mud/staff/install.js';
import type { Database } from '../mud/store/database.js';
import { Ids } from '../mud/store/ids.js';
import type { Units } from '../mud/store/units.js';
import { installWorld } from '../mud/world/install.js';
import { Sheets } from '../mud/world/sheets.js';
import { worldConfig } from '../mud/world/town.js';
import { World } from '../mud/world/world.js';
import { offerConfig } from '../rooms/challenges/config/read-offer.js';
import { installChallenges } from '../rooms/challenges/install.js';
import { installFighters } from '../rooms/fighters/install.js';
import { matchesConfig } from '../rooms/matches/config.js';
import { Matches } from '../rooms/matches/matches.js';
import { installPlayCommands } from '../rooms/matches/play-commands.js';
import { installRecordCommands } from '../rooms/matches/record-commands.js';
import { Records } from '../rooms/matches/records.js';

export interface Foundations {
  readonly homeDir: string;
  readonly configuration: Configuration;
  readonly database: Database;
  readonly units: Units;
  readonly clock: Clock;
  readonly log: Logger;
  readonly newSeed: () => Seed;
  /** For chance outside matches, such as a bot's class. */
  readonly rng: Rng;
  /** Stops the server once this turn's output has left. */
  readonly shutdown: () => void;
}

export interface Assembly {
  readonly reception: Reception;
  readonly commands: Commands;
  readonly help: Help;
  readonly world: World;
  readonly matches: Matches;
  readonly players: Players;
  readonly activities: Activities;
}

export function assemble(foundations: Foundations): Assembly {
  const { configuration, database, units, clock, log, newSeed } = foundations;
  const setting = configuration.setting.bind(configuration);
  const journal = units;
  const limits = setting(limitsConfig);
  const permissions = setting(permissionsConfig);

  const screens = new Screens(setting(languagesConfig), setting(defaultLanguageConfig));
  configuration.onReload(() => screens.forget());
  const pace = new Pace(units, setting(clockConfig));
  const ids = new Ids(database);
  const accounts = new Accounts(database);
  const activities = new Activities(journal);
  const players = new Players({ journal, accounts, permissions }, activities);
  const rules = setting(accountsConfig);
  const doorkeeper = new Doorkeeper({ clock, log, accounts, players, rules, limits });
  const login = new Login(accounts, doorkeeper);
  const commands = new Commands(log);
  const interpreter = new Interpreter(commands, activities, limits);
  const reception = new Reception(
    { units, screens, players, activities, login, interpreter, limits },
    commands,
  );

  const options = new Options();
  const sheets = new Sheets();
  const world = new World({ journal, players, activities, town: setting(worldConfig) });
  configuration.onReload(() => world.reconfigure());
  installWorld({ clock, commands, accounts, players, activities, world, sheets });
  installSettings({ commands, options, accounts, activities, doorkeeper, limits });
  const help = new Help(commands);
  const { channels } = installChat({
    units,
    commands,
    accounts,
    players,
    activities,
    world,
    limits,
  });
  const { homeDir: home, shutdown } = foundations;
  const targets = installStaff({
    home,
    units,
    commands,
    accounts,
    players,
    doorkeeper,
    configuration,
    shutdown,
  });
  const fighters = installFighters({
    database,
    configuration,
    commands,
    login,
    accounts,
    players,
    activities,
    sheets,
    targets,
  });

  const records = new Records(database);
  records.discardUnfinished();
  const matches = new Matches({
    units,
    pace,
    records,
    players,
    activities,
    rules: setting(matchesConfig),
    newSeed,
  });
  installPlayCommands({ journal, commands, options, activities, matches });
  installRecordCommands({ commands, matches, records, limits });
  installChallenges({
    offer: setting(offerConfig),
    rng: foundations.rng,
    journal,
    clock,
    pace,
    ids,
    commands,
    accounts,
    players,
    activities,
    world,
    channels,
    fighters,
    matches,
  });

  return { reception, commands, help, world, matches, players, activities };
}
