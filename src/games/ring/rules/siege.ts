import type { Direction } from '../../../base/directions.js';
import { PERCENT, healthOf } from '../config/combat.js';
import { waysTowards } from '../config/terrain.js';
import { roll } from './blows.js';
import { standingBanner } from './contest.js';
import { hasStatus } from './fighters.js';
import type { Round } from './round.js';
import type { Fighter } from './state.js';

/** Everybody is told when a banner drops below each of these percentages. */
const ALARMS = [PERCENT, 50, 20];

/** Strikes the banner that a fighter is after or, if it is elsewhere, gives the way to it. */
export function besiege(round: Round, actor: Fighter): Direction | null {
  const banner = standingBanner(round.contest, actor.siege);
  if (!banner) {
    actor.siege = null;
    return null;
  }
  if (banner.room !== actor.room) {
    const way = waysTowards(round.terrain, actor.room, banner.room).find(
      ({ to }) => !round.marks.some(({ room, danger }) => danger && room === to),
    );
    return way && !hasStatus(actor, 'root') ? way.direction : null;
  }
  const { team, maxPvs } = banner;
  const amount = Math.max(1, Math.round(roll(round, actor, PERCENT)));
  const struck = { ...banner, pvs: Math.max(0, banner.pvs - amount) };
  const banners = round.contest.banners.map((other) => (other === banner ? struck : other));
  round.contest = { ...round.contest, banners };
  round.tell({ kind: 'raze', actor: actor.seat, amount });
  const alarms = (pvs: number): number =>
    ALARMS.filter((share) => pvs * PERCENT < share * maxPvs).length;
  if (struck.pvs === 0) round.headlines.push({ key: 'banner-falls', team });
  else if (alarms(struck.pvs) > alarms(banner.pvs)) {
    round.headlines.push({ key: 'banner-struck', team, count: healthOf(struck) });
  }
  return null;
}
