import { healthOf } from '../config/combat.js';
import { waysTowards } from '../config/terrain.js';
import type { RingMove } from '../rules/state.js';
import type { OwnView, RingView } from '../rules/view.js';

/** The percentage of pvs below which a bot goes to be healed, and that at which it leaves. */
const THIRSTY = 60;
const SATED = 90;

/** What a wounded bot with nobody to fight does about a spring. `steps` are its safe ones. */
export function seekSpring(
  view: RingView,
  { fighter }: OwnView,
  steps: readonly RingMove[],
): RingMove | undefined {
  const room = view.marks.find(({ heals }) => heals)?.room ?? null;
  const isThere = room === fighter.room;
  if (room === null || healthOf(fighter) >= (isThere ? SATED : THIRSTY)) return undefined;
  if (isThere) return { kind: 'wait' };
  const ways = waysTowards(view, fighter.room, room).map(({ direction }) => direction);
  return steps.find((move) => move.kind === 'walk' && ways.includes(move.direction));
}
