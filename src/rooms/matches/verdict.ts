import { itemAt } from '../../base/lists.js';
import { type Text, msg } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import type { Outcome, Viewer } from '../../games/engine/rules.js';
import { roll } from './roll.js';
import type { Stage } from './stage.js';

export function winnersOf(stage: Stage, outcome: Outcome): string[] {
  return outcome.winners.map((seat) => itemAt(stage.names, seat));
}

/** The result in one sentence. */
export function verdictOf(stage: Stage, outcome: Outcome): Text {
  const key = `${stage.production.game.id}.reasons.${outcome.reason}`;
  const reason = { key, otherwise: `common.reasons.${outcome.reason}` };
  const names = winnersOf(stage, outcome);
  if (names.length === 0) return msg('match.draw', { reason });
  return msg('match.win', { count: names.length, names: roll(names), reason });
}

/** The verdict and the game's own summary, for one viewer. */
export function ending(stage: Stage, outcome: Outcome, viewer: Viewer): Output {
  const { presentation } = stage.production.game;
  const verdict = verdictOf(stage, outcome);
  const won = viewer !== 'watcher' && outcome.winners.includes(viewer);
  return [
    msg(won ? 'match.ending-won' : 'match.ending', { verdict }),
    stage.present('watcher', false, (view, scene) => presentation.summary?.(view, scene) ?? []),
  ];
}
