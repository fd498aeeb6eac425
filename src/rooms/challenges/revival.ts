import { Refusal } from '../../base/refusal.js';
import type { Setting } from '../../mud/config/part.js';
import type { Journal } from '../../mud/store/journal.js';
import type { Interrupted } from '../matches/venues.js';
import { Challenge } from './challenge.js';
import type { Offer } from './config/offer.js';
import type { Draft } from './draft/draft.js';
import type { Lifecycle } from './lifecycle.js';
import { type ChallengeNotes, draftAgain } from './notes.js';
import { type Sponsor, signUpDraft } from './sponsor.js';

interface RevivalParts {
  readonly journal: Journal;
  readonly offer: Setting<Offer>;
  readonly lifecycle: Lifecycle;
}

/** Takes up again the challenges that were being played when the server stopped. */
export class Revival {
  constructor(private readonly parts: RevivalParts) {}

  /** `sponsorOf` is for sponsored challenges. Gives those that are running again. */
  resume<Pledge>(
    matches: readonly Interrupted<ChallengeNotes<Pledge>>[],
    sponsorOf?: (pledge: Pledge, draft: Draft) => Sponsor,
  ): Challenge[] {
    const { journal, offer, lifecycle } = this.parts;
    const byId = new Map(matches.map(({ notes }) => [notes.id, notes]));
    return [...byId].flatMap(([id, notes]) => {
      const played = draftAgain(notes, offer());
      if (played instanceof Refusal) return [];
      const sponsor = sponsorOf?.(notes.pledge, played);
      const draft = sponsor ? signUpDraft(sponsor) : played;
      const challenge = new Challenge(id, { ...notes, draft, sponsor }, journal);
      lifecycle.resume(
        challenge,
        matches.filter((match) => match.notes.id === id),
      );
      return challenge.state === 'running' ? challenge : [];
    });
  }
}
