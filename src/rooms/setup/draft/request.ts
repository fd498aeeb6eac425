import { z } from 'zod';
import { formatDuration } from '../../../base/duration.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { verbatim } from '../../../base/text/message.js';
import { fold } from '../../../base/words.js';
import type { Accounts } from '../../../mud/accounts/accounts.js';
import { type RulePairs, rulesField } from '../house-rules/chosen.js';
import { houseRulesOf, ruleNamed } from '../house-rules/offered.js';
import type { Offer } from '../offer/offer.js';
import {
  type Entry,
  missingPermission,
  type Permitted,
  type Tree,
  usableLeaves,
} from '../offer/tree.js';
import {
  type Draft,
  newDraft,
  typedValue,
  whyNotScored,
  withModifier,
  withRing,
  withRules,
  withTitle,
} from './draft.js';
import { typedPlayers, withDeadline, withPlayers, withTeams } from './places.js';

const word = z.string().optional();
const words = z.array(z.string()).readonly().optional();

export const requestSchema = z.object({
  /** The usual one when missing. */
  type: word,
  players: word,
  ring: word,
  teams: words,
  /** Each is `id` or `id:value`. */
  modifiers: words,
  /** House rules: every `name=value` that is none of the others. */
  rules: z.record(z.string(), z.string()).readonly().optional(),
  title: word,
  guests: words,
  deadline: word,
  scored: z.boolean().optional(),
});
/** A challenge as it is asked for: plain words, not yet checked, which can be stored. */
export type DraftRequest = z.output<typeof requestSchema>;

/** For a request whose permissions were checked when it was stored. */
export const AUTHORISED: Permitted = { can: () => true };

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
    const ids = usableLeaves(tree, who).map((each) => each.word);
    return refuse('not-found', `challenges.unknown.${kind}`, { typed, ids });
  }
  const permission = missingPermission(leaf, who);
  return permission === undefined ? leaf : lacking(permission, leaf.id);
}

/** What else a table game takes, for the refusal of an unknown house rule to name. */
const TABLE_OPTIONS = [
  { es: 'jugadores', en: 'players' },
  { es: 'invitados', en: 'guests' },
  { es: 'titulo', en: 'title' },
];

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

function rulesChange(typed: RulePairs = {}): Change {
  return (draft) => {
    // A fight has next to no house rules, so a stray name is likelier a slip for one of its options.
    const key = Object.keys(typed).find((name) => !ruleNamed(houseRulesOf(draft.type), name));
    if (key !== undefined && draft.type.kind === 'fight')
      return refuse('bad-argument', 'challenges.line.unknown', { key });
    return withRules(
      draft,
      typed,
      TABLE_OPTIONS.map((names) => verbatim(names)),
    );
  };
}

function scoring(draft: Draft, who: Permitted): Draft | Refusal {
  if (!who.can(SCORED_PERMISSION)) return lacking(SCORED_PERMISSION, 'puntuable');
  return whyNotScored(draft) ?? { ...draft, scored: true };
}

/** Checks a request against what is on offer and what its author may use. */
export function draftFrom(request: DraftRequest, offer: Offer, who: Permitted): Draft | Refusal {
  const { teams, players, deadline, scored, modifiers = [], title = '', guests = [] } = request;
  const type = choose('type', offer.types, request.type ?? offer.settings.usual.type, who);
  if (type instanceof Refusal) return type;
  const start: Draft = { ...newDraft(offer, type), guests };
  const changes: Change[] = [
    rulesChange(request.rules),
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
export function requestOf(draft: Draft): DraftRequest {
  return {
    type: draft.type.id,
    teams: draft.teams.length > 0 ? draft.teams.map(({ id }) => id) : undefined,
    players: typedPlayers(draft),
    deadline: draft.deadline === null ? undefined : formatDuration(draft.deadline),
    scored: draft.scored,
    ring: draft.ring?.id,
    modifiers: typedModifiers(draft),
    ...rulesField(draft.rules),
    title: draft.title ?? undefined,
    guests: draft.guests,
  };
}

/** The guests as their characters spell their names, each once. */
export function guestsOf(accounts: Accounts, typed: readonly string[]): string[] | Refusal {
  const guests = new Set<string>();
  for (const name of typed) {
    const account = accounts.find(name);
    if (account instanceof Refusal) return account;
    guests.add(account.name);
  }
  return [...guests];
}

/**
 * For a match that is resumed. Its record holds the ring, modifiers and rules in force, so it can do
 * without any that are no longer on offer. It cannot do without its type.
 */
export function draftAgain(request: DraftRequest, offer: Offer): Draft | Refusal {
  const { type, scored, guests } = request;
  const whole = draftFrom(request, offer, AUTHORISED);
  return whole instanceof Refusal ? draftFrom({ type, scored, guests }, offer, AUTHORISED) : whole;
}
