import type { Clock, Timer } from '../../base/clock.js';
import { range } from '../../base/lists.js';
import { msg } from '../../base/text/message.js';
import { type Rng, shuffled } from '../../games/engine/rng.js';
import type { Seat } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Activity } from '../../mud/activity/activities.js';
import type { Pace } from '../../mud/activity/pace.js';
import { Speech } from '../../mud/session/screens.js';
import type { Ids } from '../../mud/store/ids.js';
import { type Journal, TrackedMap } from '../../mud/store/journal.js';
import type { Match, MatchResult, Matches, Seating } from '../matches/matches.js';
import type { Payout } from '../matches/plan.js';
import type { Challenge } from './challenge.js';
import { gameOf, withoutLatecomers } from './draft/game-of.js';
import type { Entrants } from './entrants.js';
import type { Honours } from './honours.js';
import type { News } from './news.js';
import { split } from './split.js';
import type { Showing, Sponsor } from './sponsor.js';
import { balanced } from './teams.js';
import { howToWatch } from './views.js';

export interface HeatsParts {
  readonly journal: Journal;
  readonly clock: Pick<Clock, 'now'>;
  readonly pace: Pace;
  readonly ids: Ids;
  readonly rng: Rng;
  readonly matches: Matches;
  readonly entrants: Entrants;
  readonly honours: Honours;
  readonly news: News;
}

const FORFEITED: Payout = { amount: 0, notice: msg('hall.event.no-prize-when-idle') };

/** The parallel matches of one sponsored challenge. The first has the challenge's id. */
export class Heats {
  private readonly startedAt: number;
  /** When each account left its seat. */
  private readonly freedAt: TrackedMap<number, number>;
  private readonly finished: TrackedMap<number, readonly Showing[]>;

  constructor(
    private readonly parts: HeatsParts,
    private readonly challenge: Challenge,
    private readonly sponsor: Sponsor,
  ) {
    this.startedAt = parts.clock.now();
    this.freedAt = new TrackedMap(parts.journal);
    this.finished = new TrackedMap(parts.journal);
  }

  /** `onEnd` is called when the last one ends. */
  start(onEnd: (showings: readonly Showing[]) => void): Match[] {
    const { challenge, sponsor, parts } = this;
    const people = shuffled(parts.rng, [...challenge.members]);
    let placed = 0;
    const heats = split(sponsor.draft, people.length).map((share) =>
      this.seatsFor(people.slice(placed, (placed += share.people)), share.bots),
    );
    challenge.inside.clear();
    const cap: Timer = parts.pace.after(sponsor.timeCap, 'time cap', () => {
      for (const match of started) if (!match.isOver()) match.end('cap');
    });
    const started = heats.map((seats, index) =>
      this.play(index === 0 ? challenge.id : parts.ids.next(), seats, (result) => {
        if (this.finished.size < heats.length) return this.pointToOthers(seats, result);
        cap.cancel();
        onEnd([...this.finished.values()].flat());
      }),
    );
    return started;
  }

  private pointToOthers(seats: readonly Seating[], { outcome }: MatchResult): void {
    if (!outcome) return;
    const others = new Speech([msg('hall.event.others-play-on'), howToWatch(this.challenge)]);
    for (const { player } of seats) player?.show(others);
  }

  private seatsFor(players: readonly Player[], vacancies: number): Seating[] {
    const { entrants, clock } = this.parts;
    const { draft, usher } = this.sponsor;
    const numbers = range(vacancies).map((index) => index + 1);
    const bots = entrants.bots(draft, players, draft.offer.settings.bots.level, numbers);
    const people = players.map((player) => entrants.of(player, draft));
    const teamIds = draft.teams.map(({ id }) => id);
    return balanced([...people, ...bots], teamIds).map((entrant, seat): Seating => {
      const player = players[seat];
      if (!player) return { entrant, player: null };
      const handBack = (): Activity | undefined => {
        this.freedAt.set(player.id, clock.now());
        return usher?.activityOf(player);
      };
      const from = usher?.activityOf(player) ?? this.challenge.inside.get(player);
      return { entrant, player, from, handBack };
    });
  }

  private play(id: number, seats: readonly Seating[], onEnd: (result: MatchResult) => void): Match {
    const { matches, news, honours } = this.parts;
    const { challenge } = this;
    const draft = withoutLatecomers(this.sponsor.draft);
    const entrants = seats.map(({ entrant }) => entrant);
    news.teamsFormed(challenge, draft.teams, seats);
    return matches.start({
      id,
      ...gameOf(draft, entrants),
      seats,
      doing: msg('hall.doing.playing', { id }),
      settle: (result) => this.settle(result),
      onEnd(result, told) {
        news.honoured(challenge, honours.award(challenge, result), told);
        onEnd(result);
      },
    });
  }

  private settle(result: MatchResult): Map<Seat, Payout> {
    const showings = this.judge(result);
    this.finished.set(result.id, [...showings.values()]);
    const payouts = new Map<Seat, Payout>();
    for (const [seat, { accountId, verdict }] of showings) {
      if (!result.outcome?.winners.includes(seat)) continue;
      const payout = verdict === 'won' ? this.sponsor.reward(accountId) : FORFEITED;
      if (payout) payouts.set(seat, payout);
    }
    return payouts;
  }

  private judge({ outcome, seats }: MatchResult): Map<Seat, Showing> {
    const { clock, pace } = this.parts;
    const showings = new Map<Seat, Showing>();
    if (!outcome) return showings;
    seats.forEach(({ accountId, entrant, hadTurn, moved, gaveUpAt }, seat) => {
      if (accountId === null) return;
      const seated = (this.freedAt.get(accountId) ?? clock.now()) - this.startedAt;
      const couldAct = gaveUpAt !== null || seated >= pace.real(this.sponsor.timeToAct);
      const earned = outcome.winners.includes(seat) ? 'won' : 'played';
      const verdict = hadTurn && couldAct && !moved ? 'idle' : earned;
      showings.set(seat, { accountId, name: entrant.name, verdict });
    });
    return showings;
  }
}
