import { z } from 'zod';
import { Refusal, refuse } from '../../../base/refusal.js';
import { type Text, verbatim } from '../../../base/text/message.js';
import type { Offer } from '../../challenges/config/offer.js';
import type { Draft } from '../../challenges/draft/draft.js';
import { type Request, draftFrom } from '../../challenges/draft/request.js';

export const LARGEST_PRIZE = 1_000_000;

/** A challenge's configuration with an id and a prize for each winner. */
export interface SavedEvent {
  readonly id: string;
  readonly request: Request;
  readonly prize: number;
  readonly enabled: boolean;
}

const word = z.string().optional();
const words = z.array(z.string()).optional();

export const EVENTS_FILE = 'events.json';

export const eventSchema: z.ZodType<SavedEvent> = z.object({
  id: z.string(),
  request: z.object({
    type: word,
    players: word,
    ring: word,
    teams: words,
    modifiers: words,
    title: word,
    guests: words,
    deadline: word,
    scored: z.boolean().optional(),
  }),
  prize: z.int().min(0).max(LARGEST_PRIZE),
  enabled: z.boolean(),
});

/** Permissions were checked when the event was made, and are not asked of whoever starts it. */
const AUTHORISED = { can: (): boolean => true };

/** Refused if what it was made of is no longer on offer. */
export function draftOf({ request }: SavedEvent, offer: Offer): Draft | Refusal {
  return draftFrom(request, offer, AUTHORISED);
}

export function playable(event: SavedEvent, offer: Offer): Draft | Refusal {
  const { id, enabled } = event;
  if (!enabled) return refuse('wrong-state', 'events.disabled', { id });
  const draft = draftOf(event, offer);
  if (!(draft instanceof Refusal)) return draft;
  return refuse('wrong-state', 'events.outdated', { id, why: draft.message });
}

/** Its title or, without one, the name of its type. */
export function nameOf({ request: { title, type }, id }: SavedEvent, offer: Offer): Text {
  if (title !== undefined) return verbatim(title);
  return offer.types.leaves.find(({ words }) => words.includes(type ?? ''))?.name ?? verbatim(id);
}
