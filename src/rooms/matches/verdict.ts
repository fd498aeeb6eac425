import { toNumber } from '../../base/fraction.js';
import { itemAt } from '../../base/lists.js';
import { type Text, msg } from '../../base/text/message.js';
import type { Outcome, Viewer } from '../../games/engine/rules.js';
import { Speech } from '../../mud/session/screens.js';
import type { MatchResult } from './plan.js';
import { roll } from './roll.js';
import type { Stage } from './stage.js';

export function winnersOf(stage: Stage, outcome: Outcome): string[] {
  return outcome.winners.map((seat) => itemAt(stage.names, seat));
}

export function reasonInWords(gameId: string, reason: string): Text {
  return { key: `${gameId}.reasons.${reason}`, otherwise: `common.reasons.${reason}` };
}

/** The result in one sentence. */
export function verdictOf(stage: Stage, outcome: Outcome): Text {
  const reason = reasonInWords(stage.production.game.id, outcome.reason);
  if (outcome.multiplier !== undefined)
    return msg('match.pays', { times: toNumber(outcome.multiplier), reason });
  const names = winnersOf(stage, outcome);
  if (names.length === 0) return msg('match.draw', { reason });
  return msg('match.win', { count: names.length, names: roll(names), reason });
}

/** The verdict and the game's own summary for each viewer, rendered once however many there are. */
export function endings(
  stage: Stage,
  { outcome, verdict, fortune }: MatchResult,
): (viewer: Viewer) => Speech[] {
  const { presentation } = stage.production.game;
  const won = new Speech(msg('match.ending-won', { verdict }));
  const other = new Speech(msg('match.ending', { verdict }));
  if (!outcome) return () => [other];
  const summary = new Speech(
    stage.present('watcher', false, (view, scene) => presentation.summary?.(view, scene) ?? []),
  );
  if (fortune) return () => [new Speech(verdict), summary];
  const winners = new Set<Viewer>(outcome.winners);
  return (viewer) => [winners.has(viewer) ? won : other, summary];
}
