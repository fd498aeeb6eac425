import { z } from 'zod';
import { duration, flag, identifier, section, wholeNumber, wording } from '../../base/schema.js';
import { permissionName } from '../accounts/ranks.js';
import { configFile, configSection } from '../config/part.js';

const currency = section({
  name: wording.optional(),
  start: wholeNumber(0).default(0),
  onlyIfHeld: flag.default(false),
  permission: permissionName.optional(),
});

const economy = section({
  defaultCurrency: identifier,
  currencies: z.record(identifier, currency),
  allowance: section({ upTo: wholeNumber(0), every: duration }),
  payAfter: duration,
  movements: wholeNumber(1, 200),
}).refine(({ currencies, defaultCurrency }) => Object.hasOwn(currencies, defaultCurrency), {
  path: ['defaultCurrency'],
  error: 'expected one of the currencies',
});
export type EconomyRules = z.output<typeof economy>;
export const economyConfig = configSection('economy', economy);

// The largest stake times the largest multiplier must stay a safe integer.
const wager = section({
  minimum: wholeNumber(1),
  feePercent: wholeNumber(0, 100),
  maximum: wholeNumber(1, 10 ** 9),
  cooldown: duration,
  maxMultiplier: wholeNumber(2, 10 ** 6),
}).refine(({ minimum, maximum }) => minimum <= maximum, {
  path: ['maximum'],
  error: 'expected no less than the minimum',
});
export type WagerRules = z.output<typeof wager>;
export const wagerConfig = configSection('wager', wager);

export const itemId: z.ZodType<string> = z
  .string()
  .regex(/^[a-z][a-z0-9]*([_-][a-z0-9]+)*$/, 'expected lower-case letters, digits and "_"');

const item = section({
  name: wording.optional(),
  plural: wording.optional(),
  heals: wholeNumber(1, 100).optional(),
  armour: section({ slot: identifier, protects: wholeNumber(1, 100) }).optional(),
});
export type Item = z.output<typeof item>;

export type ItemList = ReadonlyMap<string, Item>;

export const itemsConfig = configFile<ItemList>(
  'items.yml',
  z.record(itemId, item).transform((items) => new Map(Object.entries(items))),
);
