// What is written down of a running challenge, so that it can be taken up again after a restart.
import { Refusal } from '../../base/refusal.js';
import type { Challenge, Founding } from './challenge.js';
import type { Offer } from './config/offer.js';
import type { Draft } from './draft/draft.js';
import { type Request, draftFrom, requestOf } from './draft/request.js';

export const CHALLENGE_VENUE = 'challenge';

export interface ChallengeNotes<Pledge = unknown> extends Pick<
  Founding,
  'hall' | 'organiser' | 'origin'
> {
  readonly id: number;
  readonly request: Request;
  /** Its sponsor's, if it has one. */
  readonly pledge: Pledge;
}

export function notesOf({
  id,
  hall,
  organiser,
  origin,
  draft,
  sponsor,
}: Challenge): ChallengeNotes {
  const request = requestOf(sponsor?.draft ?? draft);
  return { id, hall, organiser, origin, request, pledge: sponsor?.pledge };
}

/**
 * The record holds the ring and the modifiers in force, so the challenge can do without any that
 * are no longer on offer. It cannot do without its type.
 */
export function draftAgain({ request }: ChallengeNotes, offer: Offer): Draft | Refusal {
  const { type, scored, guests } = request;
  const organiser = { can: (): boolean => true };
  const whole = draftFrom(request, offer, organiser);
  return whole instanceof Refusal ? draftFrom({ type, scored, guests }, offer, organiser) : whole;
}
