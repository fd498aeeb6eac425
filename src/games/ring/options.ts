import { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import { identifier, positiveDuration, section } from '../../base/schema.js';
import { type Classes, classesSchema } from './config/classes.js';
import { combatSchema } from './config/combat.js';
import { mapSchema } from './config/map.js';
import { MODES } from './modes/catalogue.js';
import { MODIFIERS, findModifier } from './modifiers/catalogue.js';
import type { ChosenModifier, RingOptions } from './rules/state.js';

function hasValidValue({ effect, value }: ChosenModifier, classes: Classes): boolean {
  const format = findModifier(effect)?.value;
  const reread = format?.parse(format.print(value), classes);
  return !(reread instanceof Refusal) && reread === value;
}

const chosenModifier = section({
  effect: z.enum(MODIFIERS.map(({ id }) => id)),
  value: z.union([z.number(), z.string(), z.null()]),
});

export const ringOptions: z.ZodType<RingOptions> = section({
  combat: combatSchema,
  classes: classesSchema,
  ringId: identifier,
  map: mapSchema,
  mode: z.enum(MODES.map(({ id }) => id)),
  time: positiveDuration,
  teams: z.array(identifier),
  modifiers: z.array(chosenModifier),
}).refine(({ modifiers, classes }) => modifiers.every((chosen) => hasValidValue(chosen, classes)), {
  path: ['modifiers'],
  error: 'expected values that the modifiers take',
});
