import { type Refusal, refuse } from '../../../base/refusal.js';
import { parseId } from '../../../base/words.js';
import { type Actor, Player } from '../../../mud/accounts/player.js';
import type { TimeZones } from '../../../mud/settings/time-zones.js';
import type { Needs } from '../../feature.js';
import type { Organiser, TournamentPlanner } from '../planner.js';
import type { Tournament } from '../tournament.js';
import type { Tournaments, TournamentsParts } from '../tournaments.js';
import type { TournamentViews } from '../views.js';

export interface TournamentCommandParts
  extends TournamentsParts, Needs<'accounts' | 'log' | 'greetings'> {
  readonly tournaments: Tournaments;
  readonly planner: TournamentPlanner;
  readonly views: TournamentViews;
  readonly zones: TimeZones;
}

export const TOURNAMENT_HELP = { help: 'tournaments.help.torneo' };

export function findTournament(
  { tournaments }: TournamentCommandParts,
  typed: string,
): Tournament | Refusal {
  const id = parseId(typed);
  if (id === null) return refuse('bad-argument', 'tournaments.which');
  return tournaments.find(id) ?? refuse('not-found', 'tournaments.not-found', { id });
}

export function wrongStage({ id, state }: Tournament): Refusal {
  return refuse('wrong-state', `tournaments.wrong-stage.${state}`, { id });
}

export function organiserOf({ zones }: TournamentCommandParts, actor: Actor): Organiser {
  const account = actor instanceof Player ? actor.account : undefined;
  return {
    id: account?.id,
    name: actor.name,
    can: (permission) => actor.can(permission),
    zone: zones.of(account),
  };
}
