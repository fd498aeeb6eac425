import { Refusal } from '../../../base/refusal.js';
import { type Text, msg } from '../../../base/text/message.js';
import type { ChallengeType } from '../config/offer.js';
import { type Draft, newDraft, typedValue, withModifier, withRing } from './draft.js';
import { typedPlayers, withPlayers, withTeams } from './places.js';

function teamIds({ teams }: Draft): string[] {
  return teams.map(({ id }) => id);
}

/** Keeps the choices that still fit the new type, and names those that did not. */
export function withType(before: Draft, type: ChallengeType): { draft: Draft; reset: Text[] } {
  const { offer, title, guests, ring } = before;
  const untouched = newDraft(offer, before.type);
  let draft: Draft = { ...newDraft(offer, type), title, guests };
  const reset: Text[] = [];
  const keep = (changed: Draft | Refusal, what: Text): void => {
    if (changed instanceof Refusal) reset.push(what);
    else draft = changed;
  };
  if (teamIds(before).join() !== teamIds(untouched).join()) {
    keep(withTeams(draft, teamIds(before)), msg('challenges.reset.teams'));
  }
  if (before.players !== untouched.players) {
    keep(withPlayers(draft, typedPlayers(before)), msg('challenges.reset.players'));
  }
  if (ring && ring.id !== untouched.ring?.id) {
    keep(withRing(draft, ring), msg('challenges.reset.ring'));
  }
  for (const picked of before.modifiers) {
    const what = msg('challenges.reset.modifier', { name: picked.entry.name });
    keep(withModifier(draft, picked.entry, typedValue(picked)), what);
  }
  return { draft, reset };
}
