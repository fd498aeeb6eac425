import { z } from 'zod';
import { refuse } from '../../../src/base/refusal.js';
import { line } from '../../../src/base/text/line.js';
import { verbatim } from '../../../src/base/text/message.js';
import type { Game } from '../../../src/games/engine/game.js';
import { asMove } from '../../../src/games/engine/notation.js';
import { toAll, toSeats } from '../../../src/games/engine/step.js';

interface State {
  picks: (string | null)[];
  gone: number[];
  rings: number;
  over: string | null;
}
type View = { own: string | null | undefined };

export const BELL_MS = 10_000;

/** Everyone picks in secret, and a bell starts a new round. `boom` throws, and `mine` arms the bell to. */
export const toyGame: Game<object, State, string, View, string, unknown> = {
  id: 'toy',
  version: 1,
  family: 'quick',
  options: z.object({}),
  look: z.unknown(),
  drawOffers: true,
  seats: () => 'any',
  bounds: () => ({ inputs: 1000, ms: 100_000 }),
  rules: {
    start: (_options, entrants) => ({
      state: { picks: entrants.map(() => null), gone: [], rings: 0, over: null },
      events: [],
    }),
    apply(state, input, { ms }) {
      const { picks, gone, rings } = state;
      switch (input.kind) {
        case 'move':
          if (input.move === 'boom') throw new Error('on purpose');
          if (picks[input.seat]) return refuse('not-your-turn', 'board.not-your-turn');
          return {
            state: { ...state, picks: picks.with(input.seat, input.move) },
            events: [toSeats([input.seat], `picked ${input.move} in round ${rings}`)],
          };
        case 'wake':
          if (picks.includes('mine')) throw new Error('on purpose');
          return {
            state: { ...state, picks: picks.map(() => null), rings: rings + 1 },
            events: [toAll(`bell at ${ms}`)],
          };
        case 'join':
          return { state: { ...state, picks: [...picks, null] }, events: [toAll('joined')] };
        case 'leave': {
          const over = gone.length + 2 === picks.length ? 'forfeit' : null;
          return { state: { ...state, gone: [...gone, input.seat], over }, events: [] };
        }
        case 'end':
          return { state: { ...state, over: input.why }, events: [] };
      }
    },
    waiting: ({ picks, gone, rings }) =>
      picks.flatMap((pick, seat) =>
        pick || gone.includes(seat) ? [] : { seat, turn: rings, ms: null },
      ),
    wakeAt: ({ rings }) => (rings + 1) * BELL_MS,
    view: ({ picks }, viewer) => ({ own: viewer === 'watcher' ? undefined : picks[viewer] }),
    legal: ({ own }) => (own === null ? ['red', 'blue'] : []),
    auto: () => 'red',
    out: ({ gone }) => gone,
    outcome({ over, picks, gone }) {
      const left = [...picks.keys()].filter((seat) => !gone.includes(seat));
      return over
        ? { places: [left, gone], winners: over === 'forfeit' ? left : [], reason: over }
        : null;
    },
  },
  notation: {
    parse(text) {
      if (['red', 'blue', 'boom', 'mine'].includes(text)) return asMove(text);
      const choices = ['red', 'blue'].map((move) => ({ label: verbatim(move), move }));
      return text === 'either' ? { kind: 'choice', question: verbatim('Which?'), choices } : null;
    },
    print: (move) => move,
  },
  presentation: {
    draw: () => [line('toy')],
    describe: () => verbatim('toy'),
    narrate: (events) => events.map((event) => verbatim(event)),
    redraws: () => false,
    answers: () => ({}),
    guide: () => ({ howToPlay: [], howToWin: [] }),
    toGmcp: (view) => view,
  },
  bot: { choose: () => 'blue' },
};
