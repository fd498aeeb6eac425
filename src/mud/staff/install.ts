import type { Logger } from 'pino';
import { Refusal } from '../../base/refusal.js';
import type { Authenticator } from '../accounts/authenticator.js';
import type { CharacterData } from '../accounts/character-data.js';
import { accountsConfig } from '../accounts/credentials.js';
import type { Notices } from '../accounts/notices.js';
import { permissionsConfig } from '../accounts/ranks.js';
import { wordsInUse } from '../accounts/reserved-names.js';
import type { Tokens } from '../accounts/tokens.js';
import type { Talk } from '../chat/talk.js';
import { type Commands, usage } from '../commands/commands.js';
import { DONE } from '../commands/reply.js';
import type { Configuration } from '../config/configuration.js';
import { languagesConfig } from '../config/languages.js';
import { limitsConfig } from '../config/limits.js';
import type { Database } from '../store/database.js';
import type { Units } from '../store/units.js';
import { type PeopleParts, sheetOf } from '../world/people.js';
import { Addresses } from './addresses.js';
import { banCheck, banCommand, unbanCommand } from './ban-commands.js';
import { Bans } from './bans.js';
import { kickCommand, silenceCommand } from './moderation.js';
import { reloadCommand, shutdownCommand } from './operation.js';
import { permissionCommand } from './permission.js';
import { rankCommand } from './rank.js';
import { renameCommand } from './rename.js';
import { resetPasswordCommand } from './reset-password.js';
import { Sanctions } from './sanctions.js';
import { announceCommand, staffChannelCommand } from './speaking.js';
import { summonCommand } from './summon.js';
import { Targets } from './targets.js';

interface StaffParts extends PeopleParts {
  readonly database: Database;
  readonly log: Logger;
  readonly characterData: CharacterData;
  readonly notices: Notices;
  readonly talk: Talk;
  readonly home: string;
  readonly units: Units;
  readonly commands: Commands;

  readonly authenticator: Authenticator;
  readonly tokens: Tokens;
  readonly configuration: Configuration;
  /** Called inside the unit of `apagar`, so it must leave the stopping for later. */
  readonly shutdown: () => void;
}

/** Gives what other features' staff commands need to act on a character under the same rules. */
export function installStaff(parts: StaffParts): Targets {
  const { units, commands, accounts, players, authenticator, configuration } = parts;
  const limits = configuration.setting(limitsConfig);
  const bans = new Bans(parts.home, units, accounts);
  const targets = new Targets(accounts, players, bans);
  const banning = { units, accounts, tokens: parts.tokens, players, targets, limits, bans };
  authenticator.addCheck(banCheck(banning));
  authenticator.reserveNames(wordsInUse(commands, configuration.setting(languagesConfig)));
  const sanctions = new Sanctions({ ...parts, ...banning, addresses: new Addresses(parts) });
  parts.characterData.add(sanctions);
  commands.lendToConsole('ficha', (actor, name) => {
    const account = name === '' ? usage({ help: 'world.commands.sheet' }) : accounts.find(name);
    if (account instanceof Refusal) return account;
    actor.tell([sheetOf(parts, account, actor), parts.sheets.staffLinesOf(account, actor)]);
    return DONE;
  });
  commands.addStaff(
    ...sanctions.commands,
    staffChannelCommand(players, parts.talk, limits),
    renameCommand({ ...parts, targets }),
    summonCommand({ ...parts, targets }),
    rankCommand(accounts, targets),
    permissionCommand(accounts, targets, configuration.setting(permissionsConfig)),
    announceCommand(players, limits),
    kickCommand(players, targets, limits),
    silenceCommand(accounts, targets, units, limits),
    banCommand(banning),
    unbanCommand(banning),
    resetPasswordCommand(authenticator, targets, configuration.setting(accountsConfig)),
    reloadCommand(configuration),
    shutdownCommand(parts.shutdown),
  );
  return targets;
}
