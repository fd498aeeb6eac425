import { range, sum } from '../../src/base/lists.js';
import { Refusal } from '../../src/base/refusal.js';
import type { Move } from '../../src/games/cards/poker/betting.js';
import { isSettled, potOf } from '../../src/games/cards/poker/hand.js';
import { MOST_PLAYERS, type Options } from '../../src/games/cards/poker/options.js';
import { rules } from '../../src/games/cards/poker/rules.js';
import type { State } from '../../src/games/cards/poker/state.js';
import type { View } from '../../src/games/cards/poker/view.js';
import { type Rng, between, chance, pick } from '../../src/games/engine/rng.js';
import type { Input } from '../../src/games/engine/rules.js';
import { SEED_BYTES, stream } from '../../src/games/engine/seed.js';
import { FEWEST_PLAYERS, stillIn } from '../../src/games/kit/party.js';

/** In a hundred inputs. Calling often keeps matches long, and their stacks uneven. */
const ODDS = { leave: 0.3, call: 55, anyAmount: 30 };

export interface Tally {
  hands: number;
  sidePots: number;
  splits: number;
  leavers: number;
  /** The first thing that went wrong. */
  fault: string | null;
}

/** In stacks, in the pot, and gone with those who left. */
export function totalPoints({ hand, withdrawn }: State): number {
  return sum(hand.players.map(({ stack }) => stack)) + potOf(hand) + withdrawn;
}

function randomOptions(rng: Rng): Options {
  const smallBlind = between(rng, 1, 15);
  return {
    turnTime: 1,
    players: between(rng, FEWEST_PLAYERS, MOST_PLAYERS),
    points: between(rng, 50, 2000),
    smallBlind,
    bigBlind: smallBlind * 2,
    ante: pick(rng, [0, 1, 7]),
    blindGrowth: 150,
    handsPerLevel: between(rng, 1, 5),
    maxHands: 300,
    runOutPause: 0,
    handPause: 0,
    showdownPause: 0,
  };
}

function randomMove(view: View, rng: Rng): Move {
  if (chance(rng, ODDS.call)) return { kind: 'call' };
  const raise = view.choices?.raise;
  if (!raise || !chance(rng, ODDS.anyAmount)) return pick(rng, rules.legal(view));
  return { kind: 'raise', to: between(rng, raise.least, raise.most) };
}

function randomInput(state: State, rng: Rng): Input<Move> {
  if (chance(rng, ODDS.leave)) return { kind: 'leave', seat: pick(rng, stillIn(state.party)) };
  const seat = state.hand.toAct;
  if (seat === null) return { kind: 'wake' };
  return { kind: 'move', seat, move: randomMove(rules.view(state, seat), rng) };
}

function faultIn(state: State, expected: number): string | null {
  const { hand } = state;
  const total = totalPoints(state);
  if (total !== expected) return `${expected} points became ${total}`;
  if (isSettled(hand) && potOf(hand) !== 0) return 'a pot was not paid';
  const isSound = hand.players.every(({ stack }) => Number.isInteger(stack) && stack >= 0);
  return isSound ? null : 'a stack is negative or broken';
}

function playMatch(seed: number, tally: Tally): string | null {
  const rng = stream(seed.toString(16).padStart(SEED_BYTES * 2, '0'), 'rules', 0);
  const options = randomOptions(rng);
  const entrants = range(options.players).map((seat) => ({ name: String(seat) }));
  let { state } = rules.start(options, entrants, rng);
  while (!state.outcome) {
    const step = rules.apply(state, randomInput(state, rng), { rng, ms: 0 });
    if (step instanceof Refusal) return `a legal move was refused: ${step.message.key}`;
    state = step.state;
    const fault = faultIn(state, options.points * options.players);
    if (fault) return `hand ${state.hand.number}: ${fault}`;
    for (const { event } of step.events) {
      tally.leavers += Number(event.kind === 'left');
      if (event.kind !== 'won') continue;
      tally.sidePots += Number((event.pot ?? 0) > 0);
      tally.splits += Number(event.shares.length > 1);
    }
  }
  tally.hands += state.hand.number;
  return null;
}

/** Plays whole seeded matches until `hands` are done, counting the points after every input. */
export function playRandomHands(hands: number): Tally {
  const tally: Tally = { hands: 0, sidePots: 0, splits: 0, leavers: 0, fault: null };
  for (let seed = 0; tally.hands < hands; seed++) {
    const fault = playMatch(seed, tally);
    if (fault) return { ...tally, fault: `Seed ${seed}, ${fault}.` };
  }
  return tally;
}
