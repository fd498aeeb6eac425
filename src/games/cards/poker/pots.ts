import { itemAt, sum } from '../../../base/lists.js';
import type { Seat } from '../../engine/rules.js';
import { rankHand, strengthOf } from '../../kit/poker-hands.js';
import {
  type Betting,
  type Hand,
  type Share,
  type Won,
  contenders,
  logged,
  withPlayer,
} from './hand.js';
import { seatsAfter } from './positions.js';

export interface Pot {
  readonly amount: number;
  /** Who could win it. */
  readonly seats: readonly Seat[];
}

/** The main pot and then the side pots, from the streets that are over. */
export function potsOf(betting: Betting): Pot[] {
  const gathered = betting.players.map(({ paid, bet }) => paid - bet);
  const live = contenders(betting);
  const levels = [...new Set(live.map((seat) => itemAt(gathered, seat)))].sort(
    (one, other) => one - other,
  );
  const upTo = (level: number): number => sum(gathered.map((paid) => Math.min(paid, level)));
  return levels
    .map((level, index) => ({
      // The last pot also holds whatever those who folded or left put in above it.
      amount: upTo(index === levels.length - 1 ? Infinity : level) - upTo(levels[index - 1] ?? 0),
      seats: live.filter((seat) => itemAt(gathered, seat) >= level),
    }))
    .filter(({ amount }) => amount > 0);
}

/** Gives back the part of the highest bet that nobody matched. */
export function returnUncalled(hand: Hand): Hand {
  const totals = hand.players.map(({ paid }) => paid);
  const [highest = 0, second = 0] = totals.toSorted((one, other) => other - one);
  const amount = highest - second;
  if (amount === 0) return hand;
  const seat = totals.indexOf(highest);
  const stack = itemAt(hand.players, seat).stack + amount;
  return logged(withPlayer(hand, seat, { stack, paid: second }), {
    kind: 'returned',
    seat,
    amount,
  });
}

/** Equal shares. The odd chips go one each, from the left of the button. */
function split(amount: number, winners: readonly Seat[], hand: Hand): Share[] {
  const each = Math.floor(amount / winners.length);
  return seatsAfter(hand.positions.button, hand.players.length)
    .filter((seat) => winners.includes(seat))
    .map((seat, place) => ({ seat, amount: each + Number(place < amount % winners.length) }));
}

function contest({ amount, seats }: Pot, hand: Hand): Pick<Won, 'shares' | 'cards' | 'isClose'> {
  if (seats.length === 1)
    return { shares: split(amount, seats, hand), cards: null, isClose: false };
  const held = seats.map((seat) => [...itemAt(hand.holes, seat), ...hand.board]);
  const strengths = held.map(strengthOf);
  const best = Math.max(...strengths);
  const winners = seats.filter((_seat, index) => strengths[index] === best);
  const cards = itemAt(held, strengths.indexOf(best));
  const runnerUp = held[strengths.indexOf(Math.max(...strengths.filter((each) => each < best)))];
  const isClose = !!runnerUp && rankHand(runnerUp).category === rankHand(cards).category;
  return { shares: split(amount, winners, hand), cards, isClose };
}

/** Pays every pot, the last side pot first, as a dealer does. */
export function awardPots(hand: Hand): Hand {
  const pots = potsOf(hand);
  const wins = pots.map((pot, index): Won => ({
    kind: 'won',
    pot: pots.length > 1 ? index : null,
    ...contest(pot, hand),
  }));
  const players = hand.players.map((player, seat) => ({
    ...player,
    stack: player.stack + winnings(wins, seat),
    paid: 0,
  }));
  return logged({ ...hand, players }, ...wins.toReversed());
}

export function winnings(log: Hand['log'], seat: Seat): number {
  const shares = log.flatMap((event) => (event.kind === 'won' ? event.shares : []));
  return sum(shares.map((share) => (share.seat === seat ? share.amount : 0)));
}
