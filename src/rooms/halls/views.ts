// How challenges look: in a list, in full, in the room, and to scripts.
import { sum } from '../../base/lists.js';
import type { Catalogue } from '../../base/text/catalogue.js';
import { msg, type Text } from '../../base/text/message.js';
import { nameList } from '../../base/text/name-list.js';
import { hanging, type Output } from '../../base/text/output.js';
import { columnsOf, table } from '../../base/text/table.js';
import type { Player } from '../../mud/accounts/player.js';
import type { ChallengeDetails, ChallengeSummary } from '../../protocol/gmcp.js';
import { describeDraft, field } from '../setup/draft/describe.js';
import { typedModifiers } from '../setup/draft/request.js';
import { rulesField } from '../setup/house-rules/chosen.js';
import type { Team } from '../setup/offer/offer.js';
import type { Challenge } from './challenge.js';

const COLUMNS = ['id', 'title', 'type', 'players', 'state'] as const;
/** More open rings than this are only counted. */
const MOST_RINGS_NAMED = 3;
const MOST_HEATS_LISTED = 10;

export function placesOf({ taken, draft }: Challenge): Text {
  const needed = draft.players;
  return needed === null
    ? msg('hall.open-places', { count: taken })
    : msg('hall.places', { taken, needed });
}

export function rosterOf(challenge: Challenge, team: Team): Text {
  const names = challenge.namesIn(team);
  return names.length > 0 ? msg('common.all-of', { items: nameList(names) }) : msg('hall.nobody');
}

export function stateOf({ stateName }: Challenge): Text {
  return msg(`hall.states.${stateName}`);
}

function teamLine(challenge: Challenge, team: Team): Output {
  return hanging(msg('hall.team-line', { team: team.name, names: rosterOf(challenge, team) }));
}

export function listing(challenges: readonly Challenge[], reader: Player): Output {
  const heading = columnsOf('challenges.fields', COLUMNS);
  const rows = challenges.map((challenge) => {
    const { id, draft } = challenge;
    return [
      id,
      challenge.titleFor(reader),
      draft.type.name,
      placesOf(challenge),
      stateOf(challenge),
    ];
  });
  return table(heading, rows);
}

export function sheet(challenge: Challenge, reader: Player): Output {
  const { id, draft, names, kind, prize = [], deadline } = challenge;
  const organiser = challenge.terms.host;
  const signedUp = names.length > 0 ? names : msg('hall.nobody');
  const inside = [...challenge.inside.keys()].map(({ name }) => name);
  return [
    msg('hall.sheet', { id }),
    describeDraft(draft, organiser.name, challenge.titleFor(reader), deadline),
    prize,
    field('organiser', organiser.name),
    field('state', stateOf(challenge)),
    field('members', signedUp),
    draft.teams.map((team) => teamLine(challenge, team)),
    inside.length > 0 ? field('inside', nameList(inside)) : [],
    kind === 'walk-in' ? msg('hall.how-to-walk-in', { id }) : [],
    howToWatch(challenge),
  ];
}

/** The matches that are still being played. Among parallel heats, each says who is in it. */
export function howToWatch({ matches }: Challenge): Output {
  const key = matches.length > 1 ? 'hall.event.heat' : 'hall.how-to-watch';
  return matches
    .filter((match) => !match.isOver())
    .slice(0, MOST_HEATS_LISTED)
    .map(({ plan, situation }) =>
      hanging(msg(key, { id: plan.id, names: nameList(situation.names) })),
    );
}

export function ringsInSight(...groups: readonly ReadonlySet<Challenge>[]): Output | null {
  const rings = sum(groups.map(({ size }) => size));
  if (rings === 0) return null;
  if (rings > MOST_RINGS_NAMED) return msg('hall.ring.many-in-sight', { rings });
  return groups
    .flatMap((group) => [...group])
    .map(({ id, kind, draft }) =>
      msg(kind === 'walk-in' ? 'hall.ring.open-to-all' : 'hall.ring.in-sight', {
        id,
        type: draft.type.name,
      }),
    );
}

export function gmcpSummary(
  challenge: Challenge,
  reader: Player,
  catalogue: Catalogue,
): ChallengeSummary {
  const { id, draft, terms, stateName, taken } = challenge;
  return {
    id,
    title: catalogue.plain(challenge.titleFor(reader)),
    type: draft.type.id,
    organizer: terms.host.name,
    state: stateName,
    players: taken,
    needed: draft.players,
  };
}

export function gmcpDetails(
  challenge: Challenge,
  reader: Player,
  catalogue: Catalogue,
  mostNames: number = Infinity,
): ChallengeDetails {
  const { draft } = challenge;
  return {
    ...gmcpSummary(challenge, reader, catalogue),
    ring: draft.ring?.id ?? null,
    teams: draft.teams.map((team) => challenge.namesIn(team).slice(0, mostNames)),
    modifiers: typedModifiers(draft),
    ...rulesField(draft.rules),
    scored: draft.scored,
  };
}
