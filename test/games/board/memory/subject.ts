import { memory } from '../../../../src/games/board/memory/index.js';
import type { Options, State, View } from '../../../../src/games/board/memory/rules.js';
import { shuffled } from '../../../../src/games/engine/rng.js';
import { shippedModule } from '../../../support/games/modules.js';
import type { Subject } from '../../conformance/subject.js';

export const subject: Subject<Options, State, View> = {
  game: memory,
  module: shippedModule(memory),
  variants: {
    'two columns': { columns: 2 },
    'two rows': { rows: 2 },
    'few tries': { maxTries: 15 },
  },
  conserved: ({ faces }) => faces,
  disguise(state, _viewer, rng) {
    const seen = new Set(state.layout.flips.map(({ square }) => square));
    const unseen = shuffled(
      rng,
      state.faces.filter((_face, square) => !seen.has(square)),
    );
    const faces = state.faces.map((face, square) =>
      seen.has(square) ? face : (unseen.pop() ?? face),
    );
    return { ...state, faces };
  },
  depicted: ({ layout }) =>
    [layout.open, layout.taken].map((cards) =>
      cards.map(({ square, face }) => face + square).sort(),
    ),
};
