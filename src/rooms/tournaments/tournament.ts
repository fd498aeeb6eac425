import { range } from '../../base/lists.js';
import type { Refusal } from '../../base/refusal.js';
import { assign, Tracked, TrackedMap } from '../../mud/store/journal.js';
import type { Competitions } from '../competitions/competitions.js';
import { ArenaTable, newArenaScore } from '../competitions/formats/arena.js';
import type {
  ArenaScore,
  CompetitorId,
  History,
  Pairing,
  PairingState,
  RoundFormat,
  Standing,
} from '../competitions/formats/format.js';
import { bestOfState } from '../competitions/formats/pairing.js';
import { championsOf } from '../competitions/formats/prizes.js';
import { ROUND_FORMATS } from '../competitions/formats/registry.js';
import type { Needs } from '../feature.js';
import type { Draft } from '../setup/draft/draft.js';
import type { TournamentHead, TournamentStore } from './store.js';
import {
  type Person,
  STORED_PAIRING,
  STORED_SIDE,
  type StoredPairing,
  type TournamentProgress,
  type TournamentSide,
  type TournamentTerms,
} from './terms.js';

export interface TournamentStorage extends Needs<'units' | 'accounts'> {
  readonly store: TournamentStore;
  readonly competitions: Competitions;
}

export function pairingKey({ round, table }: Pick<Pairing, 'round' | 'table'>): string {
  return `${round}:${table}`;
}

/** Where one tournament stands. Each change is stored as it is made; it decides and says nothing. */
export class Tournament implements TournamentHead {
  readonly id: number;
  readonly terms: TournamentTerms;
  readonly sides: Map<CompetitorId, TournamentSide>;
  /** An arena keeps only those that are undecided. */
  readonly pairings: Map<string, StoredPairing>;
  /** Null for an arena. */
  readonly format: RoundFormat | null;
  readonly arena = new ArenaTable();
  private readonly byAccount: Map<number, CompetitorId>;
  private readonly bySide: Map<CompetitorId, readonly string[]>;
  private readonly undecided: Map<CompetitorId, string>;
  private readonly current: Tracked<TournamentProgress>;
  private readonly derived: Tracked<{ history?: History; standings?: Standing[] | undefined }>;

  constructor(
    private readonly parts: TournamentStorage,
    { id, terms, progress }: TournamentHead,
    /** A refusal if its type is no longer on offer. */
    readonly draft: Draft | Refusal,
  ) {
    const { units, competitions, accounts } = parts;
    const present = (each: number): Person => ({ id: each, name: accounts.get(each).name });
    const { organiser } = terms;
    this.id = id;
    this.terms = {
      ...terms,
      organiser: organiser.id === undefined ? organiser : present(organiser.id),
    };
    this.format = terms.format === 'arena' ? null : ROUND_FORMATS[terms.format];
    this.sides = new TrackedMap(units);
    this.pairings = new TrackedMap(units);
    this.byAccount = new TrackedMap(units);
    this.bySide = new TrackedMap(units);
    this.undecided = new TrackedMap(units);
    this.current = new Tracked(units, progress);
    this.derived = new Tracked(units, {});
    for (const side of competitions.entrants(id, STORED_SIDE))
      this.keepSide({ ...side, people: side.people.map((each) => present(each.id)) });
    for (const pairing of competitions.pairings(id, STORED_PAIRING)) this.keepPairing(pairing);
  }

  get progress(): TournamentProgress {
    return this.current.value;
  }

  get state(): TournamentProgress['state'] {
    return this.progress.state;
  }

  get isLive(): boolean {
    return this.state === 'signup' || this.state === 'running';
  }

  get people(): Person[] {
    return [...this.sides.values()].flatMap(({ people }) => people);
  }

  /** The same object until something changes. */
  get history(): History {
    return (this.derived.value.history ??= {
      competitors: [...this.sides.values()].map(({ id, seed, withdrawn }) => ({
        id,
        seed,
        withdrawn,
      })),
      pairings: [...this.pairings.values()],
      bestOf: this.terms.bestOf,
      replays: this.terms.replays,
      rounds: this.progress.rounds ?? this.terms.rounds,
    });
  }

  /** How many sides have an undecided pairing. */
  get engaged(): number {
    return this.undecided.size;
  }

  get openPairings(): StoredPairing[] {
    return [...new Set(this.undecided.values())].flatMap((key) => this.pairings.get(key) ?? []);
  }

  get champions(): TournamentSide[] {
    return this.state === 'over' ? championsOf(this.standings()).map((id) => this.side(id)) : [];
  }

  /** The round that staff may correct: the last one stays open until the next one's games begin. */
  get correctableRound(): number {
    const { round } = this.progress;
    const hasBegun = this.pairingsIn(round).some(
      ({ match, games, sides }) =>
        match !== null || (games.length > 0 && !sides.some((id) => this.side(id).withdrawn)),
    );
    return hasBegun || round <= 1 || !this.isLive ? round : round - 1;
  }

  pairingsIn(round: number): StoredPairing[] {
    return [...this.pairings.values()].filter((pairing) => pairing.round === round);
  }

  side(id: CompetitorId): TournamentSide {
    const side = this.sides.get(id);
    if (!side) throw new Error(`Tournament ${this.id} has no side ${id}`);
    return side;
  }

  sideOf(accountId: number): TournamentSide | undefined {
    return this.sides.get(this.byAccount.get(accountId) ?? 0);
  }

  openPairingOf(id: CompetitorId): StoredPairing | undefined {
    return this.pairings.get(this.undecided.get(id) ?? '');
  }

  pairingsOf(id: CompetitorId): StoredPairing[] {
    return (this.bySide.get(id) ?? []).flatMap((key) => this.pairings.get(key) ?? []);
  }

