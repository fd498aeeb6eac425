// The hard bot against one rival: it takes the move that leaves it likeliest to win the match.
import { itemAt, sum } from '../../../base/lists.js';
import { chance, type Rng } from '../../engine/rng.js';
import type { Seat } from '../../engine/rules.js';
import type { Choices, Move } from './betting.js';
import {
  countOf,
  type Habit,
  type Occasion,
  occasionOf,
  recklessness,
  withHand,
} from './habits.js';
import { BOARD_CARDS, potOf } from './hand.js';
import { seatsAfter } from './positions.js';
import {
  equityAgainst,
  giveUpRate,
  overallRate,
  raiseRate,
  raising,
  type Range,
  rangeOf,
  reweighed,
  shoveShare,
  stayRate,
} from './ranges.js';
import type { View } from './view.js';

/** The better player has more to lose by a gamble, the more so the longer the match can last. */
const RISK_AVERSION = { usual: 0.75, byLeak: 1.4 };
const LONG_MATCH_BLINDS = 100;
/** A rival who is not all-in on this share of their turns lets the bot wait cheaply for a good hand. */
const CHEAP_WAIT = 0.3;
/** What five cards to come are worth against a rival sure to pay off, as a share of the points behind. */
const IMPLIED = 0.12;
/** With betting still to come, a weak hand gets less than its equity and a strong one more. */
const REALISED = { base: 0.72, byEquity: 0.45, inPosition: 0.06 };
/** Every hand gets less against a rival who raises on more than this share of their turns. */
const PRESSURE = { from: 0.5, cost: 0.35 };
/** The raises that it considers, in pots. */
const SIZES = { beforeFlop: [0.5, 1], afterFlop: [0.5, 1] };
/** It goes all-in only for so many pots. With more behind, smaller bets earn more. */
const LARGEST_SHOVE = { beforeFlop: 8, afterFlop: 2 };
/** Moves within this many pots of the best are mixed in, so that its play gives less away. */
const WHIM = 0.04;
const WHIM_STEPS = 100;
/** Bets in a hundred that it makes whatever it holds, against a rival who folds often enough. */
const BLUFFS = { percent: 10, mostStays: 0.65 };

/** From 0 to 1: how far a rival both risks everything with any cards and leaves time to wait for it. */
function leakOf(habit: Habit): number {
  const turns = countOf(habit, 'turns');
  const quiet = (turns - countOf(habit, 'allIns')) / (turns + 1);
  return recklessness(habit) * Math.min(1, quiet / CHEAP_WAIT);
}

/** Every stake is what each of the two has in the pot for the whole hand. */
class Prospects {
  readonly reach: number;
  private readonly points: number;
  private readonly dead: number;
  private readonly aversion: number;
  /** What each card to come earns, for each point left to bet. */
  private readonly implied: number;
  private readonly isInPosition: boolean;

  constructor(
    private readonly view: View,
    seat: Seat,
    rival: Seat,
    private readonly habit: Habit,
  ) {
    const { players, blinds, positions } = view;
    const [own, other] = [itemAt(players, seat), itemAt(players, rival)];
    const total = sum(players.map(({ stack, paid }) => stack + paid));
    const order = seatsAfter(positions.button, players.length);
    this.points = own.stack + own.paid;
    this.reach = Math.min(this.points, other.stack + other.paid);
    this.dead = potOf(view) - own.paid - other.paid;
    const length = Math.min(1, total / blinds.big / LONG_MATCH_BLINDS);
    const leak = leakOf(habit);
    this.aversion =
      ((RISK_AVERSION.usual + RISK_AVERSION.byLeak * leak) * Math.sqrt(length)) / total;
    this.implied = (IMPLIED * leak * overallRate(habit, 'allIns')) / BOARD_CARDS;
    this.isInPosition = order.indexOf(seat) > order.indexOf(rival);
  }

  /** What winning or losing so many points is worth, in points. */
  worth(gain: number): number {
    return -Math.expm1(-this.aversion * gain) / this.aversion;
  }

  potAt(stake: number): number {
    return 2 * stake + this.dead;
  }

