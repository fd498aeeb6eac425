import { ringGame } from '../../../games/ring/game.js';
import { fightOptions } from '../../../games/ring/setup.js';
import type { MatchPlan } from '../../matches/matches.js';
import type { Draft } from './draft.js';

/** What the runner needs to play a draft. */
export function gameOf(draft: Draft): Pick<MatchPlan, 'game' | 'module' | 'options'> {
  const { type, ring, modifiers } = draft;
  const { module } = type;
  if (type.kind === 'table') return { game: type.game, module, options: module.options };
  if (!ring) throw new Error(`The draft of a ${type.id} has no ring`);
  const { mode, time, classes } = type;
  const place = { ringId: ring.id, map: ring.map };
  const combat = type.module.options;
  const options = fightOptions({ ...place, combat, classes, mode, time, modifiers });
  return { game: ringGame, module, options };
}
