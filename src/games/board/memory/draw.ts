import { itemAt, range } from '../../../base/lists.js';
import { type Line, line, span } from '../../../base/text/line.js';
import { msg } from '../../../base/text/message.js';
import { fold } from '../../../base/words.js';
import type { Scene } from '../../engine/presentation.js';
import { drawGrid } from '../../kit/draw-grid.js';
import { DUEL_SEATS } from '../../kit/duel.js';
import type { Square } from '../../kit/grid.js';
import { letteringFor } from '../../kit/look.js';
import { flipAt, lastTry, pairsOf } from './cards.js';
import { CARD, type Look } from './look.js';
import { faceName, triesWarning } from './prose.js';
import type { View } from './rules.js';

/** A face is its sign over the start of its name, in small letters once its pair is taken. */
function drawCard(square: Square, { layout }: View, { look, display }: Scene<Look>): Line[] {
  const open = flipAt(layout.open, square);
  const card = open ?? flipAt(layout.taken, square);
  if (!card) return letteringFor(look.back, display).map((row) => line(span(row, look.backStyle)));
  const glyph = look.faces[card.face];
  const label = fold(display.catalogue.plain(faceName(card.face))).slice(0, CARD.width);
  const style = open ? { ...glyph.style, bold: true as const } : glyph.style;
  const rows = [letteringFor(glyph, display), open ? label.toUpperCase() : label];
  return rows.map((row) => line(span(row, style)));
}

export function draw(view: View, scene: Scene<Look>): Line[] {
  const { layout } = view;
  const { look, display, names } = scene;
  const cards = drawGrid(
    {
      grid: layout.grid,
      cell: CARD,
      contents: (square) => drawCard(square, view, scene),
      boxed: true,
      background: (square) => (flipAt(layout.open, square) ? look.highlight : {}),
      lastMove: lastTry(layout).map(({ square }) => square),
    },
    look,
    display,
  );
  const scores = range(DUEL_SEATS).map((seat) =>
    msg('memory.score', { name: itemAt(names, seat), count: pairsOf(layout, seat) }),
  );
  const legend = [...scores, ...triesWarning(view)];
  return [...cards, ...legend.map((text) => line('  ', display.catalogue.line(text)))];
}
