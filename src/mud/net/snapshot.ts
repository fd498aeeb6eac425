import { z } from 'zod';
import { LANGUAGES } from '../../base/text/message.js';

/** How a running server looks to its console. Texts are in the server's default language. */
export const snapshotSchema = z.object({
  language: z.enum(LANGUAGES),
  /** Milliseconds since the Unix epoch. */
  at: z.number(),
  /** The lines that players have sent since the server started. */
  commandsRun: z.number(),
  /** The longest that the event loop was held up since the last snapshot. */
  delayMs: z.number(),
  staffCommands: z.array(z.string()),
  figures: z.array(z.object({ title: z.string(), value: z.string() })),
  /** `rows` are the first few of `total`. */
  lists: z.array(
    z.object({ title: z.string(), total: z.number(), rows: z.array(z.array(z.string())) }),
  ),
});

export type Snapshot = z.infer<typeof snapshotSchema>;
