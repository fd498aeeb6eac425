import { PERCENT } from '../config/combat.js';
import { itemAt } from '../../../base/lists.js';
import { columns } from '../../../base/text/layout.js';
import { type Line, line, span } from '../../../base/text/line.js';
import type { Display } from '../../../base/text/output.js';
import type { Scene } from '../../engine/presentation.js';
import { letteringFor } from '../../kit/look.js';
import { shortName } from '../../kit/short-name.js';
import type { RingView } from '../rules/view.js';

const BAR_WIDTH = 12;
const NAME_WIDTH = 16;
/** The view has one's target and attackers first. */
const MOST_BARS = 3;
const BAR = { unicode: '█░', ascii: '=.' };

function bar(health: number, display: Display): Line {
  const [full = '', empty = ''] = letteringFor(BAR, display);
  // Whoever still stands has something in the bar.
  const length = Math.ceil((health * BAR_WIDTH) / PERCENT);
  return line(
    span(full.repeat(length), { color: 'red' }),
    span(empty.repeat(BAR_WIDTH - length), { faint: true }),
  );
}

/** The health of the nearest rivals in the viewer's room. */
export function healthBars({ own }: RingView, { names, display }: Scene<unknown>): Line[] {
  const rivals = (own?.here ?? []).filter(({ isRival }) => isRival).slice(0, MOST_BARS);
  const rows = rivals.map(({ seat, health }) => [
    line(shortName(itemAt(names, seat), NAME_WIDTH)),
    bar(health, display),
    line(`${health}%`),
  ]);
  return columns(rows, ['left', 'left', 'right'], 1);
}
