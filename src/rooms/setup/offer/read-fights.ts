import type { z } from 'zod';
import { Refusal } from '../../../base/refusal.js';
import { LANGUAGES } from '../../../base/text/message.js';
import {
  type ChosenModifier,
  findModifier,
  MODES,
  type ModifierValue,
  teamName,
} from '../../../games/ring/setup.js';
import { languagesConfig } from '../../../mud/config/languages.js';
import type { GetPart } from '../../../mud/config/part.js';
import { expectedOneOf } from '../../../mud/config/problem.js';
import { classesConfig, ringModuleConfig } from '../../fighters/fighters.js';
import type { fightType } from './files.js';
import type { Admission, FightType, Ring, Team } from './offer.js';
import type { Complain } from './tree-reader.js';
import type { Entry } from './tree.js';

type Written = z.output<typeof fightType>;

/** A modifier's value as a file gives it. Undefined, after complaining, if it is not one. */
export function readValue(
  effect: string,
  written: string | number,
  get: GetPart,
  complain: (message: string) => void,
): ModifierValue | undefined {
  const value = findModifier(effect)?.value.parse(String(written), get(classesConfig));
  if (!(value instanceof Refusal)) return value;
  complain(get(languagesConfig).en.plain(value.message));
  return undefined;
}

function ascending(numbers: readonly number[] = []): number[] {
  return [...new Set(numbers)].sort((one, other) => one - other);
}

function readAdmission(written: Written, complain: Complain): Admission {
  const { signup, omiq, mode, teams, players, teamSizes } = written;
  const rules = MODES.find(({ id }) => id === mode);
  const hasTeams = rules?.hasTeams ?? false;
  if (hasTeams !== (teams !== undefined)) {
    complain('teams', `the mode ${mode} is played ${hasTeams ? 'with' : 'without'} teams`);
  }
  if (!signup) {
    if (!rules?.admit) complain('signup', `the mode ${mode} takes nobody once it has begun`);
    if (omiq || teams) complain('signup', 'omiqs and types with teams need sign-up');
    return 'walk-in';
  }
  if (omiq) return 'omiq';
  if (teams && !teamSizes) complain('team-sizes', 'expected the sizes that a team may have');
  if (!teams && !players) complain('players', 'expected the totals of players that it takes');
  return 'places';
}

function readTeam(id: string, get: GetPart): Team {
  const catalogues = get(languagesConfig);
  const name = teamName(id);
  const translations = LANGUAGES.map((language) => catalogues[language].plain(name));
  return { id, name, words: [id, ...translations] };
}

function readBuiltIns({ modifiers }: Written, get: GetPart, complain: Complain): ChosenModifier[] {
  return Object.entries(modifiers).flatMap(([effect, written]) => {
    const value = readValue(effect, written ?? '', get, (why) => complain('modifiers', why));
    return value === undefined ? [] : { effect, value };
  });
}

/** One entry of types.yml. */
export function readFight(
  entry: Entry,
  written: Written,
  { rings, get, complain }: { rings: readonly Ring[]; get: GetPart; complain: Complain },
): FightType {
  const { mode, time, ring, fillTo, keepsRecord } = written;
  const fixedRing = rings.find(({ id }) => id === ring);
  if (ring !== undefined && !fixedRing) complain('ring', expectedOneOf(rings.map(({ id }) => id)));
  const admission = readAdmission(written, complain);
  const teams = [...new Set(written.teams)].map((id) => readTeam(id, get));
  const sizes = teams.length > 0 ? written.teamSizes : written.players;
  return {
    ...entry,
    kind: 'fight',
    module: get(ringModuleConfig),
    classes: get(classesConfig),
    mode,
    time,
    fixedRing,
    admission,
    teams,
    sizes: admission === 'places' ? ascending(sizes) : [],
    builtIn: readBuiltIns(written, get, complain),
    fillTo,
    keepsRecord,
  };
}
