import { z } from 'zod';
import { entrantSchema } from '../../games/engine/record.js';
import { sumSchema } from '../../mud/economy/ledger.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import { FORMAT_NAMES } from '../competitions/formats/format.js';
import { potTermsSchema } from '../lobby/pot.js';
import { requestSchema } from '../setup/draft/request.js';
// What is stored of a tournament.

const termsSchema = z.object({
  /** The console has no id. */
  organiser: z.object({ id: z.int().optional(), name: z.string() }),
  request: requestSchema,
  /** Kept, so that it still reads if the type is taken off the offer. */
  game: z.object({ id: z.string(), name: z.object({ es: z.string(), en: z.string() }) }),
  format: z.enum(FORMAT_NAMES),
  /** A Swiss's, if the organiser chose them. */
  rounds: z.int().optional(),
  /** An arena's. */
  duration: z.number(),
  bestOf: z.int(),
  /** As they were set when it opened, so that a reload changes no result. */
  replays: z.int(),
  arenaPoints: z.object({ win: z.int(), draw: z.int(), streak: z.int(), multiplier: z.int() }),
  /** People on each side. */
  sideSize: z.int(),
  /** In sides, as is what `rellenar` reaches. */
  places: z.int(),
  placesWithBots: z.int(),
  entry: potTermsSchema,
  prize: sumSchema,
  /** Open to people and to bot accounts alike. */
  withBots: z.boolean().optional(),
  /** Null if it waits for the organiser. */
  startsAt: z.number().nullable(),
  /** The feature that started it, and its own id for what the tournament is part of. */
  sponsor: z.object({ name: z.string(), id: z.int() }).optional(),
});
export type TournamentTerms = z.output<typeof termsSchema>;
export const STORED_TERMS = new StoredJson(termsSchema);

const prizeSchema = z.object({
  accountId: z.int(),
  asset: z.string(),
  amount: z.int(),
  /** The pot of entries, or `premio`. */
  source: z.enum(['entries', 'prize']),
});
export type Prize = z.output<typeof prizeSchema>;

const progressSchema = z.object({
  state: z.enum(['signup', 'running', 'over', 'cancelled']),
  round: z.int(),
  /** It has been told to start, which takes a large one several turns. */
  isStarting: z.boolean().optional(),
  /** Fixed at the start. */
  rounds: z.int().optional(),
  /** When sign-up closes or an arena ends. */
  dueAt: z.number().nullable(),
  /** The last that was given to a side or to an arena's pairing. */
  lastNumber: z.int(),
  /** Accounts that staff removed. */
  barred: z.array(z.int()),
  /** What its end gave, which a correction of the last round takes back. */
  prizes: z.array(prizeSchema).optional(),
  banner: z.int().optional(),
});
export type TournamentProgress = z.output<typeof progressSchema>;
export const STORED_PROGRESS = new StoredJson(progressSchema);

const sideSchema = z.object({
  id: z.int(),
  seed: z.int(),
  people: z.array(z.object({ id: z.int(), name: z.string() })),
  bots: z.array(entrantSchema),
  withdrawn: z.boolean(),
  absences: z.int(),
  paused: z.boolean(),
  arena: z
    .object({
      points: z.number(),
      streak: z.int(),
      lastRival: z.int().nullable(),
      sideBalance: z.int(),
    })
    .optional(),
});
/** A player, a pair, or bots in their place. */
export type TournamentSide = z.output<typeof sideSchema>;
export type Person = TournamentSide['people'][number];
export const STORED_SIDE = new StoredJson(sideSchema);

const pairingSchema = z.object({
  round: z.int(),
  table: z.int(),
  sides: z.union([z.tuple([z.int(), z.int()]).readonly(), z.tuple([z.int()]).readonly()]),
  games: z.array(z.object({ winner: z.int().nullable(), forfeit: z.boolean().default(false) })),
  /** The one in play, or else the last. */
  match: z.int().nullable(),
  isPlaying: z.boolean(),
  /** Whether the game to be played has been cancelled once already. */
  wasCancelled: z.boolean(),
});
export type StoredPairing = z.output<typeof pairingSchema>;
export const STORED_PAIRING = new StoredJson(pairingSchema);

export function namesOfSide({ people, bots }: TournamentSide): string[] {
  return [...people, ...bots].map(({ name }) => name);
}
