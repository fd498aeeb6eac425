import type { JsonObject } from '../../../base/json.js';
import { range } from '../../../base/lists.js';
import type { Presentation } from '../../engine/presentation.js';
import { squareName, squareNames } from '../../kit/coordinates.js';
import { DUEL_SEATS } from '../../kit/duel.js';
import { type Flip, faceDown, pairsOf } from './cards.js';
import { draw } from './draw.js';
import type { Look } from './look.js';
import { answers, describe, guide, narrate } from './prose.js';
import type { Event, View } from './rules.js';

const SOUNDS = { dealt: 'start', first: 'flip', pair: 'pair', miss: 'miss', hidden: null } as const;

/** Only what lies face up now: a script has to do its own remembering. */
function toGmcp({ layout, triesLeft }: View): JsonObject {
  const { grid } = layout;
  const card = (flip: Flip): JsonObject => ({ ...flip, square: squareName(grid, flip.square) });
  return {
    columns: grid.columns,
    rows: grid.rows,
    faceDown: squareNames(grid, faceDown(layout)),
    open: layout.open.map(card),
    taken: layout.taken.map(card),
    pairs: range(DUEL_SEATS).map((seat) => pairsOf(layout, seat)),
    triesLeft,
  };
}

export const presentation: Presentation<View, Event, Look> = {
  draw,
  describe,
  narrate,
  answers,
  guide,
  sound: ({ kind }) => SOUNDS[kind],
  toGmcp,
};