  /** Whether the side may still have to play. */
  isStillIn({ id, withdrawn }: TournamentSide): boolean {
    if (!this.isLive || withdrawn) return false;
    const last = this.terms.format === 'eliminatoria' ? this.pairingsOf(id).at(-1) : undefined;
    const state = last && this.stateOf(last);
    return !state?.decided || state.winner === id;
  }

  stateOf(pairing: StoredPairing): PairingState {
    const { bestOf, replays } = this.terms;
    const competitors = pairing.sides.map((id) => this.side(id));
    return (
      this.format?.stateOf(pairing, { competitors, pairings: [], bestOf, replays }) ??
      bestOfState(pairing, bestOf)
    );
  }

  /** The first `count`, or all. */
  standings(count?: number): Standing[] {
    if (!this.format) return this.arena.standings(count);
    return (this.derived.value.standings ??= this.format.standings(this.history)).slice(0, count);
  }

  /** The pairing as staff decide it. Null is a draw. */
  corrected(pairing: StoredPairing, winner: CompetitorId | null): StoredPairing {
    return { ...pairing, games: range(this.terms.bestOf).map(() => ({ winner, forfeit: false })) };
  }

  /** What the table would be with this in place of the stored pairing. */
  standingsWith(pairing: StoredPairing): Standing[] {
    const pairings = [...new Map(this.pairings).set(pairingKey(pairing), pairing).values()];
    return this.format?.standings({ ...this.history, pairings }) ?? this.standings();
  }

  standingOf(id: CompetitorId): Standing | undefined {
    return this.format
      ? this.standings().find((each) => each.id === id)
      : this.arena.standingOf(id);
  }

  scoreOf(id: CompetitorId): ArenaScore {
    const { seed, withdrawn, arena } = this.side(id);
    return { ...newArenaScore({ id, seed }), ...arena, withdrawn };
  }

  update(changes: Partial<TournamentProgress>): void {
    const { store, units } = this.parts;
    this.current.value = { ...this.progress, ...changes };
    this.derived.value = {};
    store.update(this.id, this.progress, this.isLive ? null : units.now());
  }

  /** Takes `count` numbers, and gives the first. */
  nextNumber(count: number = 1): number {
    const { lastNumber } = this.progress;
    this.update({ lastNumber: lastNumber + count });
    return lastNumber + 1;
  }

  /** It is seeded last. */
  addSide(members: Pick<TournamentSide, 'people' | 'bots'>): TournamentSide {
    const id = this.nextNumber();
    this.saveSide({ ...members, id, seed: id, withdrawn: false, absences: 0, paused: false });
    return this.side(id);
  }

  changeSide(id: CompetitorId, changes: Partial<TournamentSide>): void {
    this.saveSide({ ...this.side(id), ...changes });
  }

  /** Only before the start. */
  removeSide({ id, people }: TournamentSide): void {
    this.parts.competitions.removeEntrant(this.id, id);
    this.setScore(id, undefined);
    this.sides.delete(id);
    for (const person of people) this.byAccount.delete(person.id);
    this.derived.value = {};
  }

  savePairing(pairing: StoredPairing): StoredPairing {
    this.parts.competitions.savePairing(this.id, pairing, STORED_PAIRING);
    this.keepPairing(pairing);
    return pairing;
  }

  addPairing({ round, table, sides }: Omit<Pairing, 'games'>): StoredPairing {
    return this.savePairing({
      round,
      table,
      sides,
      games: [],
      match: null,
      isPlaying: false,
      wasCancelled: false,
    });
  }

  removePairing(pairing: StoredPairing): void {
    this.parts.competitions.removePairing(this.id, pairing);
    this.pairings.delete(pairingKey(pairing));
    for (const id of pairing.sides) {
      this.undecided.delete(id);
      this.bySide.set(id, this.pairingsOf(id).map(pairingKey));
    }
    this.derived.value = {};
  }

  /** For a player or an organiser whose name has changed. */
  rename(person: Person): void {
    const side = this.sideOf(person.id);
    const people = side?.people.map((each) => (each.id === person.id ? person : each));
    if (side && people) this.saveSide({ ...side, people });
    if (this.terms.organiser.id === person.id)
      assign<{ terms: TournamentTerms }>(this.parts.units, this, {
        terms: { ...this.terms, organiser: person },
      });
  }

  private saveSide(side: TournamentSide): void {
    this.parts.competitions.saveEntrant(this.id, side, STORED_SIDE);
    this.keepSide(side);
  }

  private keepSide(side: TournamentSide): void {
    this.sides.set(side.id, side);
    for (const { id } of side.people) this.byAccount.set(id, side.id);
    if (!this.format) this.setScore(side.id, this.scoreOf(side.id));
    this.derived.value = {};
  }

  private setScore(id: CompetitorId, score: ArenaScore | undefined): void {
    const put = (value: ArenaScore | undefined): void =>
      value ? this.arena.set(value) : this.arena.delete(id);
    const before = this.arena.get(id);
    this.parts.units.onUndo(() => put(before));
    put(score);
  }

  private keepPairing(pairing: StoredPairing): void {
    const key = pairingKey(pairing);
    const { decided } = this.stateOf(pairing);
    const isNew = !this.pairings.has(key);
    this.pairings.set(key, pairing);
    for (const id of pairing.sides) {
      if (isNew) this.bySide.set(id, [...(this.bySide.get(id) ?? []), key]);
      if (decided) this.undecided.delete(id);
      else this.undecided.set(id, key);
    }
    // Seating a round one game at a time must not work the table out again for each.
    this.derived.value = isNew || decided ? {} : { standings: this.derived.value.standings };
  }
}
