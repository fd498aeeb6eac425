import { z } from 'zod';
import { duration, flag, identifier, section, wholeNumber, wording } from '../../base/schema.js';
import { permissionName } from '../accounts/ranks.js';
import { configSection } from '../config/part.js';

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
