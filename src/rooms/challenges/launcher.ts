import { type Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import type { Entrant } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Match, Seating } from '../matches/matches.js';
import type { Interrupted, Staging } from '../matches/venues.js';
import type { Challenge } from './challenge.js';
import { gameOf } from './draft/game-of.js';
import { Heats, type HeatsParts } from './heats.js';
import { CHALLENGE_VENUE, notesOf } from './notes.js';
import type { Showing } from './sponsor.js';
import { resumeMatches, seatsOf } from './staging.js';

function join({ matches: [match] }: Challenge, seating: Seating): Refusal | null {
  if (match) return match.join(seating);
  return refuse('wrong-state', 'match.already-over');
}

/** Hands a challenge's players to the runner, and takes the result back. */
export class Launcher {
  constructor(private readonly parts: HeatsParts) {}

  launch(
    challenge: Challenge,
    bots: readonly Entrant[],
    onEnd: (showings?: readonly Showing[]) => void,
  ): Match[] {
    const { sponsor } = challenge;
    if (sponsor) return new Heats(this.parts, challenge, sponsor, onEnd).start();
    return [this.launchOne(challenge, bots, onEnd)];
  }

  /** Gives the matches that could be rebuilt. If there are none, a sponsor's challenge ends. */
  relaunch(
    challenge: Challenge,
    interrupted: readonly Interrupted[],
    onEnd: (showings?: readonly Showing[]) => void,
  ): Match[] {
    const { sponsor } = challenge;
    if (sponsor) return new Heats(this.parts, challenge, sponsor, onEnd).resume(interrupted);
    return resumeMatches(challenge, interrupted, () => this.staging(challenge, onEnd));
  }

  private launchOne(challenge: Challenge, bots: readonly Entrant[], onEnd: () => void): Match {
    const { matches, news } = this.parts;
    const { id, draft, inside, picks } = challenge;
    const players = [...challenge.members];
    const people = players.map((player) =>
      this.parts.entrants.of(player, draft, picks.get(player)),
    );
    const seats = seatsOf(draft, players, [...people, ...bots], (each) => ({
      from: inside.get(each),
    }));
    inside.clear();
    news.teamsFormed(challenge, draft.teams, seats);
    return matches.start({
      ...this.staging(challenge, onEnd),
      ...gameOf(draft, seats),
      id,
      seats,
      venue: { name: CHALLENGE_VENUE, notes: notesOf(challenge) },
    });
  }

  private staging(challenge: Challenge, onEnd: () => void): Staging {
    const { honours, news } = this.parts;
    return {
      module: challenge.draft.type.module,
      doing: msg('hall.doing.playing', { id: challenge.id }),
      onEnd(result, told) {
        news.ended(challenge, result, told);
        news.honoured(challenge, honours.award(challenge, result), told);
        onEnd();
      },
    };
  }

  seatLate(challenge: Challenge, player: Player): Refusal | null {
    return join(challenge, { entrant: this.parts.entrants.of(player, challenge.draft), player });
  }

  seatBots(challenge: Challenge, bots: readonly Entrant[]): Refusal | null {
    for (const entrant of bots) {
      const refusal = join(challenge, { entrant, player: null });
      if (refusal) return refusal;
    }
    return null;
  }
}
