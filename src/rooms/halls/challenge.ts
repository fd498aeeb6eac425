import { z } from 'zod';
import { range } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Text } from '../../base/text/message.js';
import { namesAndCount } from '../../base/text/name-list.js';
import type { BotLevel, Entrant } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import type { Commands } from '../../mud/commands/commands.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import type { ChallengeSummary } from '../../protocol/gmcp.js';
import type { LobbyList } from '../lobby/lobby-list.js';
import { Lobby, type LobbyParts } from '../lobby/lobby.js';
import { refusingStrayMove } from '../lobby/stray-moves.js';
import type { LobbyEvent, Waiting } from '../lobby/terms.js';
import { readBotLevel } from '../matches/bots/bots.js';
import { CONTEST, type MatchHooks, type MatchSetup } from '../matches/plan.js';
import { notesFor, type Venue } from '../matches/runner/venues.js';
import { titleOf } from '../setup/draft/describe.js';
import { type Draft, notForType } from '../setup/draft/draft.js';
import { gameOf } from '../setup/draft/for-the-runner.js';
import { deadlineOf, findTeam } from '../setup/draft/places.js';
import { requestOf, requestSchema } from '../setup/draft/request.js';
import type { Entrants } from '../setup/entrants.js';
import type { Team } from '../setup/offer/offer.js';

export const challengeNotes = z.object({
  hall: z.string(),
  organiser: z.object({ id: z.int().optional(), name: z.string() }),
  /** The command that made it: `organizar`, `retar` or `practicar`. */
  origin: z.enum(['organised', 'duel', 'practice']),
  request: requestSchema,
});
export const CHALLENGE_VENUE: Venue<z.output<typeof challengeNotes>> = {
  name: 'challenge',
  notes: new StoredJson(challengeNotes),
};

export interface ChallengeSetup extends Omit<z.output<typeof challengeNotes>, 'request'> {
  readonly draft: Draft;
}

export type ChallengeEvent =
  LobbyEvent | { readonly kind: 'queue-closed'; readonly player: Player };

export interface ChallengeParts extends Omit<LobbyParts, 'list'> {
  readonly list: LobbyList<Challenge>;
  readonly entrants: Entrants;
  readonly commands: Commands;
  readonly onEvent: (challenge: Challenge, event: ChallengeEvent) => void;
}

/** What players and scripts call each state. */
const STATE_NAMES = {
  open: 'signup',
  called: 'ring',
  running: 'running',
  closed: 'closed',
} as const;

/** A lobby in a hall. This is the usual kind, which starts when every place is taken. */
export class Challenge extends Lobby {
  readonly wording = 'hall';
  /** Picks the sentences that announce it. */
  readonly kind: 'places' | 'omiq' | 'walk-in' | 'event' = 'places';
  /** Whether it is announced to the whole server, and joined from anywhere. */
  readonly isGlobal: boolean = false;
  /** What there is to win. */
  readonly prize: Text | undefined;
  readonly title: Text;
  readonly hall: string;
  readonly draft: Draft;

  constructor(
    protected readonly parts: ChallengeParts,
    readonly setup: ChallengeSetup,
    id?: number,
  ) {
    const {
      draft,
      organiser: { id: hostId, name },
    } = setup;
    const { enterTime, expiry } = draft.offer.settings;
    const deadline = deadlineOf(draft);
    const places = {
      capacity: draft.players,
      guests: draft.guests,
      teams: draft.teams.map((team) => team.id),
      evenTeams: draft.scored,
    };
    const times = {
      callTime: enterTime,
      openFor: deadline ?? expiry,
      hasDeadline: deadline !== null,
    };
    super(parts, { ...places, ...times, host: { id: hostId, name }, gathering: 'check-in' }, id);
    this.title = titleOf(draft, name);
    this.hall = setup.hall;
    this.draft = draft;
  }

  get stateName(): ChallengeSummary['state'] {
    return STATE_NAMES[this.state];
  }

