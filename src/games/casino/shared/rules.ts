import { itemAt } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { drawn } from '../../engine/outcome.js';
import type { Input, Moment, Outcome, Rules, Seat } from '../../engine/rules.js';
import { type Step, toAll, type Told, toSeats } from '../../engine/step.js';
import type { TableOptions, TableTerms } from './table-terms.js';
import { type Chip, tallying, type Throw, totalOf } from './throw.js';
// One throw for a whole table. The seed fixes it at the start, and it is shown once betting closes.

export type TableMove =
  { readonly kind: 'lay'; readonly chips: readonly Chip[] } | { readonly kind: 'lift' | 'ready' };

export type TableEvent =
  | { readonly kind: 'opened' | 'landed' | 'left' }
  /** `ms` is what is left of the betting, once it has opened. */
  | { readonly kind: 'sat' | 'betting'; readonly ms: number | null }
  | {
      readonly kind: 'laid' | 'lifted' | 'ready';
      readonly seat: Seat;
      readonly chips: readonly Chip[];
    }
  | { readonly kind: 'beat'; readonly beat: number };

interface Bettor {
  readonly chips: readonly Chip[];
  readonly moves: number;
  readonly isReady: boolean;
  readonly isGone: boolean;
}

export interface TableState<Odds = unknown, Result = unknown> {
  readonly options: TableOptions<Odds>;
  readonly result: Result;
  /** Paying comes a step after showing, so that a crowd is not told and paid in one turn. */
  readonly phase: 'open' | 'closed' | 'shown' | 'paid' | 'void';
  readonly bettors: readonly Bettor[];
  /** The seats with chips. */
  readonly backers: readonly Seat[];
  /** What the whole table has on each bet. */
  readonly totals: Readonly<Record<string, number>>;
  readonly firstChipAt: number | null;
  readonly isSlow: boolean;
  readonly beats: number;
  readonly until: number | null;
}

export interface TableView<Odds = unknown, Result = unknown> extends Pick<
  TableState<Odds>,
  'options' | 'phase' | 'totals'
> {
  readonly own: Bettor | null;
  /** The first few seats with chips, and how many others have some. */
  readonly backers: readonly { readonly seat: Seat; readonly chips: readonly Chip[] }[];
  readonly moreBackers: number;
  readonly shown: Result | null;
}

const NEWCOMER: Bettor = { chips: [], moves: 0, isReady: false, isGone: false };
/** Enough to change one's mind twice, and no more, since everyone is told. */
export const MOVES_A_CHIP = 3;

function chipValues({ chips, minimum, maximum }: TableTerms): number[] {
  return [...new Set(chips.map((times) => Math.min(times * minimum, maximum)))];
}

export function isLanded({ phase }: Pick<TableState, 'phase'>): boolean {
  return phase === 'shown' || phase === 'paid';
}

function mayAct({ isGone, isReady }: Bettor): boolean {
  return !isGone && !isReady;
}

/** However people come, go and bet, it is never later than the longer time after the first chip. */
function closingTime(state: TableState, now: number): number {
  const { firstChipAt, isSlow, backers, bettors, options } = state;
  const { idleTime, bettingTime, readerTime, leastTime } = options.terms;
  if (firstChipAt === null) return idleTime;
  const deadline = firstChipAt + Math.max(bettingTime, isSlow ? readerTime : 0);
  if (backers.length === 0 || backers.some((seat) => !bettors[seat]?.isReady)) return deadline;
  const isWatched = bettors.some(({ isGone, chips }) => !isGone && chips.length === 0);
  return Math.min(deadline, Math.max(now, isWatched ? firstChipAt + leastTime : 0));
}

/** Null before the first chip, and once betting has closed. */
function closesAt({ phase, firstChipAt, until }: TableState): number | null {
  return phase === 'open' && firstChipAt !== null ? until : null;
}

function whyNot(move: TableMove, bettor: Bettor, terms: TableTerms): Refusal | null {
  const { minimum: least, maximum: most, mostChips } = terms;
  if (!mayAct(bettor)) return refuse('not-your-turn', 'shared-tables.already-ready');
  if (move.kind !== 'lay' && bettor.chips.length === 0)
    return refuse('illegal-move', 'shared-tables.no-chips');
  if (move.kind !== 'ready' && bettor.moves >= mostChips * MOVES_A_CHIP)
    return refuse('limit', 'shared-tables.too-many-changes');
  if (move.kind !== 'lay') return null;
  if (bettor.chips.length + move.chips.length > mostChips)
    return refuse('limit', 'shared-tables.too-many-chips', { most: mostChips });
  if (move.chips.some(({ amount }) => amount < least))
    return refuse('bad-argument', 'casino.stake-too-low', { least });
  const isTooHigh = move.chips.some(({ amount }) => amount > most);
  return isTooHigh ? refuse('limit', 'casino.stake-too-high', { most }) : null;
}

