import { Refusal, refuse } from '../../../base/refusal.js';
import { msg } from '../../../base/text/message.js';
import { fold, splitWords } from '../../../base/words.js';
import type { Actor } from '../../../mud/accounts/player.js';
import { lacksPermission, outranks } from '../../../mud/accounts/ranks.js';
import { DONE, type Reply } from '../../../mud/commands/reply.js';
import { STAFF_PERMISSION } from '../../lobby/lobbies.js';
import { namesOfSide, type TournamentSide } from '../terms.js';
import type { Tournament } from '../tournament.js';
import { findTournament, type TournamentCommandParts, wrongStage } from './parts.js';

const VERDICTS = {
  won: ['gana', 'wins'],
  lost: ['pierde', 'loses'],
  drew: ['tablas', 'empata', 'draws'],
};

/** Once it has ended, only if it paid its own prizes: a gauntlet has gone on from its result. */
function isCorrectable({ isLive, progress, terms }: Tournament): boolean {
  return isLive || (progress.prizes !== undefined && !terms.sponsor);
}

/** The tournament and the side that staff name, as in `3 Ana`. */
function target(
  parts: TournamentCommandParts,
  actor: Actor,
  typed: string,
  name: string,
  isOpen: (tournament: Tournament) => boolean,
): { tournament: Tournament; side: TournamentSide } | Refusal {
  if (!actor.can(STAFF_PERMISSION)) return lacksPermission(STAFF_PERMISSION);
  const tournament = findTournament(parts, typed);
  if (tournament instanceof Refusal) return tournament;
  if (!isOpen(tournament)) return wrongStage(tournament);
  const side = [...tournament.sides.values()].find((each) =>
    namesOfSide(each).map(fold).includes(fold(name)),
  );
  return side
    ? { tournament, side }
    : refuse('not-found', 'tournaments.nobody-named', { id: tournament.id, name });
}

export function disqualify(parts: TournamentCommandParts, actor: Actor, args: string): Reply {
  const [typed = '', name, extra] = splitWords(args);
  if (name === undefined || extra !== undefined)
    return refuse('bad-argument', 'tournaments.how-to-disqualify');
  const found = target(parts, actor, typed, name, ({ isLive }) => isLive);
  if (found instanceof Refusal) return found;
  const { tournament, side } = found;
  const { id, progress } = tournament;
  const above = side.people
    .map((person) => parts.accounts.get(person.id))
    .find(({ rank }) => !outranks(actor.rank, rank));
  if (above)
    return refuse('not-allowed', 'staff.outranked', { name: above.name, rank: above.rank });
  parts.log.info({ by: actor.name, tournament: id, names: namesOfSide(side) }, 'disqualified');
  actor.tell(msg('tournaments.news.you-disqualify', { id, names: namesOfSide(side) }));
  parts.announcer.tellSide(tournament, side.id, 'disqualified', { name: actor.name });
  tournament.update({ barred: [...progress.barred, ...side.people.map((person) => person.id)] });
  parts.tournaments.withdraw(tournament, side);
  return DONE;
}

export function correctResult(parts: TournamentCommandParts, actor: Actor, args: string): Reply {
  const [typed = '', name = '', word = '', extra] = splitWords(args);
  const [verdict] = Object.entries(VERDICTS).find(([, words]) => words.includes(fold(word))) ?? [];
  if (!verdict || extra !== undefined) return refuse('bad-argument', 'tournaments.how-to-correct');
  const found = target(parts, actor, typed, name, isCorrectable);
  if (found instanceof Refusal) return found;
  const { tournament, side } = found;
  const { id, terms, correctableRound } = tournament;
  const pairing = tournament.pairingsOf(side.id).find(({ round }) => round === correctableRound);
  const rival = pairing?.sides.find((each) => each !== side.id);
  if (!pairing || rival === undefined)
    return refuse('wrong-state', 'tournaments.no-pairing', { name });
  if (pairing.isPlaying)
    return refuse('wrong-state', 'tournaments.still-playing', { match: pairing.match ?? 0 });
  if (verdict === 'drew' && terms.format === 'eliminatoria')
    return refuse('conflict', 'tournaments.no-draws');
  const winner = verdict === 'drew' ? null : verdict === 'won' ? side.id : rival;
  const refusal = tournament.isLive
    ? null
    : parts.purse.whyNotReshare(
        tournament,
        tournament.standingsWith(tournament.corrected(pairing, winner)),
      );
  if (refusal) return refusal;
  // Whoever was knocked out was free to sign up for another.
  for (const person of winner === null || !tournament.isLive
    ? []
    : tournament.side(winner).people) {
    const other = parts.tournaments.playedBy(person.id);
    if (terms.format === 'eliminatoria' && other && other !== tournament)
      return refuse('conflict', 'tournaments.moved-on', { name: person.name, id: other.id });
  }
  parts.log.info(
    { by: actor.name, tournament: id, round: pairing.round, names: namesOfSide(side), verdict },
    'result corrected',
  );
  actor.tell(msg('tournaments.news.you-correct', { id }));
  for (const each of pairing.sides)
    parts.announcer.tellSide(tournament, each, 'corrected', { name: actor.name });
  parts.tournaments.correct(tournament, pairing, winner);
  return DONE;
}
