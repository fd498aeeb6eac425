import type { z } from 'zod';
import { itemAt, range } from '../../../base/lists.js';
import { section } from '../../../base/schema.js';
import { sideBySide } from '../../../base/text/layout.js';
import { type Line, line, span } from '../../../base/text/line.js';
import { msg } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import type { Seat } from '../../engine/rules.js';
import { drawGlyph, drawPicture, glyphFields, styledPicture } from '../../kit/look.js';
import { shortName } from '../../kit/short-name.js';
import { neighbours } from './notation.js';
import type { View } from './rules.js';

const WIDTH = 13;
/** Any longer, and the list would leave no room for the guide. */
const NAME_WIDTH = 12;

export const look = section({
  holder: section(glyphFields),
  playing: section(glyphFields),
  out: section(glyphFields),
  spark: styledPicture({ width: WIDTH, height: 2 }),
  bomb: styledPicture({ width: WIDTH, height: 5 }),
  blast: styledPicture({ width: WIDTH, height: 7 }),
});

export type Look = z.output<typeof look>;

/** Null where there is nothing to choose between. */
export function ownNeighbours(view: View): ReturnType<typeof neighbours> | null {
  const { viewer, party, over } = view;
  if (over || viewer === 'watcher' || party.gone.includes(viewer)) return null;
  const beside = neighbours(view, viewer);
  return beside.left === beside.right ? null : beside;
}

function drawSeat(seat: Seat, view: View, scene: Scene<Look>): Line {
  const { display, names } = scene;
  const holds = view.pace !== null && view.holder === seat;
  const glyph = scene.look[view.party.gone.includes(seat) ? 'out' : holds ? 'holder' : 'playing'];
  const beside = ownNeighbours(view);
  const side = beside?.left === seat ? 'left' : beside?.right === seat ? 'right' : null;
  const tag = side ? line(' ', display.catalogue.line(msg(`hot-potato.caption.${side}`))) : [];
  return line(
    drawGlyph(glyph, display),
    ' ',
    span(shortName(itemAt(names, seat), NAME_WIDTH), glyph.style),
    tag,
  );
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const { display, brief } = scene;
  const { spark, bomb, blast } = scene.look;
  const { party, bombs, pace } = view;
  const title = msg(`hot-potato.caption.${pace ? 'burning' : 'blown'}`, { bombs });
  const seats = range(party.seats).map((seat) => drawSeat(seat, view, scene));
  const list = [display.catalogue.line(title), ...seats];
  if (brief) return list;
  const picture = (pace ? [spark, bomb] : [blast]).flatMap((part) => drawPicture(part, display));
  const above = range(Math.floor((picture.length - list.length + 1) / 2)).map((): Line => []);
  return sideBySide([picture, [...above, ...list]]);
}
