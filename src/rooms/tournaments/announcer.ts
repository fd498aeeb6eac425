import { spokenDuration } from '../../base/duration.js';
import { msg, type Params, type Text } from '../../base/text/message.js';
import { nameList, namesAndCount } from '../../base/text/name-list.js';
import { isBotAccount } from '../../mud/accounts/bot-mark.js';
import { type Actor, Player } from '../../mud/accounts/player.js';
import { tellAll } from '../../mud/chat/broadcast.js';
import type { Setting } from '../../mud/config/part.js';
import { TrackedMap, TrackedSet } from '../../mud/store/journal.js';
import type { CompetitorId } from '../competitions/formats/format.js';
import type { Needs } from '../feature.js';
import type { Backlog } from './backlog.js';
import type { TournamentRules } from './config.js';
import { namesOfSide, type Person, type StoredPairing } from './terms.js';
import type { Tournament } from './tournament.js';
import { roundInSentence, tournamentTitle, type TournamentViews } from './views.js';

interface AnnouncerParts extends Needs<'units' | 'players' | 'notices' | 'gate'> {
  readonly rules: Setting<TournamentRules>;
  readonly views: TournamentViews;
  readonly backlog: Backlog;
}

function news({ id }: Tournament, key: string, params?: Params): Text {
  return msg(`tournaments.news.${key}`, { id, ...params });
}

/** What a tournament tells its players, in words and in GMCP. Its news never quotes its title. */
export class TournamentAnnouncer {
  /** The large tournaments with an update for everyone on its way. */
  private readonly due: TrackedSet<Tournament>;
  /** The accounts to be updated at the end of this turn, which is null for all of them. */
  private readonly stale: TrackedMap<Tournament, Set<number> | null>;

  constructor(private readonly parts: AnnouncerParts) {
    this.due = new TrackedSet(parts.units);
    this.stale = new TrackedMap(parts.units);
  }

  opened(tournament: Tournament, by: Actor | null): void {
    const { players, gate, views } = this.parts;
    const { id, name } = tournament.terms.organiser;
    const everyone =
      by instanceof Player ? gate.notify(by, 'tournament', players.all()) : [...players.all()];
    const listeners = everyone.filter(
      (reader) => id === undefined || gate.shows({ id, name }, reader),
    );
    const params = {
      name,
      title: tournamentTitle(tournament.terms),
      terms: views.termsOf(tournament),
    };
    tellAll(listeners, news(tournament, 'opened', params));
    this.offerToBots(tournament, listeners);
    by?.tell([news(tournament, 'you-open'), views.sheet(tournament, by)]);
  }

  /** A program reads no news, so a bot account gets the tournaments that it may join in GMCP. */
  offerToBots(tournament: Tournament, players: Iterable<Player>): void {
    if (!tournament.terms.withBots) return;
    for (const { id, account } of players) if (isBotAccount(account)) this.send(tournament, id);
  }

  joined(tournament: Tournament, by: Player, people: readonly Person[]): void {
    const { players, gate } = this.parts;
    const { sides, terms } = tournament;
    const params = { ...namesAndCount(people), taken: sides.size, places: terms.places };
    const organiser = players.withId(terms.organiser.id ?? 0);
    this.tell(people, news(tournament, 'you-join', params));
    if (organiser && sides.size <= this.parts.rules().rows)
      tellAll(gate.notify(by, 'tournament', [organiser]), news(tournament, 'joins', params));
  }

  left(tournament: Tournament, people: readonly Person[]): void {
    for (const { id } of people) this.send(tournament, id);
    this.changed(tournament, []);
  }

  started(tournament: Tournament): void {
    this.tellEveryone(tournament, news(tournament, 'started', { count: tournament.people.length }));
    this.changedForAll(tournament);
  }

  /** Only for those connected: for the rest it is over before they read it. */
  paired(tournament: Tournament, pairing: StoredPairing, ms: number): void {
    const key =
      pairing.games.length > 0 ? 'next-game' : tournament.format ? 'paired' : 'paired-in-arena';
    const params = {
      round: roundInSentence(tournament, pairing.round),
      game: pairing.games.length + 1,
      wait: spokenDuration(ms),
    };
    for (const id of pairing.sides) {
      const rival = rivalIn(tournament, pairing, id);
      tellAll(
        this.connected(tournament.side(id).people),
        news(tournament, key, { ...params, rival }),
      );
    }
  }

  called(
    tournament: Tournament,
    { sides }: StoredPairing,
    missing: readonly Person[],
    ms: number,
  ): void {
    const params = { ...namesAndCount(missing), wait: spokenDuration(ms) };
    for (const player of this.connected(sides.flatMap((id) => tournament.side(id).people)))
      player.tell(
        news(tournament, missing.some(({ id }) => id === player.id) ? 'called' : 'waiting', params),
      );
  }

