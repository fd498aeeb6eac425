import { Refusal } from '../../../src/base/refusal.js';
import type { Rules } from '../../../src/games/engine/rules.js';
import { stackedRng } from './rng.js';

/** Visits every state up to `depth` moves on, in a game of turns without chance. */
export function walk<Options, State, Move, View, Event>(
  rules: Rules<Options, State, Move, View, Event>,
  from: State,
  depth: number,
  visit: (state: State, moves: number) => void,
): void {
  const moment = { rng: stackedRng(), ms: 0 };
  const descend = (state: State, moves: number) => {
    const [wait] = moves < depth ? rules.waiting(state) : [];
    if (!wait) return;
    for (const move of rules.legal(rules.view(state, wait.seat))) {
      const step = rules.apply(state, { kind: 'move', seat: wait.seat, move }, moment);
      if (step instanceof Refusal) throw new Error(`A legal move was refused: ${step.message.key}`);
      visit(step.state, moves + 1);
      descend(step.state, moves + 1);
    }
  };
  descend(from, 0);
}

/** How many sequences of 1, 2, ... `depth` moves there are. */
export function perft<Options, State, Move, View, Event>(
  rules: Rules<Options, State, Move, View, Event>,
  from: State,
  depth: number,
): number[] {
  const counts = Array<number>(depth).fill(0);
  walk(rules, from, depth, (_state, moves) => (counts[moves - 1] = (counts[moves - 1] ?? 0) + 1));
  return counts;
}
