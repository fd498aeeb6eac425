import { range } from '../../base/lists.js';
import { blockWidth } from '../../base/text/layout.js';
import {
  line,
  type Line,
  lineWidth,
  padded,
  type Span,
  span,
  styled,
} from '../../base/text/line.js';
import type { Text } from '../../base/text/message.js';
import { type Display, USUAL_WIDTH } from '../../base/text/output.js';
import type { Style } from '../../base/text/style.js';
import { drawText } from '../../games/casino/kit/multiplier.js';
import type { Fortune } from '../matches/plan.js';

const GOLD: Style = { color: 'bright-yellow', bold: true };
const ASH: Style = { color: 'bright-black' };
/** A bulb and its gap on each side. */
const FRAME_MARGIN = 4;

const PLAQUE_STYLES: Record<Fortune, Style> = {
  win: { ...GOLD, inverse: true },
  draw: { bold: true, inverse: true },
  loss: { color: 'red', bold: true, inverse: true },
};

/** What the frame says. Both signs stand among its bulbs, so that it takes only two rows. */
export interface Signs {
  readonly top: Text;
  /** The stake while the round lasts, and then the plaque. */
  readonly bottom: Text;
  readonly fortune: Fortune | null;
}

/** It goes by what was really paid, so a prize that rounds down to the stake is a tie. */
export function fortuneOf({ staked, paid }: Record<'staked' | 'paid', number>): Fortune {
  return paid > staked ? 'win' : paid === staked ? 'draw' : 'loss';
}

/** A win turns the bulbs to stars, and a loss to smoke. */
function bulb(index: number, fortune: Fortune | null, { unicode }: Display): Span {
  if (fortune === 'win') return span(unicode ? '★' : '*', GOLD);
  if (fortune === 'loss') return span('~', ASH);
  return index % 2 === 0
    ? span(unicode ? '●' : 'o', { color: 'red' })
    : span(unicode ? '·' : '.', { color: 'yellow' });
}

function plaque(words: Line, fortune: Fortune, { unicode }: Display): Line {
  const [left, right] = unicode ? (['╣', '╠'] as const) : (['[', ']'] as const);
  return styled(line(left, ' ', words, ' ', right), PLAQUE_STYLES[fortune]);
}

/** A ring of bulbs round the drawing. Without room, only the top and bottom. */
export function framed(signs: Signs, drawing: readonly Line[], display: Display): Line[] {
  const { fortune } = signs;
  const [top, words] = [drawText(signs.top, display), drawText(signs.bottom, display)];
  const bottom = fortune ? plaque(words, fortune, display) : words;
  // Odd, so that the bulbs, on every other column, reach both corners.
  const inner = blockWidth([top, bottom, ...drawing]) | 1;
  const light = (index: number): Span => bulb(index, fortune, display);
  const edge = (sign: Line, width: number): Line => {
    const count = Math.max(0, Math.floor((width - lineWidth(sign)) / FRAME_MARGIN));
    const left = range(count).map((index) => line(light(index), ' '));
    const right = range(count).map((index) => line(' ', light(index)));
    return line(...left, padded(sign, width - count * FRAME_MARGIN, 'center'), ...right.reverse());
  };
  const window = display.width ?? USUAL_WIDTH;
  if (inner + FRAME_MARGIN > window) {
    const width = Math.min(inner, window);
    return [edge(top, width), ...drawing, edge(bottom, width)];
  }
  const indent = ' '.repeat(Math.floor((inner - blockWidth(drawing)) / 2));
  const sides = drawing.map((row, index) =>
    line(light(index + 1), ' ', padded(line(indent, row), inner), ' ', light(index + 1)),
  );
  return [edge(top, inner + FRAME_MARGIN), ...sides, edge(bottom, inner + FRAME_MARGIN)];
}