  decided(tournament: Tournament, pairing: StoredPairing): void {
    const state = tournament.stateOf(pairing);
    if (!state.decided) return;
    const isKnockout = tournament.terms.format === 'eliminatoria';
    const keyFor = (id: CompetitorId): string => {
      if (pairing.sides.length === 1) return 'bye';
      if (state.winner === id) return state.forfeit ? 'won-unplayed' : 'won';
      if (state.winner === null && !state.forfeit) return 'drew';
      return isKnockout ? 'knocked-out' : 'lost';
    };
    for (const id of pairing.sides)
      this.tellSide(tournament, id, keyFor(id), {
        round: roundInSentence(tournament, pairing.round),
        rival: rivalIn(tournament, pairing, id),
      });
  }

  tellSide(tournament: Tournament, id: CompetitorId, key: string, params?: Params): void {
    this.tell(tournament.side(id).people, news(tournament, key, params));
  }

  pairedAgain(tournament: Tournament, round: number): void {
    this.tellEveryone(
      tournament,
      news(tournament, 'paired-again', { round: roundInSentence(tournament, round) }),
    );
  }

  calledOff(tournament: Tournament, why: string): void {
    this.tellEveryone(tournament, news(tournament, `called-off.${why}`));
    this.changedForAll(tournament);
  }

  /** The whole server hears of a scored one, which only staff open. */
  ended(tournament: Tournament): void {
    const names = tournament.champions.flatMap(namesOfSide);
    const text = news(tournament, names.length > 0 ? 'champions' : 'no-champion', {
      names: nameList(names),
      count: names.length,
    });
    const told = new Set(this.concerned(tournament).map(({ id }) => id));
    this.tellEveryone(tournament, text);
    if (tournament.terms.request.scored)
      tellAll(this.parts.players.all(), text, ({ id }) => told.has(id));
    this.parts.backlog.each(tournament, tournament.standings(), ({ id, place, withdrawn }) => {
      if (!withdrawn)
        this.tellSide(tournament, id, 'your-place', { place, of: tournament.sides.size });
    });
    this.changedForAll(tournament);
  }

  /** In a large tournament only `sides` are updated at once, so that a result costs the same in any. */
  changed(tournament: Tournament, sides: readonly CompetitorId[]): void {
    const { units, rules } = this.parts;
    if (tournament.sides.size <= rules().rows) return this.changedForAll(tournament);
    const accounts = this.stale.get(tournament);
    if (accounts !== null) {
      const more = accounts ?? new Set<number>();
      for (const side of sides) for (const { id } of tournament.side(side).people) more.add(id);
      this.updateSoon(tournament, more);
    }
    if (this.due.has(tournament)) return;
    this.due.add(tournament);
    units.after(rules().updateEvery, 'tournament update', () => {
      this.due.delete(tournament);
      if (tournament.isLive) this.changedForAll(tournament);
    });
  }

  changedForAll(tournament: Tournament): void {
    this.updateSoon(tournament, null);
  }

  send(tournament: Tournament, accountId: number, isWhole: boolean = false): void {
    const player = this.parts.players.withId(accountId);
    if (player?.wantsGmcp('Palenque.Tournament'))
      player.gmcp('Palenque.Tournament', this.parts.views.message(tournament, player, isWhole));
  }

  private updateSoon(tournament: Tournament, accounts: Set<number> | null): void {
    const isScheduled = this.stale.has(tournament);
    this.stale.set(tournament, accounts);
    if (isScheduled) return;
    this.parts.units.atEndOfTurn(() => {
      if (!this.stale.has(tournament)) return;
      const ids = this.stale.get(tournament) ?? this.concerned(tournament).map(({ id }) => id);
      this.stale.delete(tournament);
      this.parts.backlog.each(tournament, ids, (id) => this.send(tournament, id));
    });
  }

  /** Its players and its organiser. */
  private concerned(tournament: Tournament): Person[] {
    const { id, name } = tournament.terms.organiser;
    return id === undefined || tournament.sideOf(id)
      ? tournament.people
      : [...tournament.people, { id, name }];
  }

  private connected(people: readonly Person[]): Player[] {
    return people.flatMap(({ id }) => this.parts.players.withId(id) ?? []);
  }

  private tellEveryone(tournament: Tournament, text: Text): void {
    const { backlog, notices } = this.parts;
    backlog.each(tournament, this.concerned(tournament), ({ id }) => notices.tell(id, text));
  }

  private tell(people: readonly Person[], text: Text): void {
    for (const { id } of people) this.parts.notices.tell(id, text);
  }
}

function rivalIn(tournament: Tournament, { sides }: StoredPairing, own: CompetitorId): string[] {
  return sides.filter((id) => id !== own).flatMap((id) => namesOfSide(tournament.side(id)));
}
