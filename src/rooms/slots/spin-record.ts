import { z } from 'zod';
import { section } from '../../base/schema.js';
import type { Catalogue } from '../../base/text/catalogue.js';
import { type Language, msg } from '../../base/text/message.js';
import {
  slotSpin,
  type SpinOptions,
  spinOutcome,
  type SpinState,
} from '../../games/casino/slots/spin.js';
import { type GameModule, moduleSchema } from '../../games/engine/module.js';
import { opening } from '../../games/engine/position.js';
import { itemIdOf } from '../../mud/economy/items.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import type { Records } from '../matches/records/records.js';
import type { Machine } from './config.js';

/** What a spin's record needs, kept with its ticket: a finished record would give the result away. */
const drawSchema = z.object({
  id: z.int(),
  startedAt: z.number(),
  seed: z.string(),
  mix: z.object({ phrase: z.string(), seed: z.string() }).optional(),
  options: slotSpin.options,
});
export type SpinDraw = z.output<typeof drawSchema>;
export const SPIN_DRAW = new StoredJson(drawSchema);

export function spinOptions({ id, cost, lineReturn, symbols }: Machine): SpinOptions {
  return {
    machine: id,
    cost: cost.amount,
    lineReturn,
    symbols: symbols.map(({ asset, weight }) => ({ item: itemIdOf(asset), weight })),
  };
}

export function spun({ options, seed, mix }: SpinDraw): SpinState {
  return opening(slotSpin, options, [], mix?.seed ?? seed).state;
}

export function recordSpin(records: Records, draw: SpinDraw, name: string, now: number): void {
  records.begin({ ...draw, game: slotSpin, entrants: [{ name }] });
  records.finish(draw.id, spinOutcome(spun(draw)), now);
}

/** What a replay needs of a module file. Each machine has a file of its own instead. */
export function spinModule(catalogues: Record<Language, Catalogue>): GameModule {
  const title = msg('slots.topic.title');
  return moduleSchema(slotSpin, section({})).parse({
    enabled: true,
    'display-name': { es: catalogues.es.plain(title), en: catalogues.en.plain(title) },
    icon: '🎰',
    commands: [],
    table: {},
  });
}
