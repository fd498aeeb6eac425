import type { Accounts } from '../accounts/accounts.js';
import type { Player } from '../accounts/player.js';
import type { Players } from '../accounts/players.js';
import type { Activities } from '../activity/activities.js';
import type { Commands } from '../commands/commands.js';
import type { Limits } from '../config/limits.js';
import type { Setting } from '../config/part.js';
import type { Units } from '../store/units.js';
import type { World } from '../world/world.js';
import { channelsCommand, chatCommand } from './channel-commands.js';
import { Channels } from './channels.js';
import type { Gate } from './gate.js';
import { ignoreCommand } from './ignoring.js';
import { roomTalkCommands } from './room-talk.js';
import { Talk } from './talk.js';
import { tellCommands } from './tells.js';

interface ChatParts {
  readonly units: Units;
  readonly gate: Gate;
  readonly commands: Commands;
  readonly accounts: Accounts;

  readonly players: Players;
  readonly activities: Activities;
  readonly world: Pick<World, 'roomOf' | 'playersIn'>;
  readonly limits: Setting<Limits>;
}

export function installChat(parts: ChatParts): { channels: Channels; talk: Talk } {
  const { units, commands, accounts, players, activities, world, limits } = parts;
  const talk = new Talk(parts.gate, limits);
  const channels = new Channels(players);
  const near = (player: Player): Iterable<Player> =>
    activities.of(player)?.company() ?? world.playersIn(world.roomOf(player));

  commands.add(
    ...roomTalkCommands(talk, near),
    chatCommand(talk, channels),
    channelsCommand,
    ...tellCommands(talk, parts.gate, players, units),
    ignoreCommand(accounts, limits),
  );
  return { channels, talk };
}
