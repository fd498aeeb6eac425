import type { z } from 'zod';
import { itemAt, sum } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { columns, sideBySide } from '../../../base/text/layout.js';
import { type Line, line, span, styled } from '../../../base/text/line.js';
import { msg } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { type Die, drawDiceInLine, drawSlimDie } from '../../kit/dice.js';
import { shortName } from '../../kit/short-name.js';
import { bidName, countsAs } from './bids.js';
import type { Showdown, View } from './rules.js';

export const look = section({
  die: style,
  hidden: style,
  match: style,
  name: style,
  lastMove: style,
});

export type Look = z.output<typeof look>;

const NAME_WIDTH = 10;

function drawName(
  seat: Seat,
  { toMove, lifted, over }: View,
  { names, look: colors }: Scene<Look>,
): Line {
  const pointer = seat === toMove && !lifted && !over ? '> ' : '  ';
  return line(pointer, span(shortName(itemAt(names, seat), NAME_WIDTH), colors.name));
}

function drawLifted({ cups, bid, found, loser }: Showdown, view: View, scene: Scene<Look>): Line[] {
  const {
    look: colors,
    display: { catalogue },
  } = scene;
  const drawOne = (die: Die, index: number): Line =>
    line(
      index > 0 ? ' ' : '',
      countsAs(bid.face, die, view.onesWild)
        ? span(`*${die}*`, colors.match)
        : drawDiceInLine([die], colors.die),
    );
  const rows = cups.map((cup, seat) => [
    drawName(seat, view, scene),
    cup.length > 0 ? cup.flatMap(drawOne) : catalogue.line(msg('liars-dice.table.out')),
    seat === loser ? line(span('-1', colors.lastMove)) : [],
  ]);
  return [
    ...columns(rows, [], 1),
    [],
    catalogue.line(msg('liars-dice.table.found', { bid: bidName(bid), found })),
  ];
}

function drawCup(seat: Seat, view: View, { look: colors, display }: Scene<Look>): Line {
  const count = itemAt(view.counts, seat);
  if (count === 0) return display.catalogue.line(msg('liars-dice.table.out'));
  return seat === view.viewer
    ? drawDiceInLine(view.cup, colors.die)
    : drawDiceInLine(Array<null>(count).fill(null), colors.hidden);
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  if (view.lifted && view.showdown) return drawLifted(view.showdown, view, scene);
  const { look: colors, display, brief } = scene;
  const { catalogue } = display;
  const standing = view.bids.at(-1);
  const rows = view.counts.map((_count, seat) => {
    const bid = view.bids.findLast((each) => each.seat === seat);
    const said = bid
      ? span(`${bid.count}x${bid.face}`, bid === standing ? colors.lastMove : colors.hidden)
      : '';
    return [drawName(seat, view, scene), drawCup(seat, view, scene), line(said)];
  });
  const large = view.cup.map((die) => {
    const isBid = standing !== undefined && countsAs(standing.face, die, view.onesWild);
    return drawSlimDie(die, isBid ? colors.match : colors.die, display);
  });
  const bid = standing
    ? styled(
        catalogue.line(msg('liars-dice.table.bid', { bid: bidName(standing) })),
        colors.lastMove,
      )
    : catalogue.line(msg('liars-dice.table.no-bid'));
  return [
    ...columns(rows, [], 1),
    [],
    catalogue.line(
      msg(view.onesWild ? 'liars-dice.table.in-play-wild' : 'liars-dice.table.in-play', {
        inPlay: sum(view.counts),
      }),
    ),
    bid,
    ...(brief ? [] : sideBySide(large, 0)),
  ];
}