  override get groups(): string[] {
    const { hall, state } = this;
    return state === 'closed'
      ? []
      : [
          ...super.groups,
          `hall ${hall}`,
          `${this.stateName} ${hall}`,
          ...(this.isGlobal ? ['global'] : []),
        ];
  }

  /** The time to sign up that its sheet gives. */
  get deadline(): number | null {
    return deadlineOf(this.draft);
  }

  get teamsInPlay(): readonly Team[] {
    return this.draft.teams;
  }

  get names(): string[] {
    return this.lineUp.map(({ name }) => name);
  }

  /** Whether there are too many for each one's coming and going to be told to the rest. */
  get isCrowded(): boolean {
    return this.members.size > this.draft.offer.settings.crowd.size;
  }

  /** The account of each person who has had a seat, once for each seat. */
  get seatedAccounts(): number[] {
    return this.matches.flatMap(({ seats }) => seats.flatMap(({ accountId }) => accountId ?? []));
  }

  /** The organiser's own words are only for those that the gate shows them to. */
  titleFor(reader: Player): Text {
    const { id, name } = this.terms.host;
    const isShown =
      this.draft.title === null || id === undefined || this.parts.gate.shows({ id, name }, reader);
    return isShown ? this.title : titleOf({ ...this.draft, title: null }, name);
  }

  namesIn({ id }: Team): string[] {
    return this.lineUp.filter(({ team }) => team === id).map(({ name }) => name);
  }

  hasRoomIn(team: Team): boolean {
    const { players, teams } = this.draft;
    return players === null || this.namesIn(team).length < Math.ceil(players / teams.length);
  }

  chooseTeam(typed: string): Team | Refusal {
    const { id, draft } = this;
    if (draft.teams.length === 0) return notForType(draft, 'teams');
    const team = findTeam(draft.teams, typed);
    if (team instanceof Refusal || this.hasRoomIn(team)) return team;
    const others = draft.teams.filter((each) => this.hasRoomIn(each)).map(({ name }) => name);
    return refuse('limit', 'hall.team-full', { id, team: team.name, others });
  }

  override whyUnwelcome(player: Player): Refusal | null {
    return super.whyUnwelcome(player) ?? this.parts.entrants.bar(player, this.draft);
  }

  whyNotSignUp(player: Player): Refusal | null {
    return (
      alreadySignedUp(this.parts.list, player, this.hall) ??
      this.whyClosed() ??
      this.whyUnwelcome(player)
    );
  }

  /** `inscribirse`, which also changes a member's team. */
  signUp(player: Player, typedTeam: string = ''): Reply {
    const team = typedTeam === '' ? undefined : this.chooseTeam(typedTeam);
    const isOwn = !(team instanceof Refusal) && team?.id === this.picks.get(player);
    const changesTeam =
      team !== undefined && !isOwn && this.state === 'open' && this.members.has(player);
    const refusal =
      this.parts.activities.busy(player) ?? (changesTeam ? null : this.whyNotSignUp(player));
    if (refusal) return refusal;
    if (team instanceof Refusal) return team;
    this.join(player, team?.id);
    return DONE;
  }

  /** `asignar`. With no team, the member gets one at the start. */
  moveToTeam(player: Player, team: string | undefined): void {
    if (team === undefined) this.picks.delete(player);
    else this.picks.set(player, team);
    this.announce({ kind: 'changed', player });
  }

  /** `desinscribirse`. */
  withdraw(player: Player): Reply {
    const refusal = this.whyNoPlace(player);
    if (refusal) return this.parts.activities.busy(player) ?? refusal;
    this.leave(player);
    return DONE;
  }

  /** `entrar`, by a free player. */
  enter(player: Player): Reply {
    const refusal = this.whyNoPlace(player) ?? this.parts.entrants.bar(player, this.draft);
    if (refusal) return refusal;
    if (this.state !== 'called') return this.noRingYet();
    this.checkIn(player);
    return DONE;
  }

  /** `disolver` by an organiser who is not staff, once another person's result is at stake. */
  stop(_by: Player): Reply {
    return refuse('not-allowed', 'lobby.already-in-play', { id: this.id });
  }

