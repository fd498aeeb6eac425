import { range } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { namesAndCount } from '../../../base/text/name-list.js';
import { fold, splitFirstWord } from '../../../base/words.js';
import type { Actor } from '../../../mud/accounts/player.js';
import { type Done, DONE, made, type Reply } from '../../../mud/commands/reply.js';
import type { Opener } from '../../agenda/openers.js';
import { STAFF_PERMISSION } from '../../lobby/lobbies.js';
import { readBotLevel } from '../../matches/bots/bots.js';
import { LARGE_PERMISSION, type Organiser, type TournamentPlan } from '../planner.js';
import type { TournamentTerms } from '../terms.js';
import type { Tournament } from '../tournament.js';
import { tournamentTitle } from '../views.js';
import { findTournament, organiserOf, type TournamentCommandParts, wrongStage } from './parts.js';

type Parts = TournamentCommandParts;

function whyNotOpen({ tournaments, rules }: Parts, organiser: Organiser): Refusal | null {
  if (organiser.can(LARGE_PERMISSION)) return null;
  const [own] = tournaments.organisedBy(organiser.id);
  if (own) return refuse('limit', 'tournaments.already-organising', { id: own.id });
  const most = rules().mostAtOnce;
  return tournaments.live.size >= most ? refuse('limit', 'tournaments.too-many', { most }) : null;
}

/** `by` is null when the calendar opens it. */
function open(
  parts: Parts,
  plan: TournamentPlan,
  organiser: Organiser,
  by: Actor | null,
): Done | Refusal {
  const refusal = whyNotOpen(parts, organiser);
  if (refusal) return refusal;
  const tournament = parts.tournaments.open(plan);
  parts.announcer.opened(tournament, by);
  parts.announcer.changedForAll(tournament);
  return made(tournament.id);
}

export function openTournament(
  parts: Parts,
  actor: Actor,
  plan: TournamentPlan | Refusal,
): Done | Refusal {
  return plan instanceof Refusal ? plan : open(parts, plan, organiserOf(parts, actor), actor);
}

export const CREATE_WORDS = ['crear', 'create'];

/** `torneo crear` on the calendar. Nobody may be there to start it, so it starts by itself. */
export function tournamentOpener(parts: Parts): Opener {
  return {
    command: 'torneo',
    form: msg('tournaments.calendar-form'),
    prepare(author, args, opensAt) {
      const [verb, line] = splitFirstWord(args);
      if (!CREATE_WORDS.includes(fold(verb))) return null;
      const plan = parts.planner.read(line, author, opensAt);
      if (plan instanceof Refusal) return plan;
      // A run that is made late may have passed the start that was asked for.
      const termsAt = (now: number): TournamentTerms & { startsAt: number } => {
        const asked = plan.terms.startsAt ?? now;
        return {
          ...plan.terms,
          startsAt: asked > now ? asked : now + parts.rules().calendarSignUp,
        };
      };
      return {
        title: tournamentTitle(plan.terms),
        startsAt: termsAt(opensAt).startsAt,
        open: () => open(parts, { ...plan, terms: termsAt(parts.units.now()) }, author, null),
      };
    },
  };
}

/** One that has yet to start, if the actor organises it or is staff. Without an id, their own. */
function managed(parts: Parts, actor: Actor, typed: string): Tournament | Refusal {
  const { id: own } = organiserOf(parts, actor);
  const [only, another] = typed === '' ? parts.tournaments.organisedBy(own) : [];
  const tournament = only && !another ? only : findTournament(parts, typed);
  if (tournament instanceof Refusal) return tournament;
  const { id, name } = tournament.terms.organiser;
  if (id !== own && !actor.can(STAFF_PERMISSION))
    return refuse('not-allowed', 'tournaments.organiser-only', { name });
  if (tournament.progress.isStarting)
    return refuse('wrong-state', 'tournaments.wrong-stage.running', { id: tournament.id });
  return tournament.state === 'signup' ? tournament : wrongStage(tournament);
}

/** Its organiser and its players have been told already. */
function report(parts: Parts, actor: Actor, tournament: Tournament): Reply {
  const { id } = organiserOf(parts, actor);
  const wasTold =
    id !== undefined && (id === tournament.terms.organiser.id || tournament.sideOf(id));
  if (!wasTold) actor.tell(parts.views.heading(tournament, actor));
  return DONE;
}

export function startTournament(parts: Parts, actor: Actor, args: string): Reply {
  const { tournaments, players } = parts;
  const tournament = managed(parts, actor, args);
  if (tournament instanceof Refusal) return tournament;
  const absent = [...tournament.sides.values()].filter(({ people }) =>
    people.some(({ id }) => !players.withId(id)?.session),
  );
  tournaments.start(tournament, absent);
  return report(parts, actor, tournament);
}

export function cancelTournament(parts: Parts, actor: Actor, args: string): Reply {
  const tournament = managed(parts, actor, args);
  if (tournament instanceof Refusal) return tournament;
  parts.tournaments.callOff(tournament, 'by-hand');
  return report(parts, actor, tournament);
}

export function fillTournament(parts: Parts, actor: Actor, args: string): Reply {
  const [typed, typedLevel] = splitFirstWord(args);
  const tournament = managed(parts, actor, typed);
  if (tournament instanceof Refusal) return tournament;
  const {
    id,
    draft,
    sides,
    terms: { entry, prize, sideSize, placesWithBots },
  } = tournament;
  if (draft instanceof Refusal) return draft;
  if (draft.scored || entry.stake.amount > 0 || prize.amount > 0)
    return refuse('conflict', 'tournaments.no-bots', { id });
  const level = readBotLevel(typedLevel, draft.offer.settings.bots.level);
  if (level instanceof Refusal) return level;
  const present = tournament.people.flatMap((person) => parts.players.withId(person.id) ?? []);
  if (present.length === 0) return refuse('wrong-state', 'tournaments.bots-need-company', { id });
  const count = (placesWithBots - sides.size) * sideSize;
  if (count <= 0)
    return refuse('limit', 'tournaments.no-room-for-bots', { id, most: placesWithBots });
  const earlier = tournament.progress.lastNumber * sideSize;
  const bots = parts.entrants.bots(
    draft,
    present,
    level,
    range(count).map((index) => earlier + index + 1),
  );
  actor.tell(msg('tournaments.news.filled', { id, ...namesAndCount(bots) }));
  while (bots.length > 0) parts.tournaments.enter(tournament, [], bots.splice(0, sideSize));
  return DONE;
}
