import { z } from 'zod';

const percentage = z.int().min(1).max(100);

/** What a character's belongings do. It is whole in the record, so no later change alters a replay. */
export const gearSchema = z.strictObject({
  food: z.array(
    z.strictObject({
      id: z.string().min(1),
      name: z.strictObject({ es: z.string(), en: z.string() }),
      /** Other ways to type it. */
      words: z.array(z.string()),
      heals: percentage,
      count: z.int().positive(),
    }),
  ),
  armour: z.array(z.strictObject({ slot: z.string(), protects: percentage })),
});

export type Gear = z.output<typeof gearSchema>;
export type Food = Gear['food'][number];
