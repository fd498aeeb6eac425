import type { z } from 'zod';
import { fromDecimal, prizeOf } from '../../../base/fraction.js';
import { itemAt, range } from '../../../base/lists.js';
import { section, style } from '../../../base/schema.js';
import { type Line, line, lineWidth, padded, span, styled } from '../../../base/text/line.js';
import { marked } from '../../../base/text/marks.js';
import { msg, type Text } from '../../../base/text/message.js';
import type { Output } from '../../../base/text/output.js';
import type { Presentation, Scene } from '../../engine/presentation.js';
import { drawGlyph, glyphFields, letteringFor } from '../../kit/look.js';
import { drawText } from '../kit/multiplier.js';
import { paysText, prizeLine, prizePalette, prizeStyle } from '../kit/prizes.js';
import { type Event, SIDE, TILES, type View } from './rules.js';

export const look = section({ foil: section(glyphFields), number: style, prizes: prizePalette });
export type Look = z.output<typeof look>;

const TILE_WIDTH = 9;
const TILE_HEIGHT = 3;
const OUTLINE = {
  unicode: { top: '╭───────╮', side: '│', bottom: '╰───────╯' },
  ascii: { top: '.-------.', side: '|', bottom: "'-------'" },
};

function drawTile(tile: number, view: View, { look: art, display, brief }: Scene<Look>): Line[] {
  const printed = view.tiles[tile] ?? null;
  const rows = (middle: Line, top: Line, bottom: Line = top): Line[] =>
    brief ? [middle] : [top, middle, bottom];
  if (printed === null) {
    const foil = (width: number): Line => range(width).flatMap(() => drawGlyph(art.foil, display));
    const label = ` ${tile + 1} `;
    const side = foil((TILE_WIDTH - label.length) / 2);
    return rows(line(side, span(label, art.number), side), foil(TILE_WIDTH)).map((row) =>
      marked(row, display, String(tile + 1)),
    );
  }
  const text = styled(drawText(paysText(printed), display), prizeStyle(printed, art.prizes));
  const face = printed === view.pays ? styled(line('[', text, ']'), { inverse: true }) : text;
  if (brief) return [padded(face, TILE_WIDTH, 'center')];
  const { top, side, bottom } = letteringFor(OUTLINE, display);
  const faint = (part: string): Line => line(span(part, { faint: true }));
  const middle = line(faint(side), padded(face, TILE_WIDTH - 2, 'center'), faint(side));
  // A prize too long for its outline takes the whole row.
  const fits = lineWidth(middle) === TILE_WIDTH;
  return rows(fits ? middle : padded(face, TILE_WIDTH, 'center'), faint(top), faint(bottom));
}

function draw(view: View, scene: Scene<Look>): Line[] {
  return range(SIDE).flatMap((row) => {
    const tiles = range(SIDE).map((column) => drawTile(row * SIDE + column, view, scene));
    const levels = range(scene.brief ? 1 : TILE_HEIGHT).map((level) =>
      tiles.flatMap((tile, column) => line(column > 0 ? '  ' : '', itemAt(tile, level))),
    );
    return row > 0 && !scene.brief ? [[], ...levels] : levels;
  });
}

function tilesWith({ tiles }: View, printed: number | null): number[] {
  return range(TILES).flatMap((tile) => (tiles[tile] === printed ? tile + 1 : []));
}

function verdict(view: View): Text {
  if (!view.pays) return msg('scratch.nothing');
  return msg('scratch.three', {
    multiplier: paysText(view.pays),
    tiles: tilesWith(view, view.pays),
  });
}

function describe(view: View): Output {
  const found = view.options.run.prizes.flatMap(({ pays }) => {
    const tiles = tilesWith(view, pays);
    const params = { multiplier: paysText(pays), tiles, count: tiles.length };
    return tiles.length > 0 ? msg('scratch.found', params) : [];
  });
  const covered = tilesWith(view, null);
  return [found, view.pays === null ? msg('scratch.covered', { tiles: covered }) : verdict(view)];
}

function tell(event: Event, view: View, { display }: Scene<Look>): Output {
  if (event.kind === 'opened') return msg('scratch.opened');
  if (event.kind !== 'scratched') return display.reader ? describe(view) : verdict(view);
  const printed = view.tiles[event.tile] ?? 0;
  return msg('scratch.scratched', {
    tile: event.tile + 1,
    multiplier: paysText(printed),
    count: tilesWith(view, printed).length,
  });
}

export const presentation: Presentation<View, Event, Look> = {
  draw,
  describe,
  narrate: (events, view, scene) => events.map((event) => tell(event, view, scene)),
  answers: () => ({ marcador: describe }),
  sound: ({ kind }) => kind,
  guide: ({ options: { run } }) => ({
    howToPlay: [msg('scratch.guide.play', { last: TILES }), msg('scratch.guide.alike')],
    howToWin: run.prizes.map(({ pays, cards }) =>
      prizeLine('scratch.guide.prize', { pays, weight: cards }, run.cards),
    ),
  }),
  toGmcp: ({ tiles, pays, options }) => ({
    tiles: [...tiles],
    multiplier: pays,
    prize: pays === null ? null : prizeOf(options.stake, fromDecimal(pays)),
  }),
};
