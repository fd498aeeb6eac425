import { SECOND } from '../../base/duration.js';
import { itemAt } from '../../base/lists.js';
import { blockWidth, sideBySide } from '../../base/text/layout.js';
import { type Line, compacted, padded } from '../../base/text/line.js';
import { type Text, msg } from '../../base/text/message.js';
import { type Display, type Output, USUAL_WIDTH, art, layOut } from '../../base/text/output.js';
import type { Guide, Scene } from '../../games/engine/presentation.js';
import type { Seat, Viewer } from '../../games/engine/rules.js';
import type { Stage } from './stage.js';

/** Whether a board comes with its guide: never, where it fits beside it, or even where it does not. */
export type GuideMode = 'none' | 'beside' | 'always';

const GAP = 3;
const NARROWEST_GUIDE = 18;
const WIDEST_GUIDE = 34;

export function guideInProse({ howToPlay, howToWin }: Guide): Output {
  return [
    msg('match.guide.play-in-prose', { texts: howToPlay }),
    msg('match.guide.win-in-prose', { texts: howToWin }),
  ];
}

type GuideSide = readonly [titleKey: string, texts: readonly Text[]];

export function guideSides(stage: Stage, guide: Guide): [left: GuideSide, right: GuideSide] {
  const prizes = stage.production.house ? 'match.guide.pays' : 'match.guide.win';
  return [
    ['match.guide.play', guide.howToPlay],
    [prizes, guide.howToWin],
  ];
}

/** Keeps one viewer's guide laid out, since it seldom changes from one board to the next. */
export class GuideColumns {
  private last: { guide: Guide; display: Display; width: number; columns: Line[][] } | null = null;

  of(stage: Stage, guide: Guide, display: Display, width: number): Line[][] {
    const { last } = this;
    if (last?.guide === guide && last.display === display && last.width === width)
      return last.columns;
    const columns = guideSides(stage, guide).map(([title, texts]) =>
      layOut([msg(title), texts], { ...display, width }).map((row) =>
        compacted(padded(row, width)),
      ),
    );
    this.last = { guide, display, width, columns };
    return columns;
  }
}

export function drawingOf(stage: Stage, view: unknown, scene: Scene<unknown>): readonly Line[] {
  const { game, house } = stage.production;
  const bare = game.presentation.draw(view, scene);
  return house?.frame(bare, scene.display, stage.outcome) ?? bare;
}

/** The drawn board, or for a screen reader its prose. */
export function board(
  stage: Stage,
  viewer: Viewer,
  mode: GuideMode,
  brief: boolean,
  guideColumns: GuideColumns = new GuideColumns(),
): Output {
  const { presentation } = stage.production.game;
  return stage.present(viewer, brief, (view, scene) => {
    const { display } = scene;
    const guide = mode === 'none' ? null : presentation.guide(view, scene);
    const above = guide && mode === 'always' ? guideInProse(guide) : [];
    if (display.reader) return [above, presentation.describe(view, scene)];
    const drawing = drawingOf(stage, view, scene);
    // One column stays free: some terminals add an empty row after a line that fills them.
    const room = (display.width ?? USUAL_WIDTH) - 1 - blockWidth(drawing) - 2 * GAP;
    const width = Math.min(WIDEST_GUIDE, Math.floor(room / 2));
    if (!guide || width < NARROWEST_GUIDE) return [above, art([[], ...drawing])];
    const [left = [], right = []] = guideColumns.of(stage, guide, display, width);
    return art([[], ...sideBySide([left, drawing, right], GAP)]);
  });
}

/** Whose turn it is and the time left, or null when nobody is on a clock. */
export function turnLine(
  stage: Stage,
  viewer: Viewer,
  msLeft: (seat: Seat) => number | null,
): Text | null {
  const onClock = stage.waiting.filter(({ ms }) => ms !== null).map(({ seat }) => seat);
  const own = viewer !== 'watcher' && onClock.includes(viewer);
  const seat = own ? viewer : onClock[0];
  if (seat === undefined) return null;
  const count = Math.ceil((msLeft(seat) ?? 0) / SECOND);
  const names = onClock.map((each) => itemAt(stage.names, each));
  return msg(own ? 'match.your-turn' : 'match.their-turn', { count, names });
}
