import { z } from 'zod';
import { identifier, section, wholeNumber, wording } from '../../base/schema.js';
import { configFile } from '../config/part.js';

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
