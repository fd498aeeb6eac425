import type { z } from 'zod';
import { itemAt, range } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { sideBySide } from '../../../base/text/layout.js';
import { type Line, line, lineWidth, padded, span } from '../../../base/text/line.js';
import { msg, type Text } from '../../../base/text/message.js';
import { layOut } from '../../../base/text/output.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { cardLookFields, cardsInLine, drawCards, markedCard } from '../../kit/cards/draw.js';
import { SPANISH, type SpanishCard } from '../../kit/cards/spanish.js';
import { drawGlyph, glyphFields } from '../../kit/look.js';
import { shortName } from '../../kit/short-name.js';
import { BRAVAS, HAND_SIZE, powerOf, RANK_ORDER } from './cards.js';
import { lettersHeld, ownTantos, stakeLines, toldTantos } from './prose.js';
import { namesOf, scoreOf, tallyOf } from './score.js';
import { held, isFirstTrick, openCall, type View } from './table.js';
import { seatsFrom, type Side, SIDES, takerOf, type Trick } from './tricks.js';

const glyph = section(glyphFields);

export const look = section({
  ...cardLookFields,
  headings: style,
  letters: style,
  point: glyph,
  blank: glyph,
  pointer: glyph,
  taken: glyph,
  parda: glyph,
});

export type Look = z.output<typeof look>;

/** Three cards side by side. With the panel it leaves room for the guide in 80 columns. */
const WIDTH = 29;
/** A mark, a rank, a space and three letters of a suit. */
const CELL_WIDTH = 7;
/** What is left by the cells and a space between each two. */
const NAME_WIDTH = WIDTH - HAND_SIZE * CELL_WIDTH - (HAND_SIZE - 1);
/** Points are kept in fives, as with matchsticks. */
const BUNDLE = 5;

function wrapped(texts: readonly Text[], { display }: Scene<Look>): readonly Line[] {
  return layOut(texts, { ...display, width: WIDTH });
}

/** Of two names that do not fit, the longer gives way first. */
function sideName(side: Side, room: number, scene: Scene<Look>): string {
  const names = namesOf(side, scene);
  const within = (width: number): string =>
    scene.display.catalogue.plain(
      msg('common.all-of', { items: names.map((name) => shortName(name, width)) }),
    );
  return within(
    range(room + 1).findLast((width) => width > 0 && within(width).length <= room) ?? 1,
  );
}

function drawScore({ table }: View, side: Side, scene: Scene<Look>): Line[] {
  const { look, display, brief } = scene;
  const score = display.catalogue.line(scoreOf(table, side));
  const room = WIDTH - lineWidth(score);
  const heading = line(
    padded(line(span(sideName(side, room - 1, scene), look.headings)), room),
    score,
  );
  const { count, outOf } = tallyOf(table, side);
  const sticks = range(outOf).flatMap((point) =>
    line(
      point > 0 && point % BUNDLE === 0 ? ' ' : '',
      drawGlyph(point < count ? look.point : look.blank, display),
    ),
  );
  return brief || lineWidth(sticks) > WIDTH ? [heading] : [heading, sticks];
}

/** Its rank and the start of its suit, such as `12 oro`. */
function shortCard(card: SpanishCard, { display }: Scene<Look>): string {
  return `${card.rank} ${SPANISH.face(card, display).edge.at(-1) ?? ''}`;
}

function markOf(trick: Trick, seat: Seat, { names, look }: Scene<Look>): Look['taken'] | null {
  if (trick.length < names.length) return trick.at(-1)?.seat === seat ? look.pointer : null;
  const taker = takerOf(trick);
  if (taker !== null) return taker === seat ? look.taken : null;
  const highest = Math.max(...trick.map(({ card }) => powerOf(card)));
  const isTied = trick.some((play) => play.seat === seat && powerOf(play.card) === highest);
  return isTied ? look.parda : null;
}

/** Centred on where a cell's card goes, after its mark. */
function overCell(contents: Line): Line {
  return padded(line('  ', contents), CELL_WIDTH, 'center');
}

