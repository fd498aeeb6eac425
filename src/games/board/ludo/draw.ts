import { itemAt, range } from '../../../base/lists.js';
import { sideBySide, trimEnd } from '../../../base/text/layout.js';
import { type Line, line, padded, span, styled } from '../../../base/text/line.js';
import { msg } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { drawDie } from '../../kit/dice.js';
import { letteringFor } from '../../kit/look.js';
import { cornerOf, letterOf, PAWNS_EACH, YARD } from '../../kit/race/pawns.js';
import { placeName } from '../../kit/race/prose.js';
import { shortName } from '../../kit/short-name.js';
import { ARM, SIDE, type Spot, trackSpot } from './cross.js';
import { CELL_WIDTH, cellsOf, coloursOf, drawCell, drawPawns, markedPawn } from './draw-track.js';
import type { Look } from './look.js';
import { rollsWarning } from './prose.js';
import type { View } from './rules.js';
import { COURSE, TRACK_LENGTH } from './track.js';

/** The three columns of the upright arms are wider, so that pawns abreast stay apart. */
const UPRIGHT_WIDTH = 4;
const ARM_BREADTH = SIDE - 2 * ARM;
const YARD_WIDTH = 7;
const YARD_HEIGHT = ARM - 1;
const PLACE_WIDTH = 6;
const FRAME = {
  unicode: { top: '╭───────╮', side: '│', bottom: '╰───────╯' },
  ascii: { top: '.-------.', side: '|', bottom: "'-------'" },
};
/** The corners, by the half of the board that they are in: top then bottom, left then right. */
const CORNER_AT = [
  [0, 1],
  [3, 2],
];

const SQUARE_AT = new Map(
  range(TRACK_LENGTH).map((index) => [trackSpot(index + 1).join(), String(index + 1)]),
);

function drawYard(corner: number, view: View, scene: Scene<Look>): Line[] {
  const { look, display, names } = scene;
  const { pawns } = view;
  const { top, side, bottom } = letteringFor(FRAME, display);
  const seat = pawns.findIndex((_own, each) => cornerOf(each, pawns.length) === corner);
  const waiting = range(PAWNS_EACH).map((pawn) =>
    pawns[seat]?.[pawn] === YARD
      ? markedPawn(drawPawns([{ seat, pawn }], view, look), [{ seat, pawn }], view, scene)
      : line('  '),
  );
  const abreast = (first: number): Line =>
    line(itemAt(waiting, first), ' ', itemAt(waiting, first + 1));
  const name = line(span(shortName(names[seat] ?? '', YARD_WIDTH), { bold: true }));
  const inside = [name, abreast(0), abreast(PAWNS_EACH / 2)];
  const rows = inside.map((row) => line(side, padded(row, YARD_WIDTH, 'center'), side));
  const { ink } = itemAt(look.corners, corner);
  return [line(top), ...rows, line(bottom)].map((row) => styled(row, ink));
}

/** The number of a square, for the margin beside it. */
function numberAt(spot: Spot, { coordinates }: Look): Line {
  return line(span((SQUARE_AT.get(spot.join()) ?? '').padStart(CELL_WIDTH), coordinates));
}

/** A yard, with the numbers of the squares that run along two of its sides. */
function drawCorner(isLower: boolean, isRight: boolean, view: View, scene: Scene<Look>): Line[] {
  const corner = itemAt(itemAt(CORNER_AT, Number(isLower)), Number(isRight));
  const across = (steps: number): number => (isRight ? SIDE - 1 - steps : steps);
  const down = (steps: number): number => (isLower ? SIDE - 1 - steps : steps);
  const inOrder = <Item>(items: Item[], reversed: boolean): Item[] =>
    reversed ? items.toReversed() : items;
  const yard = inOrder(drawYard(corner, view, scene), isLower).map((row) =>
    inOrder([row, line(' ')], isRight).flat(),
  );
  // Every other square of a level arm is numbered, or the numbers would run together.
  const numbers = range(YARD_HEIGHT).map((steps) =>
    steps % 2 === 1 ? numberAt([across(steps), down(ARM)], scene.look) : line('  '),
  );
  const rows = [...yard, inOrder(numbers, isRight).flat()].map((row, steps) =>
    inOrder([row, numberAt([across(ARM), down(steps)], scene.look)], isRight).flat(),
  );
  return inOrder(rows, isLower);
}

function drawCross(view: View, scene: Scene<Look>): Line[] {
  const cellAt = cellsOf(view, scene);
  const stretch = (first: number, count: number, row: number, width: number): Line =>
    range(count).flatMap((step) => {
      const cell = cellAt([first + step, row]);
      return cell ? drawCell(cell, width) : [];
    });
  const half = (isLower: boolean): Line[] => {
    const [left, right] = [false, true].map((isRight) => drawCorner(isLower, isRight, view, scene));
    return range(ARM).map((level) => {
      const arm = stretch(ARM, ARM_BREADTH, isLower ? SIDE - ARM + level : level, UPRIGHT_WIDTH);
      return line(left?.[level] ?? [], arm, right?.[level] ?? []);
    });
  };
  const goal = scene.display.catalogue.line(msg('ludo.goal-sign'));
  const middle = [[], goal, []].map((centre, level) =>
    line(
      stretch(0, ARM, ARM + level, CELL_WIDTH),
      padded(centre, ARM_BREADTH * UPRIGHT_WIDTH, 'center'),
      stretch(SIDE - ARM, ARM, ARM + level, CELL_WIDTH),
    ),
  );
  return [...half(false), ...middle, ...half(true)].map(trimEnd);
}

/** Where each of a seat's pawns is, with the one that moved last in brackets. */
function drawPlaces(seat: Seat, view: View, { look, display }: Scene<Look>): Line {
  const { pawns, last } = view;
  const places = itemAt(pawns, seat).flatMap((progress, pawn) => {
    const place = display.catalogue.plain(placeName(COURSE, 'short', pawns, seat, progress));
    const hasMoved = last?.seat === seat && last.advance?.pawn === pawn;
    return padded(
      line(hasMoved ? span(`[${place}]`, look.lastMove) : place),
      PLACE_WIDTH,
      'center',
    );
  });
  return line(span(letterOf(seat, pawns), coloursOf(seat, view, look).pawn), places);
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const { pawns, last } = view;
  const { look, display } = scene;
  const heading = range(PAWNS_EACH).flatMap((pawn) =>
    padded(line(span(`${pawn + 1}`, look.coordinates)), PLACE_WIDTH, 'center'),
  );
  const places = [line(' ', heading), ...pawns.map((_own, seat) => drawPlaces(seat, view, scene))];
  const ink = last ? { ...coloursOf(last.seat, view, look).ink, ...look.die } : look.die;
  return [
    ...drawCross(view, scene),
    // The cross shows every pawn too, and the last move's sentence names the die.
    ...(scene.brief ? [] : sideBySide([places, last ? drawDie(last.die, ink, display) : []], 1)),
    ...rollsWarning(view).map((text) => display.catalogue.line(text)),
  ];
}
