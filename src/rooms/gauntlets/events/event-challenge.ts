import { z } from 'zod';
import { range } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { wording } from '../../../base/schema.js';
import { msg, type Text } from '../../../base/text/message.js';
import { namesAndCount } from '../../../base/text/name-list.js';
import { shuffled } from '../../../games/engine/rng.js';
import type { Entrant, Seat } from '../../../games/engine/rules.js';
import type { Player } from '../../../mud/accounts/player.js';
import { tellAll } from '../../../mud/chat/broadcast.js';
import type { Reply } from '../../../mud/commands/reply.js';
import type { Setting } from '../../../mud/config/part.js';
import { sumSchema, walletOf } from '../../../mud/economy/ledger.js';
import { Speech } from '../../../mud/session/screens.js';
import { renaming, StoredJson } from '../../../mud/store/stored-json.js';
import { type Competitions, type Placing, placingsOf } from '../../competitions/competitions.js';
import { heatsFor } from '../../competitions/formats/heats.js';
import type { Needs } from '../../feature.js';
import { challengeNotes, type ChallengeParts, type ChallengeSetup } from '../../halls/challenge.js';
import { Omiq } from '../../halls/kinds.js';
import { howToWatch } from '../../halls/views.js';
import type { MatchHooks, MatchResult, MatchSetup, Payout, Payouts } from '../../matches/plan.js';
import { type InterruptedMatch, notesFor, type Venue } from '../../matches/runner/venues.js';
import type { Draft } from '../../setup/draft/draft.js';
import { gameOf, withoutLatecomers } from '../../setup/draft/for-the-runner.js';
import { heatTotals } from '../../setup/draft/places.js';
import { draftAgain, requestOf } from '../../setup/draft/request.js';
import type { Offer, Team } from '../../setup/offer/offer.js';
import type { TournamentPlan } from '../../tournaments/planner.js';
import { STORED_TERMS } from '../../tournaments/terms.js';
import type { Tournaments } from '../../tournaments/tournaments.js';

const eventTerms = z.object({
  eventId: z.string(),
  title: z.union([z.object({ verbatim: wording }), z.object({ key: z.string() })]),
  /** For each winner. */
  sum: sumSchema,
  /** After this long, whoever is ahead wins. */
  timeCap: z.number(),
  /** Nobody whose match was over sooner than this counts as idle. */
  timeToAct: z.number(),
});

/** An event as it was when it began. Its draft is what each heat plays. */
export interface PlayableEvent {
  readonly draft: Draft;
  readonly terms: z.output<typeof eventTerms>;
  /** With a format, those who sign up play this tournament in place of heats. */
  readonly plan?: TournamentPlan | undefined;
}

const heatNotes = challengeNotes.extend({ id: z.int(), terms: eventTerms });
export type HeatNotes = z.output<typeof heatNotes>;
export const HEAT_NOTES = new StoredJson(heatNotes, [renaming('pledge', 'terms')]);
export const EVENT_VENUE: Venue<HeatNotes> = { name: 'event', notes: HEAT_NOTES };

/** An event whose sign-up is open. `tournament` is its plan's terms, with their own version. */
const SIGN_UP_NOTES = new StoredJson(
  challengeNotes.extend({ terms: eventTerms, tournament: z.unknown().optional() }),
);

export interface EventParts extends ChallengeParts, Needs<'rng' | 'ledger'> {
  readonly offer: Setting<Offer>;
  readonly competitions: Competitions;
  readonly tournaments: Tournaments;
}

type Host = Pick<ChallengeSetup, 'hall' | 'organiser'>;

const ROUND = 1;
const FORFEITED: Payout = { amount: 0, notice: msg('hall.event.no-prize-when-idle') };

/** An omiq with a prize: a competition of one round, in as many parallel heats as it needs. */
export class EventChallenge extends Omiq {
  override readonly kind = 'event';
  override readonly title: Text;
  override readonly prize: Text;
  protected readonly venue: Venue<HeatNotes> = EVENT_VENUE;

  constructor(
    protected override readonly parts: EventParts,
    { hall, organiser }: Host,
    private readonly event: PlayableEvent,
    id?: number,
  ) {
    const {
      draft,
      terms: { title, sum },
    } = event;
    // People sign up with no limit and no teams.
    const signUp: Draft = {
      ...draft,
      type: { ...draft.type, admission: 'omiq' },
      players: null,
      teams: [],
    };
    super(parts, { hall, organiser, origin: 'organised', draft: signUp }, id);
    this.title = title;
    this.prize = msg(sum.amount > 0 ? 'events.prize' : 'events.for-honour', {
      sum: parts.wallets.describe(sum),
    });
  }

  override get teamsInPlay(): readonly Team[] {
    return this.event.draft.teams;
  }

  override titleFor(): Text {
    return this.title;
  }

  override keptNotes(): string {
    const { draft, terms, plan } = this.event;
    const tournament = plan && STORED_TERMS.write(plan.terms);
    return SIGN_UP_NOTES.stringify({ ...this.setup, request: requestOf(draft), terms, tournament });
  }

  override chooseTeam(): Refusal {
    return refuse('conflict', 'hall.event.no-picks', { id: this.id });
  }

  override fill(): Reply {
    return refuse('conflict', 'hall.event.no-filling', { id: this.id });
  }

