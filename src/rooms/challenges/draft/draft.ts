// A challenge's configuration, and the changes that can be made to it. Each gives a sound draft or
// the reason why not, so that the menu and the one-line form cannot disagree.
import { itemAt } from '../../../base/lists.js';
import { Refusal, refuse } from '../../../base/refusal.js';
import { type Text, msg } from '../../../base/text/message.js';
import { fold, parseWholeNumber, splitWords } from '../../../base/words.js';
import { type ChosenModifier, findClash } from '../../../games/ring/setup.js';
import type { ChallengeType, ModifierEntry, Offer, Ring } from '../config/offer.js';

export interface PickedModifier extends ChosenModifier {
  readonly entry: ModifierEntry;
}

export interface Draft {
  /** The configuration it was made under, which a reload does not change. */
  readonly offer: Offer;
  readonly type: ChallengeType;
  /** Null for a table game. */
  readonly ring: Ring | null;
  readonly modifiers: readonly PickedModifier[];
  readonly players: number;
  /** Null for the usual one, which names the organiser. */
  readonly title: string | null;
  /** If there are any, only they and the organiser may sign up. */
  readonly guests: readonly string[];
}

const USUAL_PLAYERS = 2;
const NO_LIMIT = /^(sin|no)[ -]?limite?$/;

export function newDraft(offer: Offer, type: ChallengeType): Draft {
  const { counts } = type;
  const usualRing = offer.rings.leaves.find(({ id }) => id === offer.settings.usual.ring);
  const ring = type.kind === 'fight' ? (type.fixedRing ?? usualRing ?? null) : null;
  const players = counts.includes(USUAL_PLAYERS) ? USUAL_PLAYERS : itemAt(counts, 0);
  return { offer, type, ring, modifiers: [], players, title: null, guests: [] };
}

/** Why the draft's type has no use for something, as in `challenges.not-for-type.teams`. */
export function notForType(
  { type }: Draft,
  what: 'ring' | 'modifiers' | 'teams' | 'deadline' | 'scored',
): Refusal {
  return refuse('conflict', `challenges.not-for-type.${what}`, { type: type.name });
}

function withoutClash(draft: Draft): Draft | Refusal {
  const { type, ring, modifiers } = draft;
  if (type.kind !== 'fight' || !ring) return draft;
  return findClash({ map: ring.map, mode: type.mode, modifiers }) ?? draft;
}

/** Why the ring is not the organiser's to choose. */
export function ringIsSettled(draft: Draft): Refusal | null {
  const { type } = draft;
  if (type.kind !== 'fight') return notForType(draft, 'ring');
  if (!type.fixedRing) return null;
  return refuse('conflict', 'challenges.fixed-ring', {
    type: type.name,
    ring: type.fixedRing.name,
  });
}

export function withRing(draft: Draft, ring: Ring): Draft | Refusal {
  if (ring.id === draft.ring?.id) return draft;
  return ringIsSettled(draft) ?? withoutClash({ ...draft, ring });
}

export function asksForValue({ format, preset }: ModifierEntry): boolean {
  return format.kind !== 'none' && preset === undefined;
}

/** Why the modifier cannot be added, whatever its value. */
export function modifierIsBarred(draft: Draft, entry: ModifierEntry): Refusal | null {
  const added = withModifier(draft, entry, '');
  return added instanceof Refusal ? added : null;
}

/** An empty `typed` gives the preset value, or the usual one. */
export function withModifier(draft: Draft, entry: ModifierEntry, typed: string): Draft | Refusal {
  if (draft.type.kind !== 'fight') return notForType(draft, 'modifiers');
  const { effect, format, preset, id } = entry;
  const twin = draft.modifiers.find((picked) => picked.effect === effect);
  if (twin) return refuse('conflict', 'challenges.same-effect', { id, other: twin.entry.id });
  if (typed !== '' && !asksForValue(entry)) {
    return refuse('bad-argument', 'challenges.takes-no-value', { id });
  }
  const value = preset ?? format.parse(typed);
  if (value instanceof Refusal) return value;
  return withoutClash({ ...draft, modifiers: [...draft.modifiers, { entry, effect, value }] });
}

export function withoutModifier(draft: Draft, entry: ModifierEntry): Draft {
  return { ...draft, modifiers: draft.modifiers.filter((picked) => picked.entry !== entry) };
}

/** The value as an organiser types it, or nothing where none is asked for. */
export function typedValue({ entry, value }: PickedModifier): string {
  return asksForValue(entry) ? entry.format.print(value) : '';
}

export function withPlayers(draft: Draft, typed: string): Draft | Refusal {
  const { name, counts } = draft.type;
  const players = parseWholeNumber(typed);
  if (players !== null && counts.includes(players)) return { ...draft, players };
  const key = NO_LIMIT.test(splitWords(fold(typed)).join(' ')) ? 'needs-limit' : 'wrong-count';
  return refuse('bad-argument', `challenges.${key}`, { type: name, counts });
}

/** An empty title gives the usual one back. */
export function withTitle(draft: Draft, typed: string): Draft | Refusal {
  const title = splitWords(typed.normalize()).join(' ');
  const most = draft.offer.settings.titleLength;
  const { length } = Array.from(title);
  if (length > most) return refuse('limit', 'challenges.long-title', { length, most });
  return { ...draft, title: title === '' ? null : title };
}

/** Keeps what still fits the new type, and names the choices that did not. */
export function withType(before: Draft, type: ChallengeType): { draft: Draft; reset: Text[] } {
  const { offer, title, guests, ring } = before;
  let draft: Draft = { ...newDraft(offer, type), title, guests };
  const reset: Text[] = [];
  const keep = (changed: Draft | Refusal, what: Text): void => {
    if (changed instanceof Refusal) reset.push(what);
    else draft = changed;
  };
  keep(withPlayers(draft, String(before.players)), msg('challenges.reset.players'));
  const wasChosen = ring && ring.id !== newDraft(offer, before.type).ring?.id;
  if (wasChosen) keep(withRing(draft, ring), msg('challenges.reset.ring'));
  for (const picked of before.modifiers) {
    const what = msg('challenges.reset.modifier', { name: picked.entry.name });
    keep(withModifier(draft, picked.entry, typedValue(picked)), what);
  }
  return { draft, reset };
}