  /** Skips sign-up and the ring, for one free player against bots. */
  startAtOnce(player: Player, bots: readonly Entrant[]): this {
    this.members.add(player);
    this.start(bots);
    return this;
  }

  startEarly(): Reply {
    return refuse('wrong-state', 'hall.not-an-omiq', { id: this.id });
  }

  fill(by: Player, typed: string): Reply {
    const level = readBotLevel(typed, this.draft.offer.settings.bots.level);
    if (level instanceof Refusal) return level;
    return this.draft.scored
      ? refuse('conflict', 'hall.no-bots-when-scored', { id: this.id })
      : this.addBots(by, level);
  }

  protected addBots(by: Player, level: BotLevel): Reply {
    const isMember = this.members.has(by);
    const refusal =
      this.parts.activities.busy(by) ??
      this.whyClosed() ??
      (isMember ? null : this.whyNotSignUp(by));
    if (refusal) return refusal;
    if (!isMember) this.join(by);
    if (this.state === 'open') this.call(this.newBots(level));
    return DONE;
  }

  /** How many bots `rellenar` would add now. */
  protected get placesForBots(): number {
    const { type, players } = this.draft;
    return Math.max(0, (players ?? (type.kind === 'fight' ? type.fillTo : 0)) - this.taken);
  }

  /** Their numbers follow on from those of any earlier bots. */
  protected newBots(level: BotLevel): Entrant[] {
    const earlier = this.matches
      .flatMap(({ position }) => position.entrants)
      .filter(({ bot }) => bot).length;
    const numbers = range(this.placesForBots).map((index) => earlier + index + 1);
    return this.parts.entrants.bots(this.draft, [...this.members], level, numbers);
  }

  protected whyClosed(): Refusal | null {
    return this.state === 'open'
      ? null
      : refuse('wrong-state', `hall.no-places.${this.stateName}`, { id: this.id });
  }

  protected noRingYet(): Refusal {
    return refuse('wrong-state', 'hall.ring.not-yet', { id: this.id, count: this.vacancies });
  }

  protected override isForEveryone(): boolean {
    return this.isGlobal;
  }

  override leave(player: Player): void {
    super.leave(player);
    if (this.setup.origin === 'duel' && this.isHostedBy(player)) this.close('dissolved', player);
  }

  protected setUp(): MatchSetup[] {
    const { id, draft, setup } = this;
    const seats = this.seats((player) =>
      this.parts.entrants.of(player, draft, this.picks.get(player)),
    );
    const venue = notesFor(CHALLENGE_VENUE, { ...setup, request: requestOf(draft) });
    return [{ ...gameOf(draft, seats), id, seats, venue }];
  }

  protected hooks(id: number): MatchHooks {
    return {
      module: this.draft.type.module,
      policy: CONTEST,
      doing: msg('hall.doing.playing', { id }),
    };
  }

  protected waiting(player: Player): Waiting {
    const { id } = this;
    const tooSoon = refuse('wrong-state', 'hall.ring.no-moves-yet', { id });
    return {
      doing: msg('hall.doing.waiting', { id }),
      look: () => player.show(msg('hall.ring.waiting', { id, ...namesAndCount(this.outside) })),
      readMove: (line) => refusingStrayMove(this.parts.commands, player, line, tooSoon),
    };
  }

  protected announce(event: ChallengeEvent): void {
    this.parts.onEvent(this, event);
  }

  private whyNoPlace(player: Player): Refusal | null {
    if (this.state !== 'running' && this.members.has(player)) return null;
    return this.whyClosed() ?? refuse('wrong-state', 'hall.not-a-member', { id: this.id });
  }
}

/** A player has a place in one challenge a hall at most. */
export function alreadySignedUp(
  list: LobbyList<Challenge>,
  player: Player,
  hall: string,
): Refusal | null {
  const current = list.joinedBy(player).find((each) => each.hall === hall);
  return current ? refuse('conflict', 'hall.already-signed-up', { id: current.id }) : null;
}
