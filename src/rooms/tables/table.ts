import { z } from 'zod';
import { range } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg, type Params, type Text } from '../../base/text/message.js';
import type { BotLevel, Entrant } from '../../games/engine/rules.js';
import type { Player } from '../../mud/accounts/player.js';
import { DONE, type Reply } from '../../mud/commands/reply.js';
import type { Setting } from '../../mud/config/part.js';
import type { WagerRules } from '../../mud/economy/config.js';
import type { Sum } from '../../mud/economy/ledger.js';
import { Speech } from '../../mud/session/screens.js';
import { StoredJson } from '../../mud/store/stored-json.js';
import type { Needs } from '../feature.js';
import type { LobbyList } from '../lobby/lobby-list.js';
import { Lobby, type LobbyParts } from '../lobby/lobby.js';
import { type PotTerms, potTermsSchema } from '../lobby/pot.js';
import { namedBots } from '../lobby/teams.js';
import type { LobbyEvent, Waiting } from '../lobby/terms.js';
import { readBotLevel } from '../matches/bots/bots.js';
import type { TableGame } from '../matches/config.js';
import { CONTEST, type MatchHooks, type MatchSetup, type Policy } from '../matches/plan.js';
import { notesFor, type Venue } from '../matches/runner/venues.js';
import { allowsRating, playUnder, withRulesShown } from '../setup/house-rules/chosen.js';
import { nameOf, seatCounts } from './catalogue.js';
import type { TableRules } from './config.js';

const tableNotes = z.object({
  host: z.object({ id: z.int(), name: z.string() }),
  terms: z.object({
    seats: z.int(),
    /** Names. If there are any, the table is for them and the host alone. */
    guests: z.array(z.string()).readonly(),
    /** Who plays on the host's side, in a game of pairs. */
    partner: z.string().optional(),
    slow: z.boolean().optional(),
    /** House rules. A `Table` takes them as `checkRules` gives them. */
    rules: z.record(z.string(), z.string()).readonly().optional(),
    spot: z.object({ name: z.string(), game: z.string(), room: z.string() }).optional(),
  }),
  wager: potTermsSchema,
});
type TableNotes = z.output<typeof tableNotes>;
export const TABLE_VENUE: Venue<TableNotes> = { name: 'table', notes: new StoredJson(tableNotes) };

/** What a host asks for. */
export interface TableSetup extends Readonly<TableNotes['terms']> {
  readonly entry: TableGame;
  readonly stake: Sum;
}

/** Equal for tables at which the same is played for the same. */
export function termsKey({ entry, stake, seats, slow, rules }: Omit<TableSetup, 'guests'>): string {
  const staked = stake.amount > 0 && [stake.amount, stake.asset];
  return JSON.stringify([
    entry.game.id,
    staked,
    seats,
    slow,
    playUnder(entry, rules),
    allowsRating(rules),
  ]);
}

export interface TableParts extends Omit<LobbyParts, 'list'>, Needs<'rng' | 'world'> {
  readonly list: LobbyList<Table>;
  readonly rules: Setting<TableRules>;
  readonly wager: Setting<WagerRules>;
  readonly botNames: Setting<readonly string[]>;
  readonly onEvent: (table: Table, event: LobbyEvent) => void;
}

const POLICY: Policy = { ...CONTEST, onOnlyBots: 'cancel' };

/** A lobby for a table game and a pot. */
export class Table extends Lobby {
  readonly wording = 'tables';

  constructor(
    private readonly parts: TableParts,
    readonly host: TableNotes['host'],
    readonly setup: TableSetup,
    private readonly wager: PotTerms = { stake: setup.stake, feePercent: parts.wager().feePercent },
    id?: number,
  ) {
    const { countdown: callTime, invitation, openFor } = parts.rules();
    const { seats: capacity, guests } = setup;
    super(
      parts,
      {
        host,
        capacity,
        guests,
        wager,
        callTime,
        gathering: 'seated',
        openFor: guests.length > 0 ? invitation : openFor,
      },
      id,
    );
  }

  get isDuel(): boolean {
    return this.setup.guests.length > 0;
  }

  /** Whether its result changes ratings, if no bot sits down. */
  get isRated(): boolean {
    return allowsRating(this.setup.rules);
  }

  override get groups(): string[] {
    const {
      state,
      setup: { spot, entry },
    } = this;
    if (state === 'closed') return [];
    const joinable =
      state === 'open' && !this.isDuel
        ? ['joinable', `joinable ${entry.game.id}`, `joinable ${termsKey(this.setup)}`]
        : [];
    return [
      ...super.groups,
      `game ${entry.game.id}`,
      ...joinable,
      ...(this.lineUp.some(({ bot }) => bot) ? [] : ['without bots']),
      ...(spot ? [`spot ${spot.name}`] : []),
    ];
  }