function drawCell(trick: Trick, seat: Seat, scene: Scene<Look>): Line {
  const { look, display } = scene;
  const card = trick.find((play) => play.seat === seat)?.card;
  if (!card) return overCell(drawGlyph(look.blank, display));
  const mark = markOf(trick, seat, scene);
  const ink = { ...look.paper, ...SPANISH.face(card, display).ink };
  const face = span(shortCard(card, scene), ink);
  return padded(line(mark ? drawGlyph(mark, display) : '', face), CELL_WIDTH, 'right');
}

/** A row for each player, from mano down, and a column for each trick. */
function drawTricks({ table: { hand, seats } }: View, scene: Scene<Look>): Line[] {
  const { names, look, display } = scene;
  const row = (name: string, cell: (trick: number) => Line): Line =>
    line(
      shortName(name, NAME_WIDTH).padEnd(NAME_WIDTH),
      ...range(HAND_SIZE).map((trick) => line(trick > 0 ? ' ' : '', cell(trick))),
    );
  const heading = row('', (variant) => {
    const title = display.catalogue.plain(msg('truco.board.tricks', { variant }));
    return overCell(line(span(title, look.headings)));
  });
  const rows = seatsFrom(hand.mano, seats).map((seat) =>
    row(itemAt(names, seat), (trick) => drawCell(hand.tricks[trick] ?? [], seat, scene)),
  );
  return [heading, ...rows];
}

function status(view: View, scene: Scene<Look>): Text[] {
  const { table } = view;
  const open = openCall(table);
  const name = (seat: Seat): string => itemAt(scene.names, seat);
  const cry = open && { name: name(open.by), cry: msg(`truco.cries.${open.call}`) };
  return [
    msg('truco.board.mano', { name: name(table.hand.mano) }),
    ...toldTantos(view, scene),
    ...(table.hand.stake > 1 ? stakeLines(view, scene) : []),
    ...(cry ? [msg('truco.board.call', cry)] : []),
  ];
}

function drawHand(view: View, scene: Scene<Look>): readonly Line[] {
  const { look, display, brief } = scene;
  const cards = held(view);
  if (cards.length === 0) return [];
  const labels = lettersHeld(view).map((letter) => line(span(letter, look.letters)));
  const pressedAs = cards.map((card) => SPANISH.code(card));
  const drawn = brief
    ? [
        cards.flatMap((card, place) =>
          line(
            place > 0 ? ' ' : '',
            itemAt(labels, place),
            markedCard(
              cardsInLine(SPANISH, [card], display, look),
              SPANISH,
              card,
              display,
              pressedAs[place],
            ),
          ),
        ),
      ]
    : drawCards(SPANISH, cards, display, { labels, look, width: WIDTH, pressedAs });
  const tantosCount = isFirstTrick(view.table) && view.table.hand.settled === null;
  return [...drawn, ...(tantosCount ? wrapped([ownTantos(view)], scene) : [])];
}

/** The cards from the strongest down, with a mark at each that the viewer holds. */
function drawOrder(view: View, scene: Scene<Look>): Line[] {
  const { look, display } = scene;
  const names = [...BRAVAS.map((card) => shortCard(card, scene)), ...RANK_ORDER.map(String)];
  const powers = held(view).map(powerOf);
  const rows = names.map((name, place) =>
    powers.includes(names.length - place)
      ? line(drawGlyph(look.pointer, display), span(name, look.pointer.style))
      : line(' ', name),
  );
  const title = display.catalogue.plain(msg('truco.board.order'));
  return [line(' ', span(title, look.headings)), ...rows];
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const table = [
    ...range(SIDES).flatMap((side) => drawScore(view, side, scene)),
    ...(scene.brief ? [] : [[]]),
    ...drawTricks(view, scene),
    ...wrapped(status(view, scene), scene),
    ...drawHand(view, scene),
  ];
  return scene.brief ? table : sideBySide([table, drawOrder(view, scene)]);
}