  /** The street ends with `stake` matched. */
  called(stake: number, range: Range): number {
    const equity = equityAgainst(range);
    const isFinal = stake >= this.reach || this.view.board.length === BOARD_CARDS;
    const { base, byEquity, inPosition } = REALISED;
    const pressure = PRESSURE.cost * Math.max(0, overallRate(this.habit, 'raises') - PRESSURE.from);
    const share = isFinal
      ? equity
      : equity * (base - pressure + byEquity * equity + inPosition * Number(this.isInPosition));
    const later = this.implied * (BOARD_CARDS - this.view.board.length) * (this.reach - stake);
    return share * this.worth(stake + this.dead) + (1 - share) * this.worth(-stake) + later;
  }

  /** The rival stays in with `range`, and raises with `raises` of it. */
  answered(stake: number, range: Range, raises: number): number {
    if (stake >= this.reach) return this.called(stake, range);
    const strong = raising(range, raises, this.habit);
    const raisedTo = (to: number): number => Math.max(this.worth(-stake), this.called(to, strong));
    const shoves = shoveShare(this.habit);
    const raised =
      shoves * raisedTo(this.reach) +
      (1 - shoves) * raisedTo(Math.min(this.reach, stake + this.potAt(stake)));
    return (
      raises * raised +
      (1 - raises) * this.called(stake, reweighed(range, raises, 0, 1, this.habit))
    );
  }

  /** The bot checks or calls, and the rival has yet to act on this street. */
  passed(stake: number, range: Range): number {
    const folds = stake < this.reach ? giveUpRate(this.habit) : 0;
    const raises = raiseRate(this.habit, occasionOf(this.view.board, false));
    const onward = this.answered(stake, range, Math.min(1, raises / (1 - folds)));
    return folds * this.worth(stake + this.dead) + (1 - folds) * onward;
  }

  raised(matched: number, stake: number, range: Range, occasion: Occasion): number {
    const stays = stayRate(this.habit, occasion, (stake - matched) / this.potAt(matched));
    // A sound rival raises less often the larger the bet, and a reckless one as often as ever.
    const among = stays ** ((1 + recklessness(this.habit)) / 2);
    const raises = Math.min(1, raiseRate(this.habit, occasion) / among);
    const onward = this.answered(stake, reweighed(range, stays, 1, 0, this.habit), raises);
    return (1 - stays) * this.worth(matched + this.dead) + stays * onward;
  }
}

export function headsUpMove(
  view: View,
  seat: Seat,
  rival: Seat,
  { call, raise }: Choices,
  rng: Rng,
): Move {
  const { players, board, blinds, bet, log } = view;
  const own = itemAt(players, seat);
  const habit = withHand(itemAt(view.habits, rival), rival, log);
  const range = rangeOf(view, rival, habit, rng);
  const prospects = new Prospects(view, seat, rival, habit);
  const { reach } = prospects;
  const matched = Math.min(reach, own.paid + call);
  const pot = prospects.potAt(matched);

  const options: { move: Move; worth: number }[] = [];
  const consider = (move: Move, worth: number): void => {
    options.push({ move, worth: worth + (WHIM * pot * rng.below(WHIM_STEPS)) / WHIM_STEPS });
  };
  if (call > 0) consider({ kind: 'fold' }, prospects.worth(-own.paid));
  const rivalHasActed = itemAt(players, rival).actedAt !== null;
  consider(
    { kind: call > 0 ? 'call' : 'check' },
    rivalHasActed ? prospects.called(matched, range) : prospects.passed(matched, range),
  );
  if (raise && matched < reach) {
    const when = board.length === 0 ? 'beforeFlop' : 'afterFlop';
    const worthOf = (stake: number): number =>
      prospects.raised(matched, stake, range, occasionOf(board, true));
    for (const size of SIZES[when]) {
      const to = Math.max(
        raise.least,
        bet + Math.round((pot * size) / blinds.small) * blinds.small,
      );
      const stake = own.paid - own.bet + to;
      if (stake < reach) consider({ kind: 'raise', to }, worthOf(stake));
    }
    if (reach - matched <= LARGEST_SHOVE[when] * pot) consider({ kind: 'all-in' }, worthOf(reach));
  }
  const mayBluff = board.length > 0 && call === 0 && stayRate(habit, 'bet', 1) < BLUFFS.mostStays;
  const smallestBet = options.find(({ move }) => move.kind === 'raise');
  if (mayBluff && smallestBet && chance(rng, BLUFFS.percent)) return smallestBet.move;
  return options.reduce((best, each) => (each.worth > best.worth ? each : best)).move;
}
