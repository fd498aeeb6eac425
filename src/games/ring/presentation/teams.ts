import { itemAt } from '../../../base/lists.js';
import { type Text, msg } from '../../../base/text/message.js';
import type { Company } from '../../engine/notation.js';
import type { Seat } from '../../engine/rules.js';

/** The team alone, as in "rojo". A team that the language files lack goes by its id. */
export function teamName(team: string): Text {
  return {
    key: `ring.modes.team-names.${team}`,
    otherwise: 'ring.modes.other-team',
    params: { team },
  };
}

interface Sides {
  readonly team: string | null;
  readonly contest: { readonly teamOf: readonly (string | null)[] };
}

/** A name and, where there are teams, whose side it is on: in full, or `tagged` for a list. */
export function sidedName(
  { team, contest }: Sides,
  seat: Seat,
  { names }: Company,
  form: 'sides' | 'tagged',
): Text | string {
  const name = itemAt(names, seat);
  const theirs = contest.teamOf[seat] ?? null;
  if (theirs === null) return name;
  const side = team === null ? 'member' : theirs === team ? 'ally' : 'rival';
  return msg(`ring.modes.${form}.${side}`, { name, team: teamName(theirs) });
}
