// A climb whose spots are the tiles of a grid.
import { section } from '../../../base/schema.js';
import { type Line, line, span } from '../../../base/text/line.js';
import { msg } from '../../../base/text/message.js';
import type { Display } from '../../../base/text/output.js';
import type { SpokenGrid } from '../../kit/grid-prose.js';
import type { Grid, Square } from '../../kit/grid.js';
import { type Glyph, type Size, glyphFields, letteringFor } from '../../kit/look.js';
import type { ClimbView } from './climb.js';

export const TILE: Size = { width: 3, height: 1 };

const glyph = section(glyphFields);

/** To spread into the `section` of a look. */
export const tileFields = { covered: glyph, safe: glyph, hazard: glyph, blast: glyph };

type Face = keyof typeof tileFields;

export function faceOf(view: ClimbView, square: Square): Face {
  if (square === view.fellAt) return 'blast';
  if (view.passed.includes(square)) return 'safe';
  return view.hazards.includes(square) ? 'hazard' : 'covered';
}

/** A cover fills its tile, and anything else sits in the middle. */
export function drawTile(face: Face, look: Record<Face, Glyph>, display: Display): Line {
  const sign = letteringFor(look[face], display);
  return line(span(face === 'covered' ? sign.repeat(TILE.width) : ` ${sign} `, look[face].style));
}

/** The tile being uncovered, or else the last one that was. */
export function lastTile({ pending, fellAt, passed }: ClimbView): Square | null {
  return pending?.spot ?? fellAt ?? passed.at(-1) ?? null;
}

/** Its words are `<id>.faces.<face>`. */
export function spokenTiles(id: string, grid: Grid, view: ClimbView): SpokenGrid {
  return { grid, contents: (square) => msg(`${id}.faces.${faceOf(view, square)}`), lastMove: null };
}
