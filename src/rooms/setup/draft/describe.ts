import { spokenDuration } from '../../../base/duration.js';
import { msg, type Param, type Text, verbatim } from '../../../base/text/message.js';
import { hanging, type Output } from '../../../base/text/output.js';
import { classNamesIn } from '../../../games/ring/modifiers/only-classes.js';
import { modifierName } from '../../../games/ring/setup.js';
import { describeRules, withRulesShown } from '../house-rules/chosen.js';
import type { Draft, PickedModifier } from './draft.js';
import { deadlineOf } from './places.js';

export function titleOf({ title, type }: Draft, organiser: string): Text {
  if (title !== null) return verbatim(title);
  const key = type.admission === 'omiq' ? 'usual-omiq-title' : 'usual-title';
  return msg(`challenges.${key}`, { name: organiser });
}

export function modifierLabel({ entry, value }: PickedModifier): Text {
  const { name, format } = entry;
  if (format.kind === 'none') return name;
  if (format.kind === 'duration')
    return msg('challenges.with-interval', { name, time: spokenDuration(Number(value)) });
  const items = format.kind === 'classes' ? classNamesIn(value) : [format.print(value)];
  return msg('challenges.with-value', { name, value: msg('common.one-of', { items }) });
}

export function modifiersOf({ type, modifiers }: Draft): Text {
  const builtIn = type.kind === 'fight' ? type.builtIn : [];
  const items = [
    ...builtIn.map(({ effect }) => modifierName(effect)),
    ...modifiers.map(modifierLabel),
  ];
  return items.length > 0 ? msg('common.all-of', { items }) : msg('challenges.no-modifiers');
}

export function teamsOf({ teams }: Draft): Text | undefined {
  const items = teams.map(({ name }) => name);
  return items.length > 0 ? msg('common.all-of', { items }) : undefined;
}

export function limitOf({ players }: Draft): Text {
  return players === null ? msg('challenges.no-limit') : verbatim(String(players));
}

/** For an announcement: "Versus, 4 jugadores, puntuable". */
export function termsOf(draft: Draft): Text {
  const { type, players: count, scored } = draft;
  const players = count === null ? limitOf(draft) : msg('challenges.players', { count });
  const terms = msg(`challenges.terms.${scored ? 'scored' : 'friendly'}`, {
    type: type.name,
    players,
  });
  return withRulesShown(terms, type, draft.rules);
}

/** One labelled line of a challenge's sheet. */
export function field(name: string, value: Param): Output {
  return hanging(msg('challenges.field', { label: msg(`challenges.fields.${name}`), value }));
}

/** Everything that was configured, a line each. */
export function describeDraft(
  draft: Draft,
  organiser: string,
  title: Text = titleOf(draft, organiser),
  deadline: number | null = deadlineOf(draft),
  playersField: 'players' | 'per-match' = 'players',
): Output {
  const { type, ring, guests, scored } = draft;
  const teams = teamsOf(draft);
  const rules = describeRules(type, draft.rules);
  return [
    field('title', title),
    field('type', type.name),
    ring ? [field('ring', ring.name), field('modifiers', modifiersOf(draft))] : [],
    rules ? hanging(msg('challenges.field', { label: msg('house-rules.name'), value: rules })) : [],
    teams ? field('teams', teams) : [],
    field(playersField, limitOf(draft)),
    deadline === null ? [] : field('deadline', spokenDuration(deadline)),
    scored ? field('scored', msg('challenges.counts-for-ranking')) : [],
    guests.length > 0 ? field('guests', guests) : [],
  ];
}
