import { range } from '../base/lists.js';
import { Refusal } from '../base/refusal.js';
import type { Catalogue } from '../base/text/catalogue.js';
import type { Language } from '../base/text/message.js';
import { type Display, USUAL_WIDTH } from '../base/text/output.js';
import type { Game } from '../games/engine/game.js';
import { advance, type Position } from '../games/engine/position.js';
import { type MatchRecord, RECORD_FORMAT } from '../games/engine/record.js';
import { pick, shuffled } from '../games/engine/rng.js';
import {
  BOT_LEVELS,
  type Entrant,
  type Input,
  type Seat,
  type Viewer,
} from '../games/engine/rules.js';
import { seedHash } from '../games/engine/seed.js';
import { shippedCatalogues } from './data.js';
import { type Player, playOut, type Playout } from './playout.js';
import { nameOf, seededRng, seedOf } from './stand-ins.js';
import type { Subject } from './subject.js';

/** For a game that takes any number. */
const SOME_SEAT_COUNTS = [1, 6];
const RANDOM_SEEDS = [1, 2];
/** Costly checks look at this many positions of a match, and this many moves of a seat. */
const SAMPLED_POSITIONS = { shipped: 5, variant: 2 };
const SAMPLED_MOVES = 12;

/** Makes any change to `value` throw, however deep. */
function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Object.isFrozen(value) || ArrayBuffer.isView(value)) return value;
  const isCollection = value instanceof Map || value instanceof Set;
  for (const method of isCollection ? ['set', 'add', 'delete', 'clear'] : []) {
    Object.defineProperty(value, method, { value: undefined });
  }
  Object.freeze(value);
  for (const part of isCollection ? value.values() : Object.values(value)) frozen(part);
  return value;
}

export function sample<Item>(items: readonly Item[], most = SAMPLED_MOVES): Item[] {
  return shuffled(seededRng(items.length), items).slice(0, most);
}

/** The sorts of event that led to a position, so that the rare ones are looked at too. */
function eventKinds({ events }: Position): string[] {
  return events.map(({ event }) =>
    event instanceof Object && 'kind' in event ? String(event.kind) : '',
  );
}

function samplePositions(
  positions: readonly Position[],
  most: number,
  seen: Set<string>,
): Position[] {
  const chosen = new Set(sample(positions, most));
  return positions.filter((position, index) => {
    const before = seen.size;
    eventKinds(position).forEach((kind) => seen.add(kind));
    const isEnd = index === 0 || index === positions.length - 1;
    return isEnd || seen.size > before || chosen.has(position);
  });
}

export interface Screen extends Partial<Omit<Display, 'catalogue'>> {
  readonly language?: Language;
  readonly brief?: boolean;
}

/** A game with one choice of options and seats. All that its code is handed is frozen. */
export class Trial {
  readonly game: Game;
  readonly entrants: readonly Entrant[];
  private readonly playouts = new Map<string, Playout>();
  private sampled: readonly Position[] | undefined;

  constructor(
    readonly subject: Subject,
    readonly label: string,
    readonly options: unknown,
    seats: number,
    /** The shipped options get the closest look. A variant gets every property, on fewer cases. */
    readonly isShipped: boolean,
  ) {
    this.game = subject.game;
    this.entrants = frozen(range(seats).map((seat) => this.entrant(seat)));
  }

  get catalogues(): Readonly<Record<Language, Catalogue>> {
    return this.subject.catalogues ?? shippedCatalogues();
  }

  display({ language = 'es', ...screen }: Screen): Display {
    const usual = { width: USUAL_WIDTH, color: false, unicode: true, reader: false };
    return { catalogue: this.catalogues[language], ...usual, ...screen };
  }

  entrant(seat: Seat): Entrant {
    return this.subject.entrant?.(seat, this.options) ?? { name: nameOf(seat) };
  }

  /** A whole match, played only once. In a `mixed` one, each move is by a bot of any level. */
  playedBy(kind: Player | 'mixed', seed = 0): Playout {
    const { game, options, entrants } = this;
    const key = `${kind} ${seed}`;
    const rng = seededRng(seed);
    const player = (): Player => (kind === 'mixed' ? pick(rng, BOT_LEVELS) : kind);
    const playout =
      this.playouts.get(key) ?? playOut({ game, options, entrants, seed, player, inspect: frozen });
    this.playouts.set(key, playout);
    return playout;
  }

  get randomPlay(): Playout[] {
    return RANDOM_SEEDS.map((seed) => this.playedBy('random', seed));
  }