  override whyUnwelcome(player: Player): Refusal | null {
    const other = this.event.plan && this.parts.tournaments.playedBy(player.id);
    return other
      ? refuse('conflict', 'tournaments.already-in', { id: other.id })
      : super.whyUnwelcome(player);
  }

  override start(bots?: readonly Entrant[]): void {
    if (this.event.plan) this.playTournament(this.event.plan);
    else super.start(bots);
  }

  /** Seeded by rating. If it has too few places, the first to sign up take them. */
  protected playTournament(plan: TournamentPlan): void {
    const { tournaments } = this.parts;
    const free = [...this.members].filter(({ id }) => !tournaments.playedBy(id));
    const sides = free.slice(0, plan.terms.places).map((player) => [player]);
    this.close();
    tournaments.startWith(plan, undefined, sides);
  }

  protected override tooFew(): Refusal {
    return refuse('wrong-state', 'hall.event.needs-two', { id: this.id });
  }

  /** The first heat has the challenge's id. */
  protected override setUp(): MatchSetup[] {
    const { rng, ids, entrants, competitions } = this.parts;
    const { draft, terms } = this.event;
    const people = shuffled(rng, [...this.members]);
    const venue = notesFor(this.venue, {
      ...this.setup,
      id: this.id,
      terms,
      request: requestOf(draft),
    });
    return heatsFor(heatTotals(draft, people.length), people.length).map((heat, index) => {
      const id = index === 0 ? this.id : ids.next();
      const players = people.splice(0, heat.people);
      const numbers = range(heat.bots).map((each) => each + 1);
      const bots = entrants.bots(draft, players, draft.offer.settings.bots.level, numbers);
      const teams = draft.teams.map((team) => team.id);
      const seats = this.seats((player) => entrants.of(player, draft), players, bots, teams);
      competitions.pair(
        this.id,
        ROUND,
        id,
        players.map((player) => player.id),
      );
      return {
        ...gameOf(withoutLatecomers(draft), seats),
        id,
        seats,
        timeCap: terms.timeCap,
        venue,
      };
    });
  }

  protected override hooks(id: number): MatchHooks {
    return {
      ...super.hooks(id),
      doing: msg('hall.doing.heat', { id, title: this.title }),
      settle: (result) => this.settle(result),
      onEnd: ({ outcome, seats }) => {
        const others = new Speech([msg('hall.event.others-play-on'), howToWatch(this)]);
        for (const { entrant } of outcome ? seats : [])
          this.parts.players.named(entrant.name)?.show(others);
      },
    };
  }

  protected override finish(): void {
    const { competitions } = this.parts;
    const placings = competitions.results(this.id);
    competitions.forget(this.id);
    super.finish();
    this.ended(placings);
  }

  /** Called once, however it closed, with those whose heat was played to its end. */
  protected ended(placings: readonly Placing[]): void {
    if (placings.length === 0) return;
    const winners = placings.filter(({ verdict }) => verdict === 'won');
    const key = winners.length > 0 ? 'events.won' : 'events.not-won';
    tellAll(this.parts.players.all(), msg(key, { title: this.title, ...namesAndCount(winners) }));
  }

  private settle(result: MatchResult): Payouts {
    const { ledger, wallets, competitions } = this.parts;
    const { sum, eventId: reference, timeToAct } = this.event.terms;
    const placings = placingsOf(result, timeToAct);
    competitions.report(this.id, ROUND, result.id, placings.values());
    const payouts = new Map<Seat, Payout>();
    for (const [seat, { accountId, verdict }] of placings) {
      if (verdict === 'idle' && result.outcome?.winners.includes(seat))
        payouts.set(seat, FORFEITED);
      if (verdict !== 'won' || sum.amount === 0) continue;
      ledger.transfer({
        ...sum,
        from: 'mint',
        to: walletOf(accountId),
        reason: 'event',
        reference,
      });
      payouts.set(seat, {
        amount: sum.amount,
        notice: msg('events.you-win', { sum: wallets.describe(sum) }),
      });
    }
    return payouts;
  }
}

/** After a restart: the events that these heats belong to, each with its own. */
export function interruptedEvents(
  heats: readonly InterruptedMatch<HeatNotes>[],
  offer: Offer,
): { notes: HeatNotes; event: PlayableEvent; own: InterruptedMatch[] }[] {
  return [...new Map(heats.map(({ notes }) => [notes.id, notes])).values()].flatMap((notes) => {
    const draft = draftAgain(notes.request, offer);
    const own = heats.filter((heat) => heat.notes.id === notes.id);
    return draft instanceof Refusal ? [] : { notes, event: { draft, terms: notes.terms }, own };
  });
}

/** After a restart: an event whose sign-up was open, on the terms that it was announced with. */
export function keptEvent(parts: EventParts, notes: string, id: number): EventChallenge | null {
  const { request, terms, tournament, ...host } = SIGN_UP_NOTES.parse(notes);
  const draft = draftAgain(request, parts.offer());
  if (draft instanceof Refusal) return null;
  const plan =
    tournament === undefined
      ? undefined
      : { draft: { ...draft, deadline: null }, terms: STORED_TERMS.read(tournament) };
  return new EventChallenge(parts, host, { draft, terms, plan }, id);
}
