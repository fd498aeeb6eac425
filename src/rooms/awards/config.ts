import { z } from 'zod';
import { memoize } from '../../base/memoize.js';
import { flag, identifier, section, wholeNumber, wording } from '../../base/schema.js';
import type { Catalogue } from '../../base/text/catalogue.js';
import { type Text, type Wording, writtenOr } from '../../base/text/message.js';
import type { Game } from '../../games/engine/game.js';
import type { GameRegistry } from '../../games/engine/registry.js';
import { BOT_LEVELS, type BotLevel } from '../../games/engine/rules.js';
import { languagesConfig } from '../../mud/config/languages.js';
import {
  configFile,
  type ConfigPart,
  configSection,
  derivedConfig,
  MAIN_FILE,
} from '../../mud/config/part.js';
import { expectedOneOf } from '../../mud/config/problem.js';
import { economyConfig } from '../../mud/economy/config.js';

export const FAMILIES = [
  'ring',
  'board',
  'cards',
  'dice',
  'quick',
  'casino',
] as const satisfies readonly Game['family'][];

const FILE = 'awards.yml';

const goalFields = {
  name: wording.optional(),
  text: wording.optional(),
  family: z.enum(FAMILIES).optional(),
  games: z.array(z.string()).min(1).optional(),
  result: z.enum(['played', 'win', 'draw']).default('played'),
  reason: z.string().optional(),
  count: z.enum(['matches', 'games', 'families', 'streak', 'damage', 'kills']).default('matches'),
  goal: wholeNumber(1).default(1),
};

const achievement = section({
  ...goalFields,
  against: z.enum(['people', 'bots', 'house']).default('people'),
  botLevel: z.enum(BOT_LEVELS).optional(),
  rivals: wholeNumber(1).optional(),
  title: flag.default(false),
});

const task = section({ ...goalFields, pays: wholeNumber(1, 1_000_000) });

const article = section({
  kind: z.enum(['title', 'entrance']),
  price: wholeNumber(1, 1_000_000_000),
  name: wording.optional(),
  text: wording.optional(),
});

/** An entry set to null takes a shipped one away. */
function byId<Entry>(entry: z.ZodType<Entry>): z.ZodType<(Entry & { id: string })[]> {
  return z
    .record(identifier, entry.nullable())
    .transform((entries) =>
      Object.entries(entries).flatMap(([id, each]) => (each ? [{ ...each, id }] : [])),
    );
}

const awardsFile = configFile(
  FILE,
  section({ achievements: byId(achievement), tasks: byId(task), shop: byId(article) }),
);

const awardsSection = configSection(
  'awards',
  section({
    currency: identifier,
    tasksADay: wholeNumber(0, 20),
    mostEntrances: wholeNumber(0, 100),
  }),
);

/** What there is to do: which matches count, what is counted in them, and how much is needed. */
export interface Goal extends Omit<z.output<typeof task>, 'name' | 'text' | 'pays'> {
  readonly id: string;
  /** `anyone` is people or bots. */
  readonly against: 'people' | 'bots' | 'house' | 'anyone';
  readonly botLevel?: BotLevel | undefined;
  readonly rivals?: number | undefined;
}

export type Named = Readonly<Record<'name' | 'text', Text>>;
export type Achievement = Goal & Named & { readonly title: boolean };
export type DailyTask = Goal & Named & { readonly pays: number };
export type Article = Named &
  Pick<z.output<typeof article>, 'kind' | 'price'> & { readonly id: string };

export interface AwardRules {
  readonly currency: string;
  readonly tasksADay: number;
  readonly mostEntrances: number;
  readonly achievements: readonly Achievement[];
  readonly tasks: readonly DailyTask[];
  readonly shop: readonly Article[];
}

/** Whether a match of this game can count for the goal. */
export function isAbout(
  { family, games, against, count }: Goal,
  game: Pick<Game, 'id' | 'family'>,
): boolean {
  const needed = count === 'damage' || count === 'kills' ? 'ring' : game.family;
  return (
    (against === 'house') === (game.family === 'casino') &&
    needed === game.family &&
    (family ?? game.family) === game.family &&
    (games?.includes(game.id) ?? true)
  );
}

/** The key at fault and the reason, if nobody could ever reach the goal. */
function whyUnreachable(
  goal: Goal,
  all: readonly Game[],
  catalogue: Catalogue,
): [string, string] | null {
  const ids = [...new Set(all.map(({ id }) => id))];
  const unknown = goal.games?.find((id) => !ids.includes(id));
  if (unknown !== undefined) return ['games', `"${unknown}" is no game, ${expectedOneOf(ids)}`];
  const fitting = all.filter((game) => isAbout(goal, game));
  const stray = goal.games?.find((id) => !fitting.some((game) => game.id === id));
  if (fitting.length === 0 || stray !== undefined) {
    const key = goal.games ? 'games' : goal.family ? 'family' : 'count';
    const casino =
      goal.against === 'anyone'
        ? 'a task never asks for a bet'
        : 'the casino goes with "against: house"';
    return [
      key,
      `expected games that fit the other keys: ${casino}, and damage and kills are the ring's`,
    ];
  }
  if (goal.botLevel && goal.against !== 'bots')
    return ['bot-level', 'expected only with "against: bots"'];
  if (goal.rivals && goal.against === 'house') return ['rivals', 'expected none against the house'];
  const { reason, count } = goal;
  const owners = ['common', ...fitting.map(({ id }) => id)];
  if (reason !== undefined && !owners.some((id) => catalogue.has(`${id}.reasons.${reason}`)))
    return ['reason', `expected a way in which these games end, which "${reason}" is not`];
  const most = new Set(fitting.map((game) => (count === 'games' ? game.id : game.family))).size;
  if ((count === 'games' || count === 'families') && goal.goal > most)
    return ['goal', `expected at most ${most}, as there are no more ${count} to count`];
  return null;
}

type Written = { id: string } & Partial<Record<keyof Named, Wording | undefined>>;

export const awardsConfig = memoize((games: GameRegistry): ConfigPart<AwardRules> =>
  derivedConfig<AwardRules>((get, report) => {
    const [rules, file, { es }] = [get(awardsSection), get(awardsFile), get(languagesConfig)];
    const currencies = Object.keys(get(economyConfig).currencies);
    if (!currencies.includes(rules.currency))
      report(MAIN_FILE, 'awards.currency', expectedOneOf(currencies));

    const words = (list: string, entry: Written, key: keyof Named): Text => {
      const shipped = `awards.${list}.${entry.id}.${key}`;
      if (entry[key] === undefined && !es.has(shipped))
        report(
          FILE,
          [list, entry.id],
          `missing "${key}", expected a text, or one under "es" and one under "en"`,
        );
      return writtenOr(entry[key], shipped);
    };
    const checked = <Entry extends Goal & Written>(
      list: string,
      entry: Entry,
    ): Omit<Entry, keyof Named> & Named => {
      const [key, why] = whyUnreachable(entry, games.all, es) ?? [];
      if (key && why) report(FILE, [list, entry.id, key], why);
      return { ...entry, name: words(list, entry, 'name'), text: words(list, entry, 'text') };
    };
    return {
      ...rules,
      achievements: file.achievements.map((each) => checked('achievements', each)),
      tasks: file.tasks.map((each) => checked('tasks', { ...each, against: 'anyone' as const })),
      shop: file.shop.map((each) => {
        const name = words('shop', each, 'name');
        return { ...each, name, text: each.kind === 'title' ? name : words('shop', each, 'text') };
      }),
    };
  }),
);