function withBettor<State extends TableState>(state: State, seat: Seat, bettor: Bettor): State {
  const totals = { ...state.totals };
  for (const { bet, amount } of state.bettors[seat]?.chips ?? [])
    totals[bet] = (totals[bet] ?? 0) - amount;
  for (const { bet, amount } of bettor.chips) totals[bet] = (totals[bet] ?? 0) + amount;
  const isListed = state.backers.includes(seat);
  const backers =
    bettor.chips.length === 0
      ? state.backers.filter((each) => each !== seat)
      : isListed
        ? state.backers
        : [...state.backers, seat];
  return { ...state, bettors: state.bettors.toSpliced(seat, 1, bettor), backers, totals };
}

/** Telling a crowd of every chip would cost the square of its size, and drown the table. */
function toldAbout(state: TableState, seat: Seat, event: TableEvent): Told<TableEvent> {
  const seated = state.bettors.filter(({ isGone }) => !isGone).length;
  return seated > state.options.terms.crowd ? toSeats([seat], event) : toAll(event);
}

/** Says how long is left, if what `seat` did has moved the close of betting. */
function timeNews(
  before: TableState,
  after: TableState,
  seat: Seat,
  now: number,
): Told<TableEvent>[] {
  const [was, is] = [closesAt(before), closesAt(after)];
  if (is === null || is === was || is <= now) return [];
  const event = { kind: 'betting', ms: is - now } as const;
  // Each of these comes once in a throw, so even a crowd is told.
  const isForAll = was === null || after.isSlow !== before.isSlow;
  return [isForAll ? toAll(event) : toldAbout(after, seat, event)];
}

export function tableRules<Odds, Result>(
  game: Throw<Odds, Result>,
): Rules<
  TableOptions<Odds>,
  TableState<Odds, Result>,
  TableMove,
  TableView<Odds, Result>,
  TableEvent
