import type { z } from 'zod';
import { itemAt, sum } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { columns, sideBySide } from '../../../base/text/layout.js';
import { type Alignment, type Line, line, span, styled } from '../../../base/text/line.js';
import { msg, type Params } from '../../../base/text/message.js';
import { wrap } from '../../../base/text/wrap.js';
import type { Scene } from '../../engine/presentation.js';
import { sameCard } from '../../kit/cards/deck.js';
import { cardLookFields, cardsInLine, drawCards, markedCard } from '../../kit/cards/draw.js';
import { SPANISH } from '../../kit/cards/spanish.js';
import { shortName } from '../../kit/short-name.js';
import { type Card, LABELS, valueOf } from './captures.js';
import { countOf } from './count.js';
import { OPENING_CARDS, PLAYS_A_DEAL } from './deal.js';
import { codesOf } from './names.js';
import type { View } from './state.js';

export const look = section({ ...cardLookFields, heading: style, label: style, score: style });

export type Look = z.output<typeof look>;

/** The most that leaves room for the guide on both sides. */
const WIDTH = 37;
const NAME_WIDTH = 8;
const COLUMNS = ['points', 'escobas', 'cards', 'oros', 'sevens'] as const;

function heading(key: string, { display, look: colors }: Scene<Look>, params: Params = {}): Line {
  return styled(display.catalogue.line(msg(`escoba.board.${key}`, params)), colors.heading);
}

function drawScores({ scores, piles }: View, scene: Scene<Look>): Line[] {
  const rows = piles
    .map(countOf)
    .map((count, seat) => [
      line(shortName(itemAt(scene.names, seat), NAME_WIDTH)),
      line(span(String(itemAt(scores, seat)), scene.look.score)),
      ...[count.escobas, count.cards, count.oros].map((number) => line(String(number))),
      line(`${count.sevenOfOros > 0 ? '*' : ''}${count.sevens}`),
    ]);
  const titles = [[], ...COLUMNS.map((key) => heading(key, scene))];
  return columns([titles, ...rows], ['left', ...COLUMNS.map((): Alignment => 'right')], 1);
}

/** `letters` name the cards, and a figure also shows what it is worth. */
function drawRow(
  cards: readonly Card[],
  letters: readonly string[],
  laid: Card | null,
  scene: Scene<Look>,
): Line[] {
  const { display, look: colors, brief } = scene;
  const letterAt = (place: number): Line => line(span(letters[place] ?? '', colors.label));
  const worthOf = (card: Card): string => (valueOf(card) === card.rank ? '' : `=${valueOf(card)}`);
  const labels = cards.map((card, place) => line(letterAt(place), worthOf(card)));
  if (brief) {
    const each = cards.map((card, place) =>
      line(
        place > 0 ? ' ' : '',
        letterAt(place),
        markedCard(
          cardsInLine(SPANISH, [card], display, colors),
          SPANISH,
          card,
          display,
          SPANISH.code(card),
        ),
        worthOf(card),
      ),
    );
    return wrap(each.flat(), display.width ?? WIDTH);
  }
  const drawSome = (from: number, to: number): Line[] =>
    drawCards(SPANISH, cards.slice(from, to), display, {
      labels: labels.slice(from, to),
      pressedAs: codesOf(cards.slice(from, to)),
      highlighted: [cards.slice(from, to).findIndex((card) => laid && sameCard(card, laid))],
      width: WIDTH,
      look: colors,
    });
  // Four fit whole only with no gap between them.
  if (cards.length !== OPENING_CARDS) return drawSome(0, cards.length);
  return sideBySide(
    cards.map((_card, place) => drawSome(place, place + 1)),
    0,
  );
}

/** The card that the last play left on the table, unless the deck has been shuffled since. */
function justLaid({ last, stockSize, handSizes }: View): Card | null {
  const isFreshDeal = stockSize + sum(handSizes) === PLAYS_A_DEAL;
  return last?.taken.length === 0 && !isFreshDeal ? last.card : null;
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const { table, hand, stockSize, target } = view;
  return [
    ...drawScores(view, scene),
    heading('stock', scene, { stock: stockSize, target }),
    [],
    heading(table.length > 0 ? 'table' : 'empty-table', scene),
    ...(table.length > 0 ? drawRow(table, [], justLaid(view), scene) : []),
    ...(hand.length > 0 ? [heading('hand', scene), ...drawRow(hand, LABELS, null, scene)] : []),
  ];
}