  get botPlay(): Playout[] {
    return this.isShipped
      ? BOT_LEVELS.map((level) => this.playedBy(level))
      : [this.playedBy('mixed')];
  }

  /** Random play, and a match played with a purpose, which reaches what chance seldom does. */
  get variedPlay(): Playout[] {
    return [...this.randomPlay, this.playedBy(this.isShipped ? 'normal' : 'mixed')];
  }

  /** Openings, ends, and a few positions between. */
  get positions(): readonly Position[] {
    const seen = new Set<string>();
    const most = this.isShipped ? SAMPLED_POSITIONS.shipped : SAMPLED_POSITIONS.variant;
    return (this.sampled ??= this.variedPlay.flatMap(({ positions }) =>
      samplePositions(positions, most, seen),
    ));
  }

  /** The cases for the `turn`th of many checks: all of them or, for a variant, one in rotation. */
  share<Case>(cases: readonly Case[], turn: number): readonly Case[] {
    return this.isShipped ? cases : cases.filter((_case, index) => index === turn % cases.length);
  }

  get unfinished(): Position[] {
    return this.positions.filter(({ state }) => !this.game.rules.outcome(state));
  }

  /** Moves made at some point, so well formed, but seldom legal at another. */
  get strayMoves(): unknown[] {
    return sample(this.randomPlay.flatMap(({ moves }) => moves));
  }

  seats({ names }: Position): Seat[] {
    return range(names.length);
  }

  seatsStillIn(position: Position): Seat[] {
    const out = this.game.rules.out(position.state);
    return this.seats(position).filter((seat) => !out.includes(seat));
  }

  viewers(position: Position): Viewer[] {
    return [...this.seats(position), 'watcher'];
  }

  view({ state }: Position, viewer: Viewer): unknown {
    return frozen(this.game.rules.view(state, viewer));
  }

  legal(position: Position, viewer: Viewer): readonly unknown[] {
    return this.game.rules.legal(this.view(position, viewer));
  }

  attempt(position: Position, input: Input<unknown>): Position | Refusal {
    const next = advance(this.game, position, frozen(input), position.at);
    return next instanceof Refusal ? next : frozen(next);
  }

  /** For an input that the rules must accept. */
  after(position: Position, input: Input<unknown>): Position {
    const next = this.attempt(position, input);
    if (!(next instanceof Refusal)) return next;
    throw new Error(`${JSON.stringify(input)} is refused: ${next.message.key}`);
  }

  /** What comes of giving up, of each early end and of a late arrival. */
  interruptions(position: Position): (Position | Refusal)[] {
    const leavers = sample(this.seatsStillIn(position), 2);
    return [
      ...leavers.map((seat) => this.after(position, { kind: 'leave', seat })),
      this.after(position, { kind: 'end', why: 'agreed' }),
      this.after(position, { kind: 'end', why: 'cap' }),
      this.attempt(position, { kind: 'join', entrant: this.entrant(position.names.length) }),
    ];
  }

  /** A match's record, as it comes back from a file. */
  record(player: Player, seedNumber = 0): MatchRecord {
    const { inputs, outcome } = this.playedBy(player, seedNumber);
    const seed = seedOf(seedNumber);
    const record: MatchRecord = {
      format: RECORD_FORMAT,
      id: 1,
      game: this.game.id,
      version: this.game.version,
      options: this.game.options.encode(this.options),
      entrants: this.entrants,
      seed,
      seedHash: seedHash(seed),
      startedAt: new Date(0).toISOString(),
      inputs,
      outcome: {
        places: outcome.places,
        winners: outcome.winners,
        reason: outcome.reason,
        multiplier: outcome.multiplier,
      },
    };
    return JSON.parse(JSON.stringify(record)) as MatchRecord;
  }
}

/** The shipped options and each variant, at the fewest and the most seats. */
export function trialsOf(subject: Subject): Trial[] {
  return Object.entries({ 'shipped options': {}, ...subject.variants }).flatMap(
    ([name, change], index) => {
      const options = frozen({ ...(subject.module.options as object), ...change });
      const allowed = subject.game.seats(options);
      const extremes =
        allowed === 'any' ? SOME_SEAT_COUNTS : [Math.min(...allowed), Math.max(...allowed)];
      const counts = new Set(subject.seatCounts?.(options) ?? extremes);
      return [...counts].map(
        (seats) => new Trial(subject, `${name}, ${seats} seats`, options, seats, index === 0),
      );
    },
  );
}

/** Properties by their sentence. One that does not hold throws. */
export type Properties = Readonly<Record<string, (trial: Trial) => void>>;
