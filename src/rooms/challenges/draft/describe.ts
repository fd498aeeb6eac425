import { type Param, type Text, msg, verbatim } from '../../../base/text/message.js';
import { type Output, hanging } from '../../../base/text/output.js';
import type { Draft, PickedModifier } from './draft.js';

export function titleOf({ title }: Draft, organiser: string): Text {
  return title === null ? msg('challenges.usual-title', { name: organiser }) : verbatim(title);
}

export function modifierLabel({ entry, value }: PickedModifier): Text {
  const { name, format } = entry;
  if (format.kind === 'none') return name;
  return msg('challenges.with-value', { name, value: format.print(value) });
}

export function modifiersOf({ modifiers }: Draft): Text {
  if (modifiers.length === 0) return msg('challenges.no-modifiers');
  return msg('common.all-of', { items: modifiers.map(modifierLabel) });
}

/** One labelled line of a challenge's sheet. */
export function field(name: string, value: Param): Output {
  return hanging(msg('challenges.field', { label: msg(`challenges.fields.${name}`), value }));
}

/** Everything that was configured, a line each. */
export function describeDraft(draft: Draft, organiser: string): Output {
  const { type, ring, players, guests } = draft;
  return [
    field('title', titleOf(draft, organiser)),
    field('type', type.name),
    ring ? [field('ring', ring.name), field('modifiers', modifiersOf(draft))] : [],
    field('players', players),
    guests.length > 0 ? field('guests', guests) : [],
  ];
}
