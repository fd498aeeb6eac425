import type { z } from 'zod';
import { itemAt } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { blockWidth, sideBySide } from '../../../base/text/layout.js';
import { type Line, line, padded, span } from '../../../base/text/line.js';
import { marked } from '../../../base/text/marks.js';
import { msg, type Text } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { TABLE_WIDTH } from '../../kit/cards/draw.js';
import { countOf, drawDiceInLine, drawSlimDie } from '../../kit/dice.js';
import { letteringFor } from '../../kit/look.js';
import { shortName } from '../../kit/short-name.js';
import { offers, ROLLS, type View } from './rules.js';
import { freeRows, type Row, rowName, ROWS, totalOf } from './sheet.js';

export const look = section({
  die: style,
  kept: style,
  lines: style,
  heading: style,
  offer: style,
  faint: style,
  lastMove: style,
});

export type Look = z.output<typeof look>;

const SIGNS = { unicode: { rule: '─', free: '·' }, ascii: { rule: '-', free: '.' } };
const WIDEST_CELL = 9;
const LABEL_WIDTH = 10;

/** The round of the seat to move. */
export function roundOf({ sheets, toMove }: View): number {
  return Math.min(ROWS.length, ROWS.length + 1 - freeRows(itemAt(sheets, toMove)).length);
}

export function dieId(place: number): string {
  return `die-${place}`;
}

function drawHand(
  { hand: { dice, kept } }: View,
  { look: colors, display, brief }: Scene<Look>,
): Line[] {
  if (dice.length === 0) return [];
  const pressed = (row: Line, place: number): Line =>
    marked(row, display, dieId(place), msg('presses.die', { face: itemAt(dice, place) }));
  if (brief) {
    const each = dice.map((die, place) => pressed(drawDiceInLine([die], colors.die), place));
    return [each.flatMap((die, place) => line(place > 0 ? ' ' : '', die))];
  }
  const blocks = dice.map((die, index) => {
    const isKept = index - dice.indexOf(die) < countOf(die, kept);
    const picture = drawSlimDie(die, isKept ? colors.kept : colors.die, display);
    const label = line(isKept ? span(`=${die}=`, colors.kept) : String(die));
    return [
      ...picture.map((row) => pressed(row, index)),
      padded(label, blockWidth(picture), 'center'),
    ];
  });
  return sideBySide(blocks, 0);
}

/** Every cell ends in a bracket or a space, so that the digits line up. */
function drawCell(row: Row, seat: Seat, view: View, { look: colors, display }: Scene<Look>): Line {
  const points = itemAt(view.sheets, seat)[row];
  if (points !== undefined) {
    const text = points === 0 ? 'x' : String(points);
    const isLast = view.last?.seat === seat && view.last.row === row;
    return line(isLast ? span(`[${text}]`, colors.lastMove) : `${text} `);
  }
  const offer =
    seat === view.toMove && !view.over ? offers(view).find((each) => each.row === row) : undefined;
  if (!offer) return line(span(`${letteringFor(SIGNS, display).free} `, colors.faint));
  return line(span(`+${offer.points} `, offer.points > 0 ? colors.offer : colors.faint));
}

function drawSheet(view: View, scene: Scene<Look>): Line[] {
  const { look: colors, display, names } = scene;
  const { sheets, party, toMove, over } = view;
  const cellWidth = Math.min(WIDEST_CELL, Math.floor((TABLE_WIDTH - LABEL_WIDTH) / sheets.length));
  const record = (label: Text | null, cellOf: (seat: Seat) => Line): Line =>
    line(
      padded(label ? display.catalogue.line(label) : [], LABEL_WIDTH),
      ...sheets.map((_sheet, seat) => padded(cellOf(seat), cellWidth, 'right')),
    );
  const heading = (seat: Seat): Line => {
    const name = (marks: number): string => shortName(itemAt(names, seat), cellWidth - marks);
    if (party.gone.includes(seat)) return line(span(`(${name(2)})`, colors.faint));
    return line(span(`${seat === toMove && !over ? '>' : ' '}${name(1)}`, colors.heading));
  };
  const total = (seat: Seat): Line =>
    line(span(`${totalOf(itemAt(sheets, seat))} `, colors.heading));
  return [
    record(null, heading),
    ...ROWS.map((row) =>
      marked(
        record(rowName(row), (seat) => drawCell(row, seat, view, scene)),
        display,
        row,
        rowName(row),
      ),
    ),
    record(msg('generala.total'), total),
  ];
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const { rolls } = view.hand;
  const params = { round: roundOf(view), rounds: ROWS.length, roll: rolls, rolls: ROLLS };
  const caption = msg(rolls > 0 ? 'generala.caption.rolled' : 'generala.caption.round', params);
  const rule = span(letteringFor(SIGNS, scene.display).rule.repeat(2), scene.look.lines);
  return [
    ...drawSheet(view, scene),
    line(rule, ' ', scene.display.catalogue.line(caption), ' ', rule),
    ...drawHand(view, scene),
  ];
}
