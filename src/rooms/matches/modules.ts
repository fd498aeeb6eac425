import { TABLE_GAMES } from '../../games/catalogue.js';
import type { Game } from '../../games/engine/game.js';
import { type GameModule, moduleSchema } from '../../games/engine/module.js';
import { type ConfigPart, configFile, derivedConfig } from '../../mud/config/part.js';

export interface TableGame {
  readonly game: Game;
  readonly module: GameModule;
}

const moduleFiles = TABLE_GAMES.map((game) => ({
  game,
  file: configFile(`modules/${game.id}/config.yml`, moduleSchema(game)),
}));

/** Every table game with its module file, disabled ones included, by id. */
export const tableModulesConfig: ConfigPart<ReadonlyMap<string, TableGame>> = derivedConfig(
  (get) => new Map(moduleFiles.map(({ game, file }) => [game.id, { game, module: get(file) }])),
);
