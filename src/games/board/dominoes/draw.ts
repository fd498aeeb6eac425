import { z } from 'zod';
import { itemAt, range } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { blockWidth, columns, sideBySide } from '../../../base/text/layout.js';
import { type Line, line, span, styled } from '../../../base/text/line.js';
import { marked } from '../../../base/text/marks.js';
import { msg } from '../../../base/text/message.js';
import type { Style } from '../../../base/text/style.js';
import type { Scene } from '../../engine/presentation.js';
import { letteringFor } from '../../kit/look.js';
import { shortName } from '../../kit/short-name.js';
import { inPairs, partnersOf, sidesOf, type View } from './state.js';
import { endsOf, isSameTile, type Tile, tileCode, tileOf } from './tiles.js';

export const look = section({
  tile: style,
  lastMove: style,
  end: style,
  heading: style,
  score: style,
});

export type Look = z.output<typeof look>;

const TILES_A_ROW = 7;
/** That of a full row of tiles. */
const WIDTH = 35;
const GAP = 2;
const SHORTEST_NAME = 7;
/** More than these do not fit upright. */
const MOST_UPRIGHT = 9;

const UPRIGHT = {
  unicode: { top: '╭─╮', side: '│', middle: '├─┤', bottom: '╰─╯' },
  ascii: { top: '.-.', side: '|', middle: '|-|', bottom: "'-'" },
};

export function endId(number: number): string {
  return `end-${number}`;
}

function inRows(tiles: readonly Line[]): Line[] {
  return range(Math.ceil(tiles.length / TILES_A_ROW)).map((row) =>
    tiles.slice(row * TILES_A_ROW, (row + 1) * TILES_A_ROW).flat(),
  );
}

function drawFlat([one, other]: Tile, ink: Style): Line {
  return line(span(`[${one}|${other}]`, ink));
}

function drawSeats(view: View, { names, look: inks, display }: Scene<Look>): Line[] {
  const title = (key: string): Line =>
    styled(
      display.catalogue.line(msg(`dominoes.titles.${key}`, { target: view.target })),
      inks.heading,
    );
  const seats = sidesOf(view.party).flatMap((side) => partnersOf(side, view.party));
  const rows = seats.map((seat) => [
    line(String(itemAt(view.handSizes, seat))),
    line(span(String(itemAt(view.scores, seat)), inks.score)),
    line(itemAt(view.passed, seat).join(',')),
  ]);
  const titles = [title('tiles'), title('points'), title('passed')];
  const figures = columns([titles, ...rows], ['right', 'right', 'left'], GAP);
  const room = Math.max(SHORTEST_NAME, WIDTH - blockWidth(figures) - GAP);
  return sideBySide(
    [[[], ...seats.map((seat) => line(shortName(itemAt(names, seat), room)))], figures],
    GAP,
  );
}

function drawChain({ chain, last }: View, { look: inks, display }: Scene<Look>): Line[] {
  if (chain.length === 0) return [display.catalogue.line(msg('dominoes.no-tiles'))];
  const isLast = (tile: Tile): boolean => last !== null && isSameTile(tileOf(...tile), last.tile);
  const ends = endsOf(chain).flatMap((on) =>
    line(
      ' ',
      marked(line(span(`( ${on} )`, inks.end)), display, endId(on), msg('dominoes.end', { on })),
    ),
  );
  return [
    ...inRows(chain.map((tile) => drawFlat(tile, isLast(tile) ? inks.lastMove : inks.tile))),
    line(styled(display.catalogue.line(msg('dominoes.titles.ends')), inks.heading), ends),
  ];
}

function drawHeld({ hand, over }: View, { look: inks, display, brief }: Scene<Look>): Line[] {
  if (hand.length === 0) return [];
  const pressable = (row: Line, tile: Tile): Line => marked(row, display, tileCode(tile));
  if (brief || over || hand.length > MOST_UPRIGHT) {
    return [
      styled(display.catalogue.line(msg('dominoes.titles.hand')), inks.heading),
      ...inRows(hand.map((tile) => pressable(drawFlat(tile, inks.tile), tile))),
    ];
  }
  const { top, side, middle, bottom } = letteringFor(UPRIGHT, display);
  const upright = (tile: Tile): Line[] =>
    [top, `${side}${tile[0]}${side}`, middle, `${side}${tile[1]}${side}`, bottom].map((row) =>
      pressable(line(span(row, inks.tile)), tile),
    );
  return sideBySide(hand.map(upright), 1);
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const boneyard = msg('dominoes.boneyard', { count: view.boneyardSize });
  return [
    ...drawSeats(view, scene),
    ...(inPairs(view.party) ? [] : [scene.display.catalogue.line(boneyard)]),
    ...(scene.brief ? [] : [[]]),
    ...drawChain(view, scene),
    ...drawHeld(view, scene),
  ];
}