> {
  type State = TableState<Odds, Result>;
  type Next = Step<State, TableEvent>;

  const timed = (state: State, now: number): State =>
    state.phase === 'open' ? { ...state, until: closingTime(state, now) } : state;

  /** A throw that was made is paid. Before that, every chip goes back. */
  const finish = (state: State): Next => ({
    state: { ...state, until: null, phase: state.phase === 'open' ? 'void' : 'paid' },
    events: state.phase === 'closed' ? [toAll({ kind: 'landed' })] : [],
  });

  const wake = (state: State, now: number): Next => {
    const { phase, firstChipAt, beats, options } = state;
    if (phase === 'shown' || firstChipAt === null) return finish(state);
    const until = now + options.terms.suspense;
    if (beats === game.beats)
      return { state: { ...state, phase: 'shown', until }, events: [toAll({ kind: 'landed' })] };
    return {
      state: { ...state, phase: 'closed', beats: beats + 1, until },
      events: [toAll({ kind: 'beat', beat: beats })],
    };
  };

  const play = (state: State, seat: Seat, move: TableMove, now: number): Next | Refusal => {
    const { odds, terms } = state.options;
    const bettor = itemAt(state.bettors, seat);
    if (state.phase !== 'open') return refuse('not-your-turn', 'shared-tables.too-late');
    const refusal = whyNot(move, bettor, terms);
    if (refusal) return refusal;
    const chips = move.kind === 'lay' ? move.chips : bettor.chips;
    for (const { bet } of move.kind === 'lay' ? chips : []) {
      const known = game.parseBet(bet, odds);
      if (known instanceof Refusal) return known;
    }
    const [kind, change] = (
      {
        lay: ['laid', { chips: [...bettor.chips, ...chips] }],
        lift: ['lifted', { chips: [] }],
        ready: ['ready', { isReady: true }],
      } as const
    )[move.kind];
    const changed = withBettor(state, seat, { ...bettor, ...change, moves: bettor.moves + 1 });
    const next = timed({ ...changed, firstChipAt: state.firstChipAt ?? now }, now);
    const told = toldAbout(state, seat, { kind, seat, chips });
    return { state: next, events: [told, ...timeNews(state, next, seat, now)] };
  };

  const leave = (state: State, seat: Seat, now: number): Next => {
    const bettor = itemAt(state.bettors, seat);
    const { chips } = bettor;
    const lifts = state.phase === 'open' && chips.length > 0;
    const next = withBettor(state, seat, { ...bettor, isGone: true, chips: lifts ? [] : chips });
    const events = lifts ? [toldAbout(state, seat, { kind: 'lifted', seat, chips })] : [];
    if (next.bettors.some(({ isGone }) => !isGone)) {
      const after = timed(next, now);
      const news = timeNews(state, after, seat, now);
      return { state: after, events: [...events, ...news, toSeats([seat], { kind: 'left' })] };
    }
    const end = finish(next);
    return { state: end.state, events: [...events, ...end.events] };
  };

  const join = (state: State, isSlow: boolean, now: number): Next | Refusal => {
    const seat = state.bettors.length;
    if (seat >= state.options.terms.mostSeats) return refuse('limit', 'shared-tables.full');
    const bettors = [...state.bettors, NEWCOMER];
    const next = timed({ ...state, bettors, isSlow: state.isSlow || isSlow }, now);
    const news = timeNews(state, next, seat, now);
    const closing = closesAt(next);
    const ms = closing === null || news.length > 0 ? null : closing - now;
    return { state: next, events: [toSeats([seat], { kind: 'sat', ms }), ...news] };
  };

  const outcome = ({ phase, bettors, options, result }: State): Outcome | null => {
    if (phase === 'void') return drawn(bettors.length, 'no-throw');
    if (phase !== 'paid') return null;
    const tally = tallying(game, options.odds, result);
    const tallies = bettors.map(({ chips }) => tally(chips));
    const those = (won: boolean): Seat[] =>
      tallies.flatMap(({ staked, paid }, seat) => (paid > staked === won ? [seat] : []));
    const winners = those(true);
    const places = [winners, those(false)].filter((place) => place.length > 0);
    return { places, winners, reason: 'thrown', tallies };
  };

  return {
    start: (options, entrants, rng) => ({
      state: {
        options,
        result: game.draw(options.odds, rng),
        phase: 'open',
        bettors: entrants.map(() => NEWCOMER),
        backers: [],
        totals: {},
        firstChipAt: null,
        isSlow: entrants.some(({ slow }) => slow),
        beats: 0,
        until: options.terms.idleTime,
      },
      events: [toAll({ kind: 'opened' })],
    }),
    apply(state: State, input: Input<TableMove>, { ms }: Moment): Next | Refusal {
      if (input.kind === 'move') return play(state, input.seat, input.move, ms);
      if (input.kind === 'leave') return leave(state, input.seat, ms);
      if (input.kind === 'join') return join(state, input.entrant.slow === true, ms);
      return input.kind === 'wake' ? wake(state, ms) : finish(state);
    },
    waiting: ({ phase, bettors }) =>
      phase === 'open'
        ? bettors.flatMap((bettor, seat) =>
            mayAct(bettor) ? { seat, turn: bettor.moves, ms: null } : [],
          )
        : [],
    wakeAt: ({ until }) => until,
    closesAt,
    view(state, viewer) {
      const { options, phase, totals, bettors, result, beats } = state;
      const listed = state.backers.slice(0, options.terms.crowd);
      const glimpse = phase === 'closed' ? (game.glimpse?.(result, beats) ?? null) : null;
      return {
        options,
        phase,
        totals,
        own: viewer === 'watcher' ? null : itemAt(bettors, viewer),
        backers: listed.map((seat) => ({ seat, chips: itemAt(bettors, seat).chips })),
        moreBackers: state.backers.length - listed.length,
        shown: isLanded(state) ? result : glimpse,
      };
    },
    legal({ phase, own, options: { odds, terms } }) {
      if (phase !== 'open' || !own || !mayAct(own)) return [];
      const lay = (bet: string, amount: number): TableMove => ({
        kind: 'lay',
        chips: [{ bet, amount }],
      });
      const bets = whyNot(lay('', terms.minimum), own, terms) ? [] : game.bets(odds);
      const others: TableMove[] = [{ kind: 'lift' }, { kind: 'ready' }];
      return [
        ...chipValues(terms).flatMap((amount) => bets.map((bet) => lay(bet, amount))),
        ...others.filter((move) => !whyNot(move, own, terms)),
      ];
    },
    auto: () => ({ kind: 'ready' }),
    staked: ({ bettors }, seat) => totalOf(bettors[seat]?.chips ?? []),
    out: ({ bettors }) => bettors.flatMap(({ isGone }, seat) => (isGone ? seat : [])),
    outcome,
  };
}
