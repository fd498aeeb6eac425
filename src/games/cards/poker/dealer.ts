// The course of one hand: the deal, the turn, the streets and the end.
import { itemAt } from '../../../base/lists.js';
import { Refusal } from '../../../base/refusal.js';
import type { Seat } from '../../engine/rules.js';
import { type Move, act, mustAct, putIn } from './betting.js';
import {
  BOARD_CARDS,
  type Cards,
  type Event,
  HOLE_CARDS,
  type Hand,
  type Player,
  canBet,
  contenders,
  isSettled,
  logged,
  potOf,
  withPlayer,
} from './hand.js';
import { seatsAfter } from './positions.js';
import { awardPots, returnUncalled } from './pots.js';

const FLOP_CARDS = 3;

export interface Deal extends Pick<Hand, 'number' | 'blinds' | 'positions'> {
  /** By seat. One with nothing is not dealt in. */
  readonly stacks: readonly number[];
  /** Two cards for each seat that plays, in seat order, and then the board. */
  readonly deck: Cards;
}

function seated(stack: number, ante: number): Player {
  const paid = Math.min(stack, ante);
  const status = stack > 0 ? 'in' : 'out';
  return { status, stack: stack - paid, bet: 0, paid, actedAt: null, action: null };
}

function post(hand: Hand, blind: 'small' | 'big'): Hand {
  const seat = hand.positions[blind];
  const cost = Math.min(itemAt(hand.players, seat).stack, hand.blinds[blind]);
  return cost > 0 ? putIn(hand, seat, `${blind}-blind`, cost) : hand;
}

export function dealHand({ number, blinds, positions, stacks, deck }: Deal): Hand {
  const undealt = [...deck];
  const holes = stacks.map((stack) => undealt.splice(0, stack > 0 ? HOLE_CARDS : 0));
  const button = itemAt(stacks, positions.button) > 0 ? positions.button : null;
  const hand: Hand = {
    number,
    blinds,
    positions,
    players: stacks.map((stack) => seated(stack, blinds.ante)),
    bet: blinds.big,
    leastRaise: blinds.big,
    phase: 'betting',
    toAct: null,
    board: [],
    log: [{ kind: 'dealt', number, blinds, button }],
    holes,
    deck: undealt,
  };
  return passTurn(post(post(hand, 'small'), 'big'), positions.big);
}

function gatherBets(hand: Hand): Hand {
  const called = returnUncalled(hand);
  const players = called.players.map((player) => ({
    ...player,
    bet: 0,
    actedAt: null,
    action: null,
  }));
  return { ...called, players, bet: 0, leastRaise: hand.blinds.big, toAct: null };
}

function dealStreet(hand: Hand): Hand {
  const count = hand.board.length === 0 ? FLOP_CARDS : 1;
  const board = [...hand.board, ...hand.deck.slice(0, count)];
  const dealt = { ...hand, board, deck: hand.deck.slice(count) };
  return logged(dealt, { kind: 'street', board, pot: potOf(hand) });
}

function showHands(hand: Hand, phase: 'run-out' | 'showdown'): Hand {
  const { board, holes, players, positions } = hand;
  const shown = seatsAfter(positions.button, players.length)
    .filter((seat) => itemAt(players, seat).status === 'in')
    .map((seat): Event => ({ kind: 'shown', seat, cards: itemAt(holes, seat), board }));
  return logged({ ...hand, phase }, ...shown);
}

function showDown(hand: Hand): Hand {
  return awardPots(showHands(hand, 'showdown'));
}

function endUncontested(hand: Hand): Hand {
  return awardPots({ ...gatherBets(hand), phase: 'uncontested' });
}

/** Gives the turn to the first seat after `from` that must act or, if none must, moves on. */
function passTurn(hand: Hand, from: Seat): Hand {
  if (contenders(hand).length === 1) return endUncontested(hand);
  const toAct = seatsAfter(from, hand.players.length).find((seat) => mustAct(hand, seat));
  if (toAct !== undefined) return { ...hand, toAct };
  const gathered = gatherBets(hand);
  if (hand.board.length === BOARD_CARDS) return showDown(gathered);
  if (gathered.players.filter(canBet).length <= 1) return showHands(gathered, 'run-out');
  return passTurn(dealStreet(gathered), hand.positions.button);
}

export function play(hand: Hand, seat: Seat, move: Move): Hand | Refusal {
  const next = act(hand, seat, move);
  return next instanceof Refusal ? next : passTurn(next, seat);
}

/** The next street of a run-out. */
export function runOut(hand: Hand): Hand {
  const next = dealStreet(hand);
  return next.board.length === BOARD_CARDS ? showDown(next) : next;
}

/** A leaver's cards are dead, in turn or not. What they have bet stands. */
export function abandon(hand: Hand, seat: Seat): Hand {
  const told = logged(hand, { kind: 'left', seat, amount: itemAt(hand.players, seat).stack });
  if (isSettled(hand)) return told;
  const folded = withPlayer(told, seat, { status: 'folded' });
  if (hand.toAct !== null) return passTurn(folded, hand.toAct - 1);
  return contenders(folded).length === 1 ? endUncontested(folded) : folded;
}
