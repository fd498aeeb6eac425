import { type Refusal, refuse } from '../../base/refusal.js';
import { matching } from '../../base/words.js';
import { type Reading, asMove } from '../engine/notation.js';
import { teamName } from './presentation/teams.js';
import type { RingMove } from './rules/state.js';
import type { RingView } from './rules/view.js';

export const RAZE: readonly string[] = ['derribar', 'raze'];
const BANNER = ['estandarte', 'bandera', 'banner', 'flag'];
const FILLER = [...BANNER, 'el', 'la', 'del', 'equipo', 'the', 'team'];
export const TEAMS_IN_ENGLISH = new Map([
  ['rojo', 'red'],
  ['azul', 'blue'],
  ['verde', 'green'],
  ['amarillo', 'yellow'],
]);

/** Without a team, the banner in the room, the one already sought or the only one. */
function likelyTeams({ contest, team, own }: RingView): string[] {
  const rivals = contest.banners.filter((banner) => banner.pvs > 0 && banner.team !== team);
  const chosen =
    rivals.find(({ room }) => room === own?.fighter.room) ??
    rivals.find((banner) => banner.team === own?.fighter.siege);
  return (chosen ? [chosen] : rivals).map((banner) => banner.team);
}

/** `derribar azul` or, after a verb of attack, `matar estandarte`. Null for any other line. */
export function readSiege(
  verb: string,
  rest: string,
  isAttack: boolean,
  view: RingView,
): Reading<RingMove> | Refusal | null {
  const all = view.contest.banners.map(({ team }) => team);
  const words = rest.split(/\s+/);
  const isSiege = RAZE.includes(verb) || (isAttack && words.some((word) => BANNER.includes(word)));
  if (all.length === 0 || !isSiege) return null;
  const typed = words.filter((word) => !FILLER.includes(word)).join(' ');
  const likely = likelyTeams(view);
  const [team, another] =
    typed === '' ? likely : matching(typed, all, (id) => [id, TEAMS_IN_ENGLISH.get(id) ?? id]);
  if (team !== undefined && another === undefined) return asMove({ kind: 'raze', team });
  if (likely.length === 0) return refuse('not-found', 'ring.modes.refusals.no-banners');
  return refuse('bad-argument', 'ring.modes.refusals.which-banner', {
    teams: likely.map(teamName),
  });
}
