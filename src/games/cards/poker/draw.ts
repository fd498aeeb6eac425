import { itemAt, range, sum } from '../../../base/lists.js';
import { blockWidth, sideBySide } from '../../../base/text/layout.js';
import { type Line, line, padded, span, styled } from '../../../base/text/line.js';
import { msg, type Text } from '../../../base/text/message.js';
import { layOut, USUAL_WIDTH } from '../../../base/text/output.js';
import type { Scene } from '../../engine/presentation.js';
import { sameCard } from '../../kit/cards/deck.js';
import { drawCards, TABLE_WIDTH } from '../../kit/cards/draw.js';
import { FRENCH } from '../../kit/cards/french.js';
import { letteringFor } from '../../kit/look.js';
import { handName, rankHand } from '../../kit/poker-hands.js';
import { drawSeats } from './draw-seats.js';
import { BOARD_CARDS, type Cards, potOf } from './hand.js';
import type { Look } from './look.js';
import { blindsText, cardsText, choicesText, madeHand } from './phrases.js';
import { potsOf, winnings } from './pots.js';
import type { View } from './view.js';

/** Top left, across, top right, down, bottom left, bottom right. */
const RAIL = { unicode: '╭─╮│╰╯', ascii: '+-+|++' };
/** Between the viewer's cards and the notes beside them. */
const GAP = 2;

function potText(view: View): Text {
  const won = range(view.players.length).map((seat) => winnings(view.log, seat));
  return msg('poker.table.pot', { amount: potOf(view) + sum(won) });
}

/** The places in `cards` of those that won the main pot. */
function winningPlaces(cards: Cards, { log }: View): number[] {
  const won = log.findLast((event) => event.kind === 'won')?.cards;
  const five = won ? rankHand(won).cards : [];
  return cards.flatMap((card, place) => (five.some((each) => sameCard(each, card)) ? place : []));
}

function ownCards({ viewer, players, own }: View): Cards {
  return viewer !== 'watcher' && itemAt(players, viewer).status === 'in' ? own : [];
}

function drawFelt(view: View, { display, look }: Scene<Look>): Line[] {
  const board = range(BOARD_CARDS).map((place) => view.board[place] ?? null);
  const highlighted = winningPlaces(view.board, view);
  // Five fit between the rails only with no gap between them.
  const each = board.map((card, place) =>
    drawCards(FRENCH, [card], display, {
      look,
      highlighted: highlighted.includes(place) ? [0] : [],
    }),
  );
  const cards = sideBySide(each, 0);
  const width = blockWidth(cards);
  const [topLeft = '', across = '', topRight = '', down = '', bottomLeft = '', bottomRight = ''] =
    letteringFor(RAIL, display);
  const rail = (text: string): Line => line(span(text, look.felt));
  const pot = line(' ', styled(display.catalogue.line(potText(view)), look.points), ' ');
  const rest = width - blockWidth([pot]);
  const [before, after] = [Math.floor(rest / 2), Math.ceil(rest / 2)];
  return [
    rail(topLeft + across.repeat(width) + topRight),
    ...cards.map((row) => line(rail(down), padded(row, width), rail(down))),
    line(rail(bottomLeft + across.repeat(before)), pot, rail(across.repeat(after) + bottomRight)),
  ];
}

/** The viewer's cards, with the notes beside them. */
function drawOwnCards(view: View, { display, look }: Scene<Look>): readonly Line[] {
  const own = ownCards(view);
  const cards = drawCards(FRENCH, own, display, { look, highlighted: winningPlaces(own, view) });
  const width = TABLE_WIDTH - blockWidth(cards) - GAP;
  return sideBySide([cards, layOut(footnotes(view), { ...display, width })], GAP);
}

function smallCards(view: View, scene: Scene<Look>): Text {
  const pot = potText(view);
  if (view.board.length === 0) return pot;
  return msg('poker.table.board', { cards: cardsText(view.board, scene), pot });
}

function heading({ number, blinds, rise }: View, scene: Scene<Look>): Text {
  const now = msg('poker.table.heading', { number, blinds: blindsText(blinds, scene) });
  return rise ? msg('poker.table.rise', { now, count: rise.hands }) : now;
}

function footnotes(view: View): Text[] {
  const pots = potsOf(view).map(({ amount }) => amount);
  const [main = 0, ...sides] = pots;
  const made = view.phase === 'betting' ? madeHand(ownCards(view), view.board) : null;
  return [
    ...(sides.length > 0 ? [msg('poker.table.pots', { main, sides, count: sides.length })] : []),
    ...(made ? [msg('poker.you-have', { hand: handName(made) })] : []),
    ...choicesText(view),
  ];
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const { display, brief } = scene;
  const width = Math.min((display.width ?? USUAL_WIDTH) - 1, TABLE_WIDTH);
  const wrapped = (...texts: Text[]): readonly Line[] => layOut(texts, { ...display, width });
  const isSmall = brief || width < TABLE_WIDTH;
  const own = view.phase === 'betting' ? ownCards(view) : [];
  const inLine = own.length > 0 ? [msg('poker.table.own', { cards: cardsText(own, scene) })] : [];
  return [
    ...wrapped(heading(view, scene)),
    ...(isSmall ? wrapped(smallCards(view, scene)) : drawFelt(view, scene)),
    ...drawSeats(view, scene, width),
    ...(own.length > 0 && !isSmall
      ? drawOwnCards(view, scene)
      : wrapped(...inLine, ...footnotes(view))),
  ];
}
