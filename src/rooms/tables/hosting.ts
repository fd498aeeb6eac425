import { itemAt } from '../../base/lists.js';
import { Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { fold } from '../../base/words.js';
import type { BotLevel } from '../../games/engine/rules.js';
import { isBotAccount } from '../../mud/accounts/bot-mark.js';
import type { Player } from '../../mud/accounts/player.js';
import { made, type Reply } from '../../mud/commands/reply.js';
import type { Sum } from '../../mud/economy/ledger.js';
import { obtainStake } from '../../mud/economy/stakes.js';
import { amountRange } from '../../mud/session/amount-range.js';
import { showMenu } from '../../mud/session/menu.js';
import { whyKeptApart } from '../lobby/bot-rule.js';
import type { LobbyList } from '../lobby/lobby-list.js';
import type { TableGame } from '../matches/config.js';
import { areSameRules, describeRules } from '../setup/house-rules/chosen.js';
import { type GameCatalogue, nameOf, seatCounts, stakeWarning } from './catalogue.js';
import type { Spot } from './config.js';
import { checkRules, type TableRequest } from './request.js';
import { Table, type TableParts, type TableSetup } from './table.js';

interface HostingParts extends TableParts {
  readonly catalogue: GameCatalogue;
}

/** The oldest first. */
export function invitationsTo(list: LobbyList<Table>, player: Player): Table[] {
  return list.inviting(player).filter(({ members }) => !members.has(player));
}

function wrongSeats(entry: TableGame, seats: number | undefined): Refusal | null {
  const counts = seatCounts(entry);
  if (seats === undefined || counts.includes(seats)) return null;
  return refuse('bad-argument', 'tables.wrong-seats', { game: nameOf(entry), counts });
}

/** Asked before any question, so that nobody answers for a table that cannot open. */
function wrongRules(entry: TableGame, { rules }: TableRequest): Refusal | null {
  const checked = checkRules(entry, rules);
  return checked instanceof Refusal ? checked : null;
}

/** A bot account stakes nothing, so with one among `players` there is no stake to ask for. */
function friendlyFor(players: readonly Player[], request: TableRequest): TableRequest {
  const hasBot = players.some(({ account }) => isBotAccount(account));
  return hasBot ? { ...request, amount: request.amount ?? '0' } : request;
}

/** The ways to a seat. Every check comes before any charge, and again after each question. */
export class Hosting {
  constructor(private readonly parts: HostingParts) {}

  create(host: Player, entry: TableGame, request: TableRequest): Reply {
    const { words, slow, partner, rules } = request;
    const { wallets, activities } = this.parts;
    const [word, extra] = words;
    const currency = request.currency ?? word;
    if (extra !== undefined || (word !== undefined && !wallets.currencyNamed(word))) {
      return refuse('bad-argument', 'common.amount.not-a-number');
    }
    const counts = seatCounts(entry);
    const withStake = (stake: Sum): Reply => {
      const open = (seats: number): Reply =>
        this.open(host, { entry, stake, seats, guests: [], slow, partner, rules });
      const seats = request.seats ?? (counts.length === 1 ? counts[0] : undefined);
      if (seats !== undefined) return open(seats);
      return showMenu(host.session, {
        title: msg('tables.how-many-seats'),
        options: counts.map((count) => ({
          key: count,
          label: msg('tables.seats', { count }),
          choose: () => open(count),
        })),
      });
    };
    return (
      activities.busy(host) ??
      wrongSeats(entry, request.seats) ??
      wrongRules(entry, request) ??
      this.askStake(host, entry, friendlyFor([host], { ...request, currency }), withStake)
    );
  }

  duel(host: Player, entry: TableGame, request: TableRequest): Reply {
    const { words: guests, slow, partner, rules } = request;
    const seats = request.seats ?? guests.length + 1;
    if (guests.length === 0) return refuse('bad-argument', 'tables.duel.nobody');
    if (seats !== guests.length + 1) return refuse('bad-argument', 'tables.duel.seats');
    const checked = this.parts.activities.busy(host) ?? this.guestsNamed(host, guests);
    if (checked instanceof Refusal) return checked;
    return (
      wrongSeats(entry, seats) ??
      wrongRules(entry, request) ??
      this.askStake(host, entry, friendlyFor([host, ...checked], request), (stake) =>
        this.open(host, { entry, stake, seats, guests, slow, partner, rules }),
      )
    );
  }

  /** Never for a stake or a rating. */
  playBots(
    host: Player,
    entry: TableGame,
    level: BotLevel,
    { seats, slow, rules: typed }: Pick<TableRequest, 'seats' | 'slow' | 'rules'>,
  ): Reply {
    const rules = checkRules(entry, typed);
    if (rules instanceof Refusal) return rules;
    const { activities, wallets } = this.parts;
    const stake = { asset: wallets.defaultCurrency, amount: 0 };
    const setup = {
      entry,
      stake,
      seats: seats ?? itemAt(seatCounts(entry), 0),
      guests: [],
      slow,
      rules,
    };
    return (
      activities.busy(host) ??
      wrongSeats(entry, seats) ??
      made(new Table(this.parts, host, setup).playBots(host, level).id)
    );
  }

  /** The first to sit at a standing table sets its terms. It is friendly unless they name a stake. */
  sitAt(player: Player, spot: Spot, request: TableRequest): Reply {
    const { list, catalogue, wallets } = this.parts;
    const [table] = list.in(`spot ${spot.name}`);
    const stake = wallets.read(player, request.amount ?? '0', request.currency);
    if (stake instanceof Refusal) return stake;
    if (table) {
      const { stake: asked, entry, rules } = table.setup;
      if (request.rules && !areSameRules(entry, request.rules, rules)) {
        const shown = describeRules(entry, rules) ?? msg('house-rules.usual');
        return (
          wrongRules(entry, request) ??
          refuse('conflict', 'house-rules.other-at-spot', { rules: shown, spot: spot.name })
        );
      }
      const differs =
        request.amount !== undefined &&
        (stake.amount !== asked.amount || stake.asset !== asked.asset);
      if (!differs) return table.sit(player);
      return refuse('conflict', 'tables.spots.other-stake', {
        sum: wallets.describe(asked),
        spot: spot.name,
      });
    }
    const entry = catalogue.playable(spot.game);
    if (entry instanceof Refusal) return entry;
    const { seats = seatCounts(entry).at(-1) ?? 0, slow, partner, rules } = request;
    return this.open(player, { entry, stake, seats, guests: [], slow, partner, rules, spot });
  }

  open(host: Player, asked: TableSetup): Reply {
    const { activities, catalogue, stakes } = this.parts;
    const entry = activities.busy(host) ?? catalogue.playable(asked.entry.game.id);
    if (entry instanceof Refusal) return entry;
    const rules = checkRules(entry, asked.rules);
    if (rules instanceof Refusal) return rules;
    const invited = this.guestsNamed(host, asked.guests);
    if (invited instanceof Refusal) return invited;
    const guests = invited.map(({ name }) => name);
    const partner = this.partnerNamed(host, { ...asked, guests });
    if (partner instanceof Refusal) return partner;
    const refusal =
      wrongSeats(entry, asked.seats) ??
      this.badStake(host, asked.stake) ??
      invited
        .map(({ account }) =>
          whyKeptApart(account, { isStaked: asked.stake.amount > 0, openTo: 'both' }),
        )
        .find(Boolean) ??
      stakes.whyTooNew(host, invited, asked.stake) ??
      (guests.length > 0 ? this.parts.gate.admit(host, 'invitation') : null);
    return (
      refusal ??
      made(
        new Table(this.parts, host, { ...asked, entry, guests, partner, rules }).openWith(host).id,
      )
    );
  }

  private askStake(
    host: Player,
    entry: TableGame,
    request: TableRequest,
    then: (stake: Sum) => Reply,
  ): Reply {
    const { wallets, wager } = this.parts;
    if (request.amount === undefined) host.show(stakeWarning(entry));
    return obtainStake(host, wallets, {
      ...request,
      prompt: (held) => msg('tables.ask-stake', { held, least: wager().minimum }),
      range: (balance) => amountRange(wager().minimum, balance, true),
      accept: (stake) => this.badStake(host, stake) ?? then(stake),
    });
  }

  private badStake(player: Player, stake: Sum): Refusal | null {
    const { minimum: least } = this.parts.wager();
    if (stake.amount > 0 && stake.amount < least)
      return refuse('bad-argument', 'tables.stake-too-low', { least });
    return this.parts.wallets.cannotPay(player, stake);
  }

  private guestsNamed(host: Player, names: readonly string[]): Player[] | Refusal {
    const guests: Player[] = [];
    for (const typed of names) {
      const guest = this.parts.players.find(typed);
      if (guest instanceof Refusal) return guest;
      const { name } = guest;
      if (guest === host) return refuse('bad-argument', 'tables.duel.oneself');
      if (guests.includes(guest)) return refuse('bad-argument', 'tables.duel.twice', { name });
      if (this.parts.gate.ignores(guest, host))
        return refuse('not-allowed', 'tables.duel.ignored', { name });
      guests.push(guest);
    }
    return guests;
  }

  private partnerNamed(
    host: Player,
    { entry, seats, guests, partner: typed }: TableSetup,
  ): string | undefined | Refusal {
    if (typed === undefined) return undefined;
    if ((entry.game.sideOf?.(0, seats) ?? null) === null)
      return refuse('bad-argument', 'tables.partner.no-pairs', { game: nameOf(entry), seats });
    const partner = this.parts.players.find(typed);
    if (partner instanceof Refusal) return partner;
    const isLeftOut = guests.length > 0 && !guests.some((guest) => fold(guest) === fold(typed));
    return partner === host || isLeftOut
      ? refuse('bad-argument', 'tables.partner.not-a-guest')
      : partner.name;
  }
}
