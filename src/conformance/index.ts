// `palenque/conformance`: what must hold of every game, for any test runner. Public surface.

import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import type { Game } from '../games/engine/game.js';
import { moduleSchema } from '../games/engine/module.js';
import type { DefinedGame } from '../games/kit/define-game.js';
import { wordingFaults } from '../games/kit/messages.js';
import { languagesConfig } from '../mud/config/languages.js';
import { configFile } from '../mud/config/part.js';
import { readData } from './data.js';
import { checksOf } from './properties.js';
import type { Subject } from './subject.js';

export interface ConformanceOptions<Options, State, View> extends Partial<
  Omit<Subject<Options, State, View>, 'game' | 'module' | 'catalogues'>
> {
  /** The package's `data` folder, as a path or a file URL. */
  readonly data: string | URL;
}

/** The checks by their sentence. Each throws, with the cause, if the game fails it. */
export function conformance<Options, State, View>(
  game: DefinedGame<Game<Options, State, unknown, View>>,
  { data, variants = {}, ...hints }: NoInfer<ConformanceOptions<Options, State, View>>,
): Map<string, () => void> {
  const folders = [typeof data === 'string' ? data : fileURLToPath(data)];
  const module = readData(configFile(`modules/${game.id}/config.yml`, moduleSchema(game)), folders);
  const catalogues = readData(languagesConfig, folders);
  const checkWording = (): void => assert.deepEqual(wordingFaults(catalogues, [game]), []);
  return new Map([
    ['every message is in every language', checkWording],
    ...checksOf({ ...hints, game, module, catalogues, variants }),
  ]);
}
