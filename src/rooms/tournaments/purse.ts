import { sum } from '../../base/lists.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { msg } from '../../base/text/message.js';
import { isErased } from '../../mud/accounts/accounts.js';
import type { Setting } from '../../mud/config/part.js';
import { type Sum, walletOf } from '../../mud/economy/ledger.js';
import { sharePrizes } from '../competitions/formats/prizes.js';
import type { Needs } from '../feature.js';
import type { Standing } from '../competitions/formats/format.js';
import type { TournamentRules } from './config.js';
import type { Person, Prize } from './terms.js';
import type { Tournament } from './tournament.js';

interface PurseParts extends Needs<'escrows' | 'ledger' | 'wallets' | 'notices' | 'accounts'> {
  readonly rules: Setting<TournamentRules>;
}

const WINNER_TAKES_ALL = [100];

/** A tournament's money: entries in escrow under its id, and what is paid at the end. */
export class TournamentPurse {
  constructor(private readonly parts: PurseParts) {}

  charge({ id, terms }: Tournament, people: readonly Person[]): void {
    const { stake } = terms.entry;
    if (stake.amount > 0)
      for (const person of people) this.parts.escrows.hold(id, person.id, stake);
  }

  refund({ id, terms }: Tournament, people: readonly Person[]): void {
    const { escrows, notices, wallets } = this.parts;
    const { stake } = terms.entry;
    if (stake.amount === 0) return;
    escrows.refund(people.map((person) => ({ ...stake, id, accountId: person.id })));
    for (const person of people)
      notices.tell(
        person.id,
        msg('tournaments.news.refunded', { id, sum: wallets.describe(stake) }),
      );
  }

  /** With no champion, as when everyone withdrew, the entries go back. */
  payOut(tournament: Tournament): void {
    const { escrows, ledger, notices, wallets } = this.parts;
    const { id, people } = tournament;
    if (tournament.champions.length === 0) return this.refund(tournament, people);
    const prizes = this.prizesFor(tournament, tournament.standings());
    const fromEntries = prizes.filter(({ source }) => source === 'entries');
    escrows.payOut(id, new Map(fromEntries.map((each) => [each.accountId, each.amount])), 'prize');
    for (const { accountId, source, ...sum } of prizes) {
      if (source === 'prize')
        ledger.transfer({
          ...sum,
          from: 'mint',
          to: walletOf(accountId),
          reason: 'event',
          reference: id,
        });
      notices.tell(accountId, msg('tournaments.news.prize', { id, sum: wallets.describe(sum) }));
    }
    tournament.update({ prizes });
  }

  /** Why an ended tournament's prizes cannot be shared out again by these standings. */
  whyNotReshare(tournament: Tournament, standings: readonly Standing[]): Refusal | null {
    const { accounts, wallets } = this.parts;
    const changes = this.changesFor(tournament, standings);
    for (const { accountId, asset } of changes) {
      const account = accounts.get(accountId);
      if (isErased(account))
        return refuse('wrong-state', 'tournaments.wrong-stage.over', { id: tournament.id });
      const own = changes.filter((each) => each.accountId === accountId && each.asset === asset);
      const amount =
        sum(own.map((each) => Math.max(0, -each.amount))) - wallets.balance(account, asset);
      if (amount > 0)
        return refuse('no-funds', 'tournaments.prize-spent', {
          name: account.name,
          sum: wallets.describe({ asset, amount }),
        });
    }
    return null;
  }

  /** Moves only the differences. What is left of a pot is with the fees, so they pass through there. */
  reshare(tournament: Tournament): void {
    const { ledger, notices, wallets } = this.parts;
    const { id } = tournament;
    const standings = tournament.standings();
    for (const { accountId, source, asset, amount } of this.changesFor(tournament, standings)) {
      const [wallet, purse] = [
        walletOf(accountId),
        source === 'entries' ? 'fees' : 'mint',
      ] as const;
      const moved = { asset, amount: Math.abs(amount) };
      const [from, to] = amount > 0 ? ([purse, wallet] as const) : ([wallet, purse] as const);
      ledger.transfer({ ...moved, from, to, reason: 'correction', reference: id });
      const key = `tournaments.news.prize-${amount > 0 ? 'raised' : 'lowered'}`;
      notices.tell(accountId, msg(key, { id, sum: wallets.describe(moved) }));
    }
    tournament.update({ prizes: this.prizesFor(tournament, standings) });
  }

  /** What each account is owed or, if negative, must give back. Those come first. */
  private changesFor(tournament: Tournament, standings: readonly Standing[]): Prize[] {
    const paid = (tournament.progress.prizes ?? []).map((each) => ({
      ...each,
      amount: -each.amount,
    }));
    const changes = new Map<string, Prize>();
    for (const each of [...paid, ...this.prizesFor(tournament, standings)]) {
      const key = `${each.source} ${each.accountId}`;
      changes.set(key, { ...each, amount: each.amount + (changes.get(key)?.amount ?? 0) });
    }
    return [...changes.values()]
      .filter(({ amount }) => amount !== 0)
      .sort((one, other) => one.amount - other.amount);
  }

  private prizesFor(tournament: Tournament, standings: readonly Standing[]): Prize[] {
    const { sharedFrom, shares } = this.parts.rules();
    const {
      people,
      terms: { entry, prize, sideSize },
    } = tournament;
    const pot = entry.stake.amount * people.length;
    const fee = Number((BigInt(pot) * BigInt(entry.feePercent)) / 100n);
    const share = (source: Prize['source'], total: Sum, percents: readonly number[]): Prize[] =>
      [...sharePrizes(total.amount, standings, percents, sideSize).perMember].flatMap(
        ([side, amount]) =>
          tournament
            .side(side)
            .people.map(({ id }) => ({ accountId: id, asset: total.asset, amount, source })),
      );
    return [
      ...share(
        'entries',
        { ...entry.stake, amount: pot - fee },
        people.length >= sharedFrom ? shares : WINNER_TAKES_ALL,
      ),
      ...share('prize', prize, WINNER_TAKES_ALL),
    ];
  }
}
