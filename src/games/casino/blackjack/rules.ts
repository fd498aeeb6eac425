import { itemAt } from '../../../base/lists.js';
import { type Refusal, refuse } from '../../../base/refusal.js';
import type { Rng } from '../../engine/rng.js';
import type { Moment, Outcome, Rules } from '../../engine/rules.js';
import { type Step, toAll } from '../../engine/step.js';
import { ACE, FRENCH, type FrenchCard } from '../../kit/cards/french.js';
import { type Shoe, shoeOf } from '../../kit/cards/shoe.js';
import { CARDS_DEALT, HIGHEST_VALUE, totalOf, valueOf } from '../../kit/cards/totals.js';
import { type Hand, holdsBlackjack, isBlackjack, isBust, outcomeOf } from './hands.js';
import { MOVES, type Move, afterMove, allClosed, handOf, obstacleTo, openPlace } from './moves.js';
import { DECKS, type Options, type Ratio } from './odds.js';

export const DEALER_STANDS_ON = 17;

export type Phase = 'peeking' | 'playing' | 'revealing' | 'over';

export interface State {
  readonly options: Options;
  readonly phase: Phase;
  readonly hands: readonly Hand[];
  /** The card face up comes first. Once the player is done, it has all that the dealer will draw. */
  readonly dealer: readonly FrenchCard[];
  /** How many of the dealer's cards have been shown. */
  readonly shown: number;
  readonly turn: number;
  readonly wakeAt: number | null;
}

export interface View {
  readonly isPlayer: boolean;
  readonly stake: number;
  readonly blackjackPays: Ratio;
  readonly phase: Phase;
  readonly hands: readonly Hand[];
  /** Only the cards that have been shown. */
  readonly dealer: readonly FrenchCard[];
}

export type Event =
  | { readonly kind: 'dealt' | 'no-blackjack' }
  | { readonly kind: 'moved'; readonly move: Move; readonly place: number }
  /** The dealer's cards from place `from` on are shown. */
  | { readonly kind: 'shown'; readonly from: number }
  | { readonly kind: 'settled'; readonly isWin: boolean };

type Next = Step<State, Event>;

function shoeFor({ hands, dealer }: State, rng: Rng): Shoe<FrenchCard> {
  return shoeOf(FRENCH, DECKS, dealer.concat(...hands.map(({ cards }) => cards)), rng);
}

function isAllBust(hands: readonly Hand[]): boolean {
  return hands.every(({ cards }) => isBust(cards));
}

/** Decides the round: every hand stands, and the dealer draws if there is one to beat. */
function decided(state: State, rng: Rng): State {
  const dealer = [...state.dealer];
  const shoe = shoeFor(state, rng);
  const draws = !holdsBlackjack(state.hands) && !isAllBust(state.hands);
  while (draws && totalOf(dealer) < DEALER_STANDS_ON) dealer.push(shoe());
  return { ...state, phase: 'revealing', hands: allClosed(state.hands), dealer };
}

function outcome({ phase, hands, dealer, options }: State): Outcome | null {
  return phase === 'over' ? outcomeOf(hands, dealer, options.blackjackPays) : null;
}

function showAll(state: State): Next {
  const over: State = { ...state, phase: 'over', shown: state.dealer.length, wakeAt: null };
  const isWin = outcome(over)?.winners.length === 1;
  const events: Event[] = [
    { kind: 'shown', from: state.shown },
    { kind: 'settled', isWin },
  ];
  return { state: over, events: events.map(toAll) };
}

function wake(state: State, { ms }: Moment): Next {
  const { phase, dealer, shown, options } = state;
  if (phase === 'peeking' && !isBlackjack(dealer)) {
    const playing: State = { ...state, phase: 'playing', wakeAt: null };
    return { state: playing, events: [toAll({ kind: 'no-blackjack' })] };
  }
  if (shown + 1 === dealer.length) return showAll({ ...state, hands: allClosed(state.hands) });
  return {
    state: { ...state, shown: shown + 1, wakeAt: ms + options.stepTime },
    events: [toAll({ kind: 'shown', from: shown })],
  };
}

function play(state: State, move: Move, { rng, ms }: Moment): Next | Refusal {
  if (state.phase !== 'playing')
    return refuse('not-your-turn', `blackjack.refusals.${state.phase}`);
  const obstacle = obstacleTo(move, state.hands);
  if (obstacle !== null) return refuse('illegal-move', `blackjack.refusals.${obstacle}`);

  const hands = afterMove(move, state.hands, shoeFor(state, rng));
  const moved = { ...state, hands, turn: state.turn + 1 };
  const events = [toAll<Event>({ kind: 'moved', move, place: openPlace(state.hands) })];
  if (openPlace(hands) >= 0) return { state: moved, events };
  if (!isAllBust(hands)) {
    return { state: { ...decided(moved, rng), wakeAt: ms + state.options.stepTime }, events };
  }
  const ended = showAll(moved);
  return { state: ended.state, events: [...events, ...ended.events] };
}

function openingPhase(hands: readonly Hand[], faceUp: FrenchCard): Phase {
  if (holdsBlackjack(hands)) return 'revealing';
  return faceUp.rank === ACE || valueOf(faceUp) === HIGHEST_VALUE ? 'peeking' : 'playing';
}

function legal({ isPlayer, phase, hands }: View): Move[] {
  if (!isPlayer || phase !== 'playing') return [];
  return MOVES.filter((move) => obstacleTo(move, hands) === null);
}

export function isHoleHidden({ dealer }: View): boolean {
  return dealer.length < CARDS_DEALT;
}

export const rules: Rules<Options, State, Move, View, Event> = {
  start(options, _entrants, rng) {
    const shoe = shoeOf(FRENCH, DECKS, [], rng);
    const hands = [handOf([shoe(), shoe()])];
    const dealer = [shoe(), shoe()];
    const phase = openingPhase(hands, itemAt(dealer, 0));
    const wakeAt = phase === 'playing' ? null : options.stepTime;
    return {
      state: { options, phase, hands, dealer, shown: 1, turn: 0, wakeAt },
      events: [toAll({ kind: 'dealt' })],
    };
  },

  apply(state, input, at) {
    switch (input.kind) {
      case 'move':
        return play(state, input.move, at);
      case 'wake':
        return wake(state, at);
      case 'join':
        return refuse('wrong-state', 'board.no-late-entry');
      default:
        return showAll(decided(state, at.rng));
    }
  },

  waiting: ({ phase, turn, options }) =>
    phase === 'playing' ? [{ seat: 0, turn, ms: options.turnTime }] : [],
  wakeAt: (state) => state.wakeAt,
  view: ({ options, phase, hands, dealer, shown }, viewer) => ({
    isPlayer: viewer !== 'watcher',
    stake: options.stake,
    blackjackPays: options.blackjackPays,
    phase,
    hands,
    dealer: dealer.slice(0, shown),
  }),
  legal,
  auto: (view) => (legal(view).includes('stand-both') ? 'stand-both' : 'stand'),
  cost: (move) => (move === 'double' || move === 'split' ? 1 : 0),
  out: () => [],
  outcome,
};
