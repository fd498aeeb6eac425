import { TABLE_GAMES } from '../../games/catalogue.js';
import type { Game } from '../../games/engine/game.js';
import { type GameModule, moduleSchema } from '../../games/engine/module.js';
import {
  type ConfigPart,
  type ReportProblem,
  configFile,
  derivedConfig,
} from '../../mud/config/part.js';

export interface TableGame {
  readonly game: Game;
  readonly module: GameModule;
}

const moduleFiles = TABLE_GAMES.map((game) => ({
  game,
  file: configFile(`modules/${game.id}/config.yml`, moduleSchema(game)),
}));

/** Reports each command of `entries` that already names another game, or one of `earlier`. */
export function reportSharedWords(
  entries: readonly TableGame[],
  report: ReportProblem,
  earlier: readonly TableGame[] = [],
): void {
  const owners = new Map([
    ...earlier.flatMap(({ game, module }) =>
      module.commands.map((word) => [word, game.id] as const),
    ),
    ...[...earlier, ...entries].map(({ game }) => [game.id, game.id] as const),
  ]);
  for (const { game, module } of entries) {
    for (const word of module.commands) {
      const owner = owners.get(word) ?? game.id;
      if (owner !== game.id)
        report(`modules/${game.id}/config.yml`, 'commands', `"${word}" already names ${owner}`);
      owners.set(word, owner);
    }
  }
}

/** Every table game with its module file, disabled ones included, by id. */
export const tableModulesConfig: ConfigPart<ReadonlyMap<string, TableGame>> = derivedConfig(
  (get, report) => {
    const entries = moduleFiles.map(({ game, file }) => ({ game, module: get(file) }));
    reportSharedWords(entries, report);
    return new Map(entries.map((entry) => [entry.game.id, entry]));
  },
);
