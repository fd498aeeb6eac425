import type { z } from 'zod';
import { itemAt } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import type { Line } from '../../../base/text/line.js';
import { msg } from '../../../base/text/message.js';
import type { Scene } from '../../engine/presentation.js';
import { discLookFields, drawDiscs } from '../../kit/disc-presentation.js';
import { rivalOf } from '../../kit/duel.js';
import { glyphFields } from '../../kit/look.js';
import { discsOf } from './board.js';
import type { View } from './rules.js';

export const look = section({ ...discLookFields, lines: style, legal: section(glyphFields) });

export type Look = z.output<typeof look>;

export function draw({ board, viewer, over }: View, scene: Scene<Look>): Line[] {
  const { display, names } = scene;
  // A player who is waiting would take the rival's moves for their own.
  const marked = over || viewer === rivalOf(board.toMove) ? [] : board.moves;

  return drawDiscs(
    board,
    scene,
    { boxed: true, hints: { squares: marked, glyph: scene.look.legal } },
    (seat) =>
      display.catalogue.line(
        msg('reversi.legend', { name: itemAt(names, seat), count: discsOf(board, seat) }),
      ),
  );
}