  /** A sentence of its news. */
  say(key: string, params?: Params): Text {
    const {
      id,
      host,
      taken,
      setup: { entry, stake, seats, guests, rules },
    } = this;
    const sum = this.parts.wallets.describe(stake);
    const staked = stake.amount === 0 ? msg('tables.friendly') : msg('tables.for-stake', { sum });
    return msg(`tables.news.${key}`, {
      id,
      host: host.name,
      game: nameOf(entry),
      stake: withRulesShown(staked, entry, rules),
      taken,
      seats,
      guests,
      ...params,
    });
  }

  openWith(host: Player): this {
    this.addMember(host);
    return this.open();
  }

  /** Nobody else is waiting, so there is no countdown. */
  playBots(host: Player, level: BotLevel): this {
    this.addMember(host);
    this.start(this.newBots(level));
    return this;
  }

  /** `unirse`. Every check comes before any charge. */
  sit(player: Player): Reply {
    const { activities, wallets, stakes } = this.parts;
    const {
      id,
      members,
      setup: { partner, stake },
    } = this;
    if (members.has(player)) return refuse('conflict', 'tables.own-table', { id });
    if (this.state !== 'open') return refuse('wrong-state', 'tables.already-started', { id });
    const isKept =
      partner !== undefined &&
      this.vacancies === 1 &&
      ![...members, player].some(({ name }) => name === partner);
    const refusal =
      this.whyUnwelcome(player) ??
      (isKept ? refuse('not-allowed', 'tables.seat-kept', { name: partner }) : null) ??
      activities.busy(player) ??
      wallets.cannotPay(player, stake) ??
      stakes.whyTooNew(player, members, stake);
    if (!refusal) this.join(player);
    return refusal ?? DONE;
  }

  startEarly(): Reply {
    const {
      taken,
      setup: { entry },
    } = this;
    const counts = seatCounts(entry);
    const refusal =
      this.whyFixed() ??
      (counts.includes(taken)
        ? null
        : refuse('wrong-state', 'tables.too-few', { game: nameOf(entry), counts, taken }));
    if (!refusal) this.call();
    return refusal ?? DONE;
  }

  fill(_by: Player, typed: string): Reply {
    const level =
      this.whyFixed() ??
      (this.setup.stake.amount > 0
        ? refuse('not-allowed', 'tables.no-stake-with-bots')
        : readBotLevel(typed, this.parts.rules().botLevel));
    if (level instanceof Refusal) return level;
    this.call(this.newBots(level));
    return DONE;
  }

  /** In order of arrival, with the host's partner opposite. */
  protected setUp(): MatchSetup[] {
    const { id, host, wager, setup } = this;
    const { entry, partner, slow, rules, stake } = setup;
    const seats = this.seats(({ name }) => ({ name }));
    const at = seats.findIndex(({ entrant }) => entrant.name === partner);
    const opposite = Math.floor(seats.length / 2);
    if (at >= 0) seats.splice(opposite, 0, ...seats.splice(at, 1));
    const venue = notesFor(TABLE_VENUE, { host, terms: setup, wager });
    const takebacks =
      seats.some(({ entrant }) => entrant.bot) || (!this.isRated && stake.amount === 0);
    return [{ id, game: entry.game, ...playUnder(entry, rules), seats, slow, takebacks, venue }];
  }

  protected hooks(id: number): MatchHooks {
    const { entry, spot } = this.setup;
    const doing = msg('tables.doing.playing', { id, game: nameOf(entry) });
    const overheard: MatchHooks['overheard'] =
      spot &&
      ((output, isFollowing) => {
        const speech = new Speech(output);
        for (const player of this.parts.world.playersIn(spot.room))
          if (!isFollowing(player)) player.show(speech);
      });
    return { module: entry.module, policy: POLICY, doing, overheard };
  }

  protected waiting(player: Player): Waiting {
    const look = (): void =>
      player.show(this.say('waiting', { names: [...this.members].map(({ name }) => name) }));
    return { doing: msg('tables.doing.waiting', { id: this.id }), look };
  }

  protected announce(event: LobbyEvent): void {
    this.parts.onEvent(this, event);
  }

  private newBots(level: BotLevel): Entrant[] {
    const { rng, botNames } = this.parts;
    return namedBots(
      rng,
      botNames(),
      level,
      range(this.vacancies).map((index) => index + 1),
    );
  }

  private whyFixed(): Refusal | null {
    if (this.state !== 'open') return refuse('wrong-state', 'tables.about-to-start');
    return this.isDuel ? refuse('wrong-state', 'tables.duel.needs-all') : null;
  }
}
