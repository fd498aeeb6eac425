import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { MINUTE } from '../../src/base/duration.js';
import { type GameModule, moduleSchema } from '../../src/games/engine/module.js';
import { ringGame } from '../../src/games/ring/game.js';
import * as setup from '../../src/games/ring/setup.js';

const USUAL_TIME = 5 * MINUTE;

function read(path: string): unknown {
  return parse(readFileSync(new URL(`../../data/${path}.yml`, import.meta.url), 'utf8'));
}

export function shippedRingModule(): GameModule<setup.Combat> {
  return moduleSchema(ringGame, setup.combatSchema).parse(read('modules/ring/config'));
}

/** A Versus in one of the rings of data/, with its classes and combat numbers. */
export function shippedFight(ringId: string): setup.RingOptions {
  return setup.fightOptions({
    combat: shippedRingModule().options,
    classes: setup.classesSchema.parse(read('classes')),
    ringId,
    map: setup.mapSchema.parse(read(`rings/${ringId}`)),
    mode: 'last-standing',
    time: USUAL_TIME,
    modifiers: [],
  });
}
