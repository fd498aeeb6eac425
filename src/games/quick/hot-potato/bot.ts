import type { Bot } from '../../engine/game.js';
import { pick } from '../../engine/rng.js';
import type { BotLevel, Seat } from '../../engine/rules.js';
import { type Reactions, timeWithin } from '../../kit/timing.js';
import { type Move, type View, targetsOf } from './rules.js';

const REACTIONS: Reactions = {
  facil: { shortest: 1600, longest: 2700 },
  normal: { shortest: 900, longest: 1700 },
  dificil: { shortest: 400, longest: 900 },
};

/** How much each level wants to throw at a seat. */
const APPEAL: Readonly<Record<BotLevel, (view: View, seat: Seat) => number>> = {
  facil: () => 0,
  /** It keeps the bomb moving, rather than hand it straight back. */
  normal: ({ lastThrow }, seat) => Number(seat !== lastThrow?.from),
  /** The slowest hands keep it away the longest. Those not yet tried may be the slowest. */
  dificil: ({ holdTimes }, seat) => (holdTimes[seat] === 0 ? Infinity : (holdTimes[seat] ?? 0)),
};

export const bot: Bot<Move, View> = {
  choose(view, level, rng) {
    const appeal = (seat: Seat): number => APPEAL[level](view, seat);
    const targets = targetsOf(view);
    const most = Math.max(...targets.map(appeal));
    const best = targets.filter((seat) => appeal(seat) === most);
    return pick(rng, best);
  },
  delay: (_view, level, rng) => timeWithin(rng, REACTIONS[level]),
};
