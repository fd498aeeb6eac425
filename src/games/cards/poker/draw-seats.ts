// The players under the table, a row each, in the order in which they sit.
import { itemAt, range } from '../../../base/lists.js';
import { blockWidth, columns } from '../../../base/text/layout.js';
import { type Alignment, type Line, line, span, styled } from '../../../base/text/line.js';
import { msg, type Params } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { cardsInLine } from '../../kit/cards/draw.js';
import { FRENCH } from '../../kit/cards/french.js';
import { drawGlyph } from '../../kit/look.js';
import { shortName } from '../../kit/short-name.js';
import { isAllIn, isSettled } from './hand.js';
import type { Look } from './look.js';
import { winnings } from './pots.js';
import type { View } from './view.js';

const ALIGNMENTS: readonly Alignment[] = ['left', 'left', 'right', 'right', 'left'];
const SHORTEST_NAME = 4;
/** For a name of this many letters, the positions give way once cards are on show. */
const USUAL_NAME = 8;
const POSITION_COLUMN = 1;

function label(key: string, { display }: Scene<Look>, params?: Params): Line {
  return display.catalogue.line(msg(`poker.table.${key}`, params));
}

function drawPosition(seat: Seat, { positions }: View, scene: Scene<Look>): Line {
  const blind = (['small', 'big'] as const).find((each) => positions[each] === seat);
  const name = blind ? label(blind, scene) : [];
  if (positions.button !== seat) return name;
  return line(drawGlyph(scene.look.button, scene.display), blind ? ' ' : '', name);
}

/** The bet on this street or, once the hand is over, the winnings. */
function drawStake(seat: Seat, view: View, scene: Scene<Look>): Line {
  const won = winnings(view.log, seat);
  if (won > 0) return styled(label('won', scene, { amount: won }), scene.look.winner);
  const { bet } = itemAt(view.players, seat);
  return bet > 0 ? styled(label('amount', scene, { amount: bet }), scene.look.points) : [];
}

function drawStatus(seat: Seat, view: View, scene: Scene<Look>): Line {
  const player = itemAt(view.players, seat);

  const status = player.status === 'folded' ? 'fold' : isAllIn(player) ? 'all-in' : player.action;
  if (status === null || status.endsWith('blind')) return [];
  const word = label(`actions.${status}`, scene);
  const last = view.log.findLast((event) => event.kind === 'acted');
  const isLast = last?.seat === seat && player.action !== null;
  return isLast ? styled(line('[', word, ']'), scene.look.lastMove) : word;
}

/** Its last cell has the cards once they are on show, and otherwise what the seat last did. */
function drawSeat(seat: Seat, view: View, scene: Scene<Look>, nameWidth: number): Line[] {
  const { display, look, names } = scene;
  const { status, stack } = itemAt(view.players, seat);
  const name = span(
    shortName(itemAt(names, seat), nameWidth),
    seat === view.viewer ? { bold: true } : undefined,
  );
  const cards = status === 'in' && view.phase !== 'betting' ? view.cards[seat] : null;
  const cells = [
    line(view.toAct === seat ? drawGlyph(look.turn, display) : ' ', name),
    drawPosition(seat, view, scene),
    label('amount', scene, { amount: stack }),
    drawStake(seat, view, scene),
    cards
      ? cards.flatMap((card) => cardsInLine(FRENCH, [card], display, look))
      : drawStatus(seat, view, scene),
  ];
  return status === 'in' ? cells : cells.map((cell) => styled(cell, look.folded));
}

export function drawSeats(view: View, scene: Scene<Look>, width: number): Line[] {
  const titles = ['points', isSettled(view) ? 'winnings' : 'bet'].map((key) =>
    styled(label(key, scene), scene.look.felt),
  );
  const seats = range(view.players.length).filter(
    (seat) => itemAt(view.players, seat).status !== 'out',
  );
  const table = (nameWidth: number, hasPositions: boolean): Line[] => {
    const kept = <Cell>(cells: readonly Cell[]): Cell[] =>
      cells.filter((_cell, column) => hasPositions || column !== POSITION_COLUMN);
    const rows = seats.map((seat) => drawSeat(seat, view, scene, nameWidth));
    return columns([[[], [], ...titles], ...rows].map(kept), kept(ALIGNMENTS), 1);
  };
  const longest = Math.max(...seats.map((seat) => itemAt(scene.names, seat).length));
  const roomIn = (rows: readonly Line[]): number => longest + width - blockWidth(rows);
  const whole = table(longest, true);
  if (roomIn(whole) >= longest) return whole;
  const hasPositions = view.phase === 'betting' || roomIn(whole) >= USUAL_NAME;
  const room = roomIn(hasPositions ? whole : table(longest, false));
  return table(Math.max(SHORTEST_NAME, room), hasPositions);
}
