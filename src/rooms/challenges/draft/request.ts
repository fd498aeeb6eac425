import { formatDuration } from '../../../base/duration.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { fold } from '../../../base/words.js';
import type { Offer } from '../config/offer.js';
import {
  type Entry,
  type Permitted,
  type Tree,
  missingPermission,
  usableLeaves,
} from '../config/tree.js';
import {
  type Draft,
  newDraft,
  typedValue,
  whyNotScored,
  withModifier,
  withRing,
  withTitle,
} from './draft.js';
import { typedPlayers, withDeadline, withPlayers, withTeams } from './places.js';

/** A challenge as it is asked for: plain words, not yet checked, which can be stored. */
export interface Request {
  /** The usual one when missing. */
  readonly type?: string | undefined;
  readonly players?: string | undefined;
  readonly ring?: string | undefined;
  readonly teams?: readonly string[] | undefined;
  /** Each is `id` or `id:value`. */
  readonly modifiers?: readonly string[] | undefined;
  readonly title?: string | undefined;
  readonly guests?: readonly string[] | undefined;
  readonly deadline?: string | undefined;
  readonly scored?: boolean | undefined;
}

export const SCORED_PERMISSION = 'challenges.scored';

function lacking(permission: string, what: string): Refusal {
  return refuse('not-allowed', 'challenges.no-permission', { what, permission });
}

function choose<Leaf extends Entry>(
  kind: 'type' | 'ring' | 'modifier',
  tree: Tree<Leaf>,
  typed: string,
  who: Permitted,
): Leaf | Refusal {
  const word = fold(typed.trim());
  const leaf = tree.leaves.find(({ words }) => words.includes(word));
  if (!leaf) {
    const ids = usableLeaves(tree, who).map(({ id }) => id);
    return refuse('not-found', `challenges.unknown.${kind}`, { typed, ids });
  }
  const permission = missingPermission(leaf, who);
  return permission === undefined ? leaf : lacking(permission, leaf.id);
}

type Change = (draft: Draft) => Draft | Refusal;

function ringChange(typed: string | undefined, who: Permitted): Change {
  return (draft) => {
    const { type, offer } = draft;
    // A type's own ring comes with it. Any other, the usual one too, needs its permission.
    const own = type.kind === 'fight' ? type.fixedRing?.id : undefined;
    const wanted = typed ?? draft.ring?.id;
    if (wanted === undefined || fold(wanted) === own) return draft;
    const ring = choose('ring', offer.rings, wanted, who);
    return ring instanceof Refusal ? ring : withRing(draft, ring);
  };
}

function modifierChange(typed: string, who: Permitted): Change {
  return (draft) => {
    const [id = '', ...value] = typed.split(':');
    const entry = choose('modifier', draft.offer.modifiers, id, who);
    return entry instanceof Refusal ? entry : withModifier(draft, entry, value.join(':').trim());
  };
}

function scoring(draft: Draft, who: Permitted): Draft | Refusal {
  if (!who.can(SCORED_PERMISSION)) return lacking(SCORED_PERMISSION, 'puntuable');
  return whyNotScored(draft) ?? { ...draft, scored: true };
}

/** Checks a request against what is on offer and what its author may use. */
export function draftFrom(request: Request, offer: Offer, who: Permitted): Draft | Refusal {
  const { teams, players, deadline, scored, modifiers = [], title = '', guests = [] } = request;
  const type = choose('type', offer.types, request.type ?? offer.settings.usual.type, who);
  if (type instanceof Refusal) return type;
  const start: Draft = { ...newDraft(offer, type), guests };
  const changes: Change[] = [
    (draft) => (scored ? scoring(draft, who) : draft),
    (draft) => (teams ? withTeams(draft, teams) : draft),
    (draft) => (deadline === undefined ? draft : withDeadline(draft, deadline)),
    (draft) => (players === undefined ? draft : withPlayers(draft, players)),
    ringChange(request.ring, who),
    ...modifiers.map((typed) => modifierChange(typed, who)),
    (draft) => withTitle(draft, title),
  ];
  return changes.reduce<Draft | Refusal>(
    (draft, change) => (draft instanceof Refusal ? draft : change(draft)),
    start,
  );
}

/** The draft's modifiers as they are typed: `nivel100`, `pvs:500`. */
export function typedModifiers({ modifiers }: Draft): string[] {
  return modifiers.map((picked) => [picked.entry.id, typedValue(picked)].filter(Boolean).join(':'));
}

/** The inverse of `draftFrom`. */
export function requestOf(draft: Draft): Request {
  return {
    type: draft.type.id,
    teams: draft.teams.length > 0 ? draft.teams.map(({ id }) => id) : undefined,
    players: typedPlayers(draft),
    deadline: draft.deadline === null ? undefined : formatDuration(draft.deadline),
    scored: draft.scored,
    ring: draft.ring?.id,
    modifiers: typedModifiers(draft),
    title: draft.title ?? undefined,
    guests: draft.guests,
  };
}
