import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../src/base/refusal.js';
import type { Input } from '../../../src/games/engine/rules.js';
import { takingTurns } from '../../../src/games/kit/turns.js';
import { stackedRng } from '../../support/games/rng.js';

/** A move scores its number and keeps the turn. */
const rules = takingTurns<
  { turnTime: number },
  { toMove: number; points: number[] },
  number,
  never
>({
  setUp: (_options, first) => ({ board: { toMove: first, points: [0, 0] }, events: [] }),
  moves: () => [1, 2],
  play: (board, move) => ({
    board: { ...board, points: board.points.with(board.toMove, move) },
    events: [],
  }),
  outcome: () => null,
  standing: ({ points }, seat) => points[seat] ?? 0,
  auto: () => 2,
});

function after(...inputs: Input<number>[]) {
  return inputs.reduce(
    (state, input) => {
      const step = rules.apply(state, input, { rng: stackedRng(), ms: 0 });
      if (step instanceof Refusal) throw new Error(step.code);
      return step.state;
    },
    rules.start({ turnTime: 500 }, [], stackedRng(1)).state,
  );
}

const scoring = { kind: 'move', seat: 1, move: 1 } as const;

describe('two seats taking turns', () => {
  it('restart the clock for an extra turn', () => {
    expect(rules.waiting(after(scoring))).toEqual([{ seat: 1, turn: 1, ms: 500 }]);
  });

  it("play the game's own move on a timeout", () => {
    expect(rules.auto(rules.view(after(), 1), stackedRng())).toBe(2);
  });

  it('refuse a move out of turn, and a late arrival', () => {
    expect(() => after({ ...scoring, seat: 0 })).toThrow('not-your-turn');
    expect(() => after({ kind: 'join', entrant: { name: 'Carla' } })).toThrow('wrong-state');
  });

  it.each<[Input<number>[], number[], string]>([
    [[scoring, { kind: 'leave', seat: 1 }], [0], 'forfeit'],
    [[scoring, { kind: 'end', why: 'agreed' }], [], 'agreed'],
    [[scoring, { kind: 'end', why: 'cap' }], [1], 'cap'],
    [[{ kind: 'end', why: 'cap' }], [], 'cap'],
  ])('end after %j with winners %j', (inputs, winners, reason) => {
    const state = after(...inputs);
    expect(rules.outcome(state)).toMatchObject({ winners, reason });
    expect(rules.legal(rules.view(state, 1))).toEqual([]);
  });
});
