import { itemAt } from '../../../base/lists.js';
import type { Seat, Viewer } from '../../engine/rules.js';
import { type Choices, type Move, choicesOf } from './betting.js';
import type { Cards, Event, Hand, OpenHand } from './hand.js';
import { type Blinds, handsLeftAtLevel, nextLevel } from './options.js';
import type { State } from './state.js';

/** A hand as one viewer saw it. */
export interface History {
  readonly log: readonly Event[];
  /** The viewer's own cards. None for a watcher. */
  readonly own: Cards;
}

export interface View extends OpenHand, History {
  readonly viewer: Viewer;
  /** By seat: the viewer's own cards, and those that were shown. Null for the rest. */
  readonly cards: readonly (Cards | null)[];
  /** Those who left or lost everything. */
  readonly gone: readonly Seat[];
  /** Only on the viewer's turn. */
  readonly choices: Choices | null;
  /** The next blinds, and the hands from this one to them. Null if they rise no more. */
  readonly rise: { readonly blinds: Blinds; readonly hands: number } | null;
  readonly previous: History | null;
  readonly habits: State['habits'];
}

function historyOf({ log, holes }: Hand, viewer: Viewer): History {
  return { log, own: viewer === 'watcher' ? [] : itemAt(holes, viewer) };
}

export function viewOf(state: State, viewer: Viewer): View {
  const { hand, previous, habits, party, options, outcome } = state;
  const { number, blinds, positions, phase, board, players, bet, leastRaise, log } = hand;
  const toAct = outcome ? null : hand.toAct;
  const isKnown = (seat: Seat): boolean =>
    seat === viewer || log.some((event) => event.kind === 'shown' && event.seat === seat);
  const next = nextLevel(blinds, options, party.seats);
  const hands = handsLeftAtLevel(number, options) + 1;
  return {
    number,
    blinds,
    positions,
    phase,
    board,
    players,
    bet,
    leastRaise,
    toAct,
    viewer,
    ...historyOf(hand, viewer),
    cards: hand.holes.map((cards, seat) => (cards.length > 0 && isKnown(seat) ? cards : null)),
    gone: party.gone,
    choices: toAct === viewer ? choicesOf(hand, toAct) : null,
    rise: next.big > blinds.big && !outcome ? { blinds: next, hands } : null,
    previous: previous && historyOf(previous, viewer),
    habits,
  };
}

export function legalMoves({ choices }: Pick<View, 'choices'>): Move[] {
  if (!choices) return [];
  const { call, raise, allIn } = choices;
  const totals = raise ? [...new Set([raise.least, raise.most])] : [];
  return [
    { kind: 'fold' },
    { kind: call > 0 ? 'call' : 'check' },
    ...totals.map((to): Move => ({ kind: 'raise', to })),
    ...(allIn ? [{ kind: 'all-in' } as const] : []),
  ];
}
