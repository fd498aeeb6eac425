import { type Text, msg, verbatim } from '../../base/text/message.js';
import { type Display, art, render } from '../../base/text/output.js';
import type { Viewer } from '../../games/engine/rules.js';
import type { MatchBoard } from '../../protocol/gmcp.js';
import { drawingOf, guideSides } from './board.js';
import type { Stage } from './stage.js';

/** The board and its guide for a client that lays them out itself, so nothing is wrapped. */
export function boardMessage(
  stage: Stage,
  viewer: Viewer,
  screen: Display,
  wanted: { readonly guide: boolean; readonly brief: boolean },
): MatchBoard {
  const { id, game, module } = stage.production;
  const display = { ...screen, width: null };
  const [view, scene] = [stage.view(viewer), stage.scene(viewer, wanted.brief, display)];
  const sides = wanted.guide ? guideSides(stage, game.presentation.guide(view, scene)) : [];
  const plain = (text: Text): string => display.catalogue.plain(text);
  return {
    id,
    title: plain(verbatim(module.displayName)),
    lines: render(art(drawingOf(stage, view, scene)), display),
    guide: sides.map(([title, texts]) => ({
      title: plain(msg(title)),
      lines: render(texts, display),
    })),
  };
}
