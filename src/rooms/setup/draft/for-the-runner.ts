import { ringGame } from '../../../games/ring/game.js';
import { fightOptions, slowed } from '../../../games/ring/setup.js';
import type { MatchSetup, Seating } from '../../matches/plan.js';
import { playUnder } from '../house-rules/chosen.js';
import { PACE, SLOW } from '../house-rules/offered.js';
import { allModifiers, type Draft } from './draft.js';

/** What the runner needs to play a draft. A team that nobody joined is left out. */
export function gameOf(
  draft: Draft,
  seats: readonly Seating[],
): Pick<MatchSetup, 'game' | 'options' | 'clock'> {
  const { type, ring } = draft;
  if (type.kind === 'table') return { game: type.game, ...playUnder(type, draft.rules) };
  if (!ring) throw new Error(`The draft of a ${type.id} has no ring`);
  const { mode, time, classes } = type;
  const options = fightOptions({
    ringId: ring.id,
    map: ring.map,
    combat: type.module.options,
    classes,
    mode,
    time,
    teams: draft.teams
      .map(({ id }) => id)
      .filter((id) => seats.some(({ entrant }) => entrant.team === id)),
    modifiers: allModifiers(draft),
  });
  const { slowFactor } = draft.offer.settings;
  return { game: ringGame, options: isSlow(draft, seats) ? slowed(options, slowFactor) : options };
}

/** As the organiser said or, if they did not, whether a small fight has somebody who listens. */
function isSlow({ rules, offer }: Draft, seats: readonly Seating[]): boolean {
  if (rules[PACE] !== undefined) return rules[PACE] === SLOW;
  const hasReader = seats.some(({ player }) => player?.session?.screen.reader);
  return hasReader && seats.length <= offer.settings.slowUpTo;
}

/** Where nobody can come late, a ring does not stay open for a challenger. */
export function withoutLatecomers(draft: Draft): Draft {
  const { type } = draft;
  if (type.kind !== 'fight' || type.admission !== 'walk-in') return draft;
  const options = { ...type.module.options, challengerWait: type.module.options.round };
  return { ...draft, type: { ...type, module: { ...type.module, options } } };
}
