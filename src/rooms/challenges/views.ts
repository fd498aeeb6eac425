// How challenges look: in a list, in full, in the room, and to scripts.
import type { Catalogue } from '../../base/text/catalogue.js';
import { type Text, msg } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import { table } from '../../base/text/table.js';
import type { ChallengeDetails, ChallengeSummary } from '../../protocol/gmcp.js';
import type { Challenge } from './challenge.js';
import { describeDraft, field } from './draft/describe.js';
import { typedModifiers } from './draft/request.js';

const COLUMNS = ['id', 'title', 'type', 'players', 'state'] as const;
/** More open rings than this are only counted. */
const MOST_RINGS_NAMED = 3;

export function placesOf({ taken, draft }: Challenge): Text {
  return msg('hall.places', { taken, needed: draft.players });
}

function stateOf({ state }: Challenge): Text {
  return msg(`hall.states.${state}`);
}

export function listing(challenges: readonly Challenge[]): Output {
  const heading = COLUMNS.map((column) => ({ title: msg(`challenges.fields.${column}`) }));
  const rows = challenges.map((challenge) => {
    const { id, title, draft } = challenge;
    return [id, title, draft.type.name, placesOf(challenge), stateOf(challenge)];
  });
  return table(heading, rows);
}

export function sheet(challenge: Challenge): Output {
  const { id, draft, organiser, names, state } = challenge;
  const signedUp = names.length > 0 ? names : msg('hall.nobody');
  const inside = [...challenge.inside.keys()].map(({ name }) => name);
  return [
    msg('hall.sheet', { id }),
    describeDraft(draft, organiser.name),
    field('organiser', organiser.name),
    field('state', stateOf(challenge)),
    field('members', signedUp),
    inside.length > 0 ? field('inside', inside) : [],
    state === 'running' ? msg('hall.how-to-watch', { id }) : [],
  ];
}

export function ringsInSight(open: ReadonlySet<Challenge>): Output | null {
  if (open.size === 0) return null;
  if (open.size > MOST_RINGS_NAMED) return msg('hall.ring.many-in-sight', { rings: open.size });
  return [...open].map(({ id }) => msg('hall.ring.in-sight', { id }));
}

export function gmcpSummary(challenge: Challenge, catalogue: Catalogue): ChallengeSummary {
  const { id, title, draft, organiser, state, taken } = challenge;
  return {
    id,
    title: catalogue.plain(title),
    type: draft.type.id,
    organizer: organiser.name,
    state,
    players: taken,
    needed: draft.players,
  };
}

export function gmcpDetails(challenge: Challenge, catalogue: Catalogue): ChallengeDetails {
  const { draft } = challenge;
  return {
    ...gmcpSummary(challenge, catalogue),
    ring: draft.ring?.id ?? null,
    teams: [],
    modifiers: typedModifiers(draft),
    scored: false,
  };
}
