// The cross is 19 squares a side and fits no 24 rows, so its four arms are laid one under another.

import { z } from 'zod';
import { itemAt, range } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { type Line, line, padded, span, styled } from '../../../base/text/line.js';
import { marked } from '../../../base/text/marks.js';
import { msg, verbatim } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import { letteringFor } from '../../kit/look.js';
import {
  cornerOf,
  CORNERS,
  cornerStyles,
  letterOf,
  type PawnId,
  pawnName,
  pawnsOn,
  type Progress,
  YARD,
} from '../../kit/race/pawns.js';
import { shortName } from '../../kit/short-name.js';
import { ARM_SQUARES, AT_GOAL, CORRIDOR, EXIT, pawnsAt, SPANISH_BOARD, SQUARES } from './course.js';
import type { View } from './state.js';

export const look = section({
  square: style,
  safe: style,
  corners: cornerStyles,
});

export type Look = z.output<typeof look>;

const ARM_LENGTH = 8;
const CELL_WIDTH = 3;
const NAME_WIDTH = 10;
const ARROWS = { unicode: { along: '→', down: '↓' }, ascii: { along: '>', down: 'v' } };

/** `A1`, or the two letters of two pawns. It is pressed as the first that is the viewer's. */
function drawStack(
  stack: readonly PawnId[],
  { pawns, viewer }: View,
  { look: inks, display }: Scene<Look>,
): Line {
  const row = stack.map((id) =>
    span(
      stack.length > 1 ? letterOf(id.seat, pawns) : pawnName(id, pawns),
      itemAt(inks.corners, cornerOf(id.seat, pawns.length)).pawn,
    ),
  );
  const own = stack.find(({ seat }) => seat === viewer);
  return own ? marked(row, display, String(own.pawn + 1), verbatim(pawnName(own, pawns))) : row;
}

function drawSquare(square: number, view: View, scene: Scene<Look>): Line {
  const stack = pawnsOn(SPANISH_BOARD, view.pawns, square);
  const isSafe = SPANISH_BOARD.isSafe(square);
  const exitOf =
    square % ARM_SQUARES === EXIT
      ? scene.look.corners[Math.floor(square / ARM_SQUARES)]
      : undefined;
  const contents =
    stack.length > 0
      ? drawStack(stack, view, scene)
      : line(String(square).padStart(CELL_WIDTH - 1));
  return styled(
    line(contents, isSafe ? '*' : ' '),
    exitOf?.ground ?? (isSafe ? scene.look.safe : scene.look.square),
  );
}

/** Out along the top, round the square where the corridor begins, and back along the bottom. */
function drawArm(corner: number, view: View, scene: Scene<Look>): Line[] {
  const { pawns } = view;
  const { display, names } = scene;
  const { ink, ground } = itemAt(scene.look.corners, corner);
  const seat = pawns.findIndex((_own, each) => cornerOf(each, pawns.length) === corner);
  const own = pawns[seat] ?? [];
  const square = (offset: number): Line =>
    drawSquare(((corner * ARM_SQUARES + offset - 1 + SQUARES) % SQUARES) + 1, view, scene);
  const corridor = range(AT_GOAL - CORRIDOR).flatMap((step) => {
    const stack = own.flatMap((progress, pawn) =>
      progress === CORRIDOR + step ? { seat, pawn } : [],
    );
    const contents =
      stack.length > 0
        ? drawStack(stack, view, scene)
        : line(' ', letteringFor(ARROWS, display).along);
    return styled(line(contents, ' '), ground);
  });
  const rows = [
    range(ARM_LENGTH).flatMap((step) => square(-1 - step)),
    line(square(0), corridor),
    range(ARM_LENGTH).flatMap((step) => square(1 + step)),
  ];
  if (own.length === 0) return rows;
  const tally = (key: string, progress: Progress): Line =>
    display.catalogue.line(msg(`parchis.tally.${key}`, { count: pawnsAt(pawns, seat, progress) }));
  const title = `${letterOf(seat, pawns)} ${shortName(itemAt(names, seat), NAME_WIDTH)}`;
  const margin = [line(span(title, { bold: true })), tally('goal', AT_GOAL), tally('yard', YARD)];
  return rows.map((row, level) => line(row, ' ', styled(itemAt(margin, level), ink)));
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const onward = padded(
    line(letteringFor(ARROWS, scene.display).down),
    ARM_LENGTH * CELL_WIDTH - 1,
    'right',
  );
  return range(CORNERS.length).flatMap((corner) => [
    ...(corner === 0 || scene.brief || view.over ? [] : [onward]),
    ...drawArm(corner, view, scene),
  ]);
}
