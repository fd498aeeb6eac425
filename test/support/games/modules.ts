import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Game } from '../../../src/games/engine/game.js';
import { type GameModule, moduleSchema } from '../../../src/games/engine/module.js';
import { SHIPPED_DATA_DIR } from '../../../src/mud/config/paths.js';

/** A game's module file as it is written, before any schema reads it. */
export function shippedModuleFile(id: string): Record<string, unknown> {
  return parse(readFileSync(join(SHIPPED_DATA_DIR, 'modules', id, 'config.yml'), 'utf8'));
}

export function shippedModule<Options, State, Move, View, Event, Look>(
  game: Game<Options, State, Move, View, Event, Look>,
): GameModule<Options, Look> {
  return moduleSchema<Options, Look>(game).parse(shippedModuleFile(game.id));
}
