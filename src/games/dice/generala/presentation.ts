import type { JsonObject } from '../../../base/json.js';
import type { Presentation } from '../../engine/presentation.js';
import { type Look, draw, roundOf } from './draw.js';
import { answers, describe, guide, narrate } from './prose.js';
import { type Event, ROLLS, type View, offers } from './rules.js';
import { ROWS, isGameRow, totalOf } from './sheet.js';

function sound(event: Event): string | null {
  if (event.kind !== 'scored')
    return { opened: 'start', rolled: 'roll', served: 'game', left: null }[event.kind];
  if (event.points === 0) return 'miss';
  return isGameRow(event.row) ? 'game' : 'score';
}

/** Another's roll is one sentence: the sheet has not changed. */
function redraws(events: readonly Event[], { viewer, over }: View): boolean {
  return over || events.some((event) => event.kind !== 'rolled' || event.seat === viewer);
}

function toGmcp(view: View): JsonObject {
  const { hand, sheets, last } = view;
  return {
    round: roundOf(view),
    dice: hand.dice,
    kept: hand.kept,
    rollsLeft: ROLLS - hand.rolls,
    offers: Object.fromEntries(offers(view).map(({ row, points }) => [row, points])),
    sheets: sheets.map((sheet) => Object.fromEntries(ROWS.map((row) => [row, sheet[row] ?? null]))),
    totals: sheets.map(totalOf),
    last: last && { ...last },
  };
}

export const presentation: Presentation<View, Event, Look> = {
  draw,
  describe,
  narrate,
  redraws,
  answers,
  questionAliases: { scoresheet: 'planilla', hoja: 'planilla' },
  guide,
  sound,
  toGmcp,
};
