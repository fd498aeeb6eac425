// No-limit betting: who must act, what they may do, and what it costs.
import { itemAt } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import type { Seat } from '../../engine/rules.js';
import { type Action, type Betting, type Hand, canBet, logged, withPlayer } from './hand.js';

export type Move =
  | { readonly kind: 'fold' | 'check' | 'call' | 'all-in' }
  /** A bet or a raise. `to` is the total for the street. */
  | { readonly kind: 'raise'; readonly to: number };

export interface Choices {
  /** What it costs to stay in. Zero is a check. */
  readonly call: number;
  /** The totals that may be bet. Both are the same when only going all-in is. */
  readonly raise: { readonly least: number; readonly most: number } | null;
  readonly allIn: boolean;
}

function hasRivalWithPoints({ players }: Betting, seat: Seat): boolean {
  return players.some((player, other) => other !== seat && canBet(player));
}

function costToCall(betting: Betting, seat: Seat): number {
  const { bet, stack } = itemAt(betting.players, seat);
  // Against all-ins alone, a short big blind or a leaver's bet need not be matched in full.
  const toMatch = hasRivalWithPoints(betting, seat)
    ? betting.bet
    : Math.max(...betting.players.map((player) => (player.status === 'in' ? player.bet : 0)));
  return Math.min(stack, toMatch - bet);
}

export function mustAct(betting: Betting, seat: Seat): boolean {
  const player = itemAt(betting.players, seat);
  if (!canBet(player)) return false;
  const hasOption = player.actedAt === null && hasRivalWithPoints(betting, seat);
  return hasOption || costToCall(betting, seat) > 0;
}

/** Short all-ins reopen the betting only once they add up to a full raise since the seat acted. */
function obstacleToRaising(
  betting: Betting,
  seat: Seat,
): 'too-few-points' | 'all-are-all-in' | 'not-reopened' | null {
  const { stack, actedAt } = itemAt(betting.players, seat);
  if (stack === costToCall(betting, seat)) return 'too-few-points';
  if (!hasRivalWithPoints(betting, seat)) return 'all-are-all-in';
  return actedAt !== null && betting.bet - actedAt < betting.leastRaise ? 'not-reopened' : null;
}

export function choicesOf(betting: Betting, seat: Seat): Choices {
  const { stack, bet } = itemAt(betting.players, seat);
  const obstacle = obstacleToRaising(betting, seat);
  const most = stack + bet;
  const least = Math.min(most, betting.bet + betting.leastRaise);
  return {
    call: costToCall(betting, seat),
    raise: obstacle ? null : { least, most },
    allIn: obstacle === null || obstacle === 'too-few-points',
  };
}

/** Moves `cost` from a seat's stack to its bet, and tells of it. */
export function putIn(hand: Hand, seat: Seat, action: Action, cost: number): Hand {
  const { stack, bet, paid } = itemAt(hand.players, seat);
  const amount = action === 'raise' ? bet + cost : cost;
  return logged(
    withPlayer(hand, seat, { stack: stack - cost, bet: bet + cost, paid: paid + cost, action }),
    { kind: 'acted', seat, action, amount, allIn: cost === stack },
  );
}

function call(hand: Hand, seat: Seat): Hand {
  const cost = costToCall(hand, seat);
  return putIn(hand, seat, cost > 0 ? 'call' : 'check', cost);
}

function raiseTo(hand: Hand, seat: Seat, to: number): Hand | Refusal {
  const { stack, bet } = itemAt(hand.players, seat);
  const most = stack + bet;
  const obstacle = obstacleToRaising(hand, seat);
  // Pushing everything in is a plain call when there is nothing, or nobody, to raise.
  if (obstacle && obstacle !== 'not-reopened' && to === most) return call(hand, seat);
  if (obstacle) {
    return refuse('illegal-move', `poker.refusals.${obstacle}`, { call: costToCall(hand, seat) });
  }
  if (to > most) return refuse('illegal-move', 'poker.refusals.too-much', { most });
  const action = hand.bet === 0 ? 'bet' : 'raise';
  const least = hand.bet + hand.leastRaise;
  if (to < least && to < most) {
    const key = least > most ? 'only-all-in' : `small-${action}`;
    return refuse('illegal-move', `poker.refusals.${key}`, { least, most });
  }
  const leastRaise = Math.max(hand.leastRaise, to - hand.bet);
  return { ...putIn(hand, seat, action, to - bet), bet: to, leastRaise };
}

function played(hand: Hand, seat: Seat, move: Move): Hand | Refusal {
  const { stack, bet } = itemAt(hand.players, seat);
  switch (move.kind) {
    case 'fold':
      return withPlayer(putIn(hand, seat, 'fold', 0), seat, { status: 'folded' });
    case 'check': {
      const cost = costToCall(hand, seat);
      if (cost === 0) return call(hand, seat);
      return refuse('illegal-move', 'poker.refusals.cannot-check', { call: cost });
    }
    case 'call':
      return call(hand, seat);
    case 'raise':
      return raiseTo(hand, seat, move.to);
    case 'all-in':
      return raiseTo(hand, seat, stack + bet);
  }
}

/** The hand after a move by the seat to act. The turn has not passed yet. */
export function act(hand: Hand, seat: Seat, move: Move): Hand | Refusal {
  const next = played(hand, seat, move);
  return next instanceof Refusal ? next : withPlayer(next, seat, { actedAt: next.bet });
}
