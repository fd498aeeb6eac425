import { z } from 'zod';
import { type GameModule, moduleSchema } from '../../games/engine/module.js';
import { type Classes, type Combat, classesSchema, combatSchema } from '../../games/ring/setup.js';
import { type ConfigPart, configFile } from '../../mud/config/part.js';

export const classesConfig: ConfigPart<Classes> = configFile('classes.yml', classesSchema);

/** The file holds only the combat numbers: a fight's other options come from its challenge. */
export const ringModuleConfig: ConfigPart<GameModule<Combat>> = configFile(
  'modules/ring/config.yml',
  moduleSchema({ family: 'ring', options: combatSchema, look: z.undefined() }),
);
