// The booth is where a player is during a round and just after it. Few commands work there.

import { fold } from '../../base/words.js';
import type { CommandInfo } from '../../mud/commands/command.js';
import { namesOf } from '../../mud/commands/commands.js';
import type { CasinoRules, HouseGame } from './config.js';

const WAYS_OUT = ['salir', 'desconectar', 'aceptar', 'rechazar'];

/** The commands of any match, the ways out, and those that the operator lets in. */
export function isAllowedInBooth(command: CommandInfo, arena: CasinoRules['arena']): boolean {
  const allowed = [
    ...WAYS_OUT,
    ...arena.allowedCommands.map((word) => fold(word).replace(/^\//, '')),
  ];
  return command.topic === 'matches' || namesOf(command).some((name) => allowed.includes(name));
}

export function isCommandOf({ game }: HouseGame, command: CommandInfo): boolean {
  return command.names.es.includes(game.id);
}
