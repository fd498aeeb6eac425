import { type Refusal, type RefusalCode, refuse } from '../../base/refusal.js';
import { type Catalogue, placeholdersOfEntry } from '../../base/text/catalogue.js';
import {
  type Language,
  LANGUAGES,
  type Message,
  msg,
  type Param,
} from '../../base/text/message.js';
import type { Scene } from '../engine/presentation.js';
import type { Seat } from '../engine/rules.js';
import { aboutSeat } from './presentation.js';

/** Each key under the game's id, with the placeholders that its sentence may use. */
export type MessageKeys = Readonly<Record<string, readonly string[]>>;

type Given<Name extends string> = [Name] extends [never]
  ? []
  : [params: Readonly<Record<Name, Param>>];

type AboutKey<Key> = Key extends `${infer Stem}.they` ? Stem : never;

/** A game's sentences. A key that is not declared, or a placeholder left out, does not compile. */
export interface Messages<Keys extends MessageKeys = MessageKeys> {
  readonly keys: Keys;
  msg<Key extends keyof Keys & string>(key: Key, ...params: Given<Keys[Key][number]>): Message;
  refuse<Key extends keyof Keys & string>(
    code: RefusalCode,
    key: Key,
    ...params: Given<Keys[Key][number]>
  ): Refusal;
  /** `<key>.you` when `seat` is the viewer's, and otherwise `<key>.they`, which gets `{name}`. */
  aboutSeat<Key extends AboutKey<keyof Keys>>(
    key: Key,
    seat: Seat,
    scene: Scene<unknown>,
    ...params: Given<Exclude<Keys[`${Key}.you` | `${Key}.they`][number], 'name'>>
  ): Message;
}

export function defineMessages<const Keys extends MessageKeys>(
  gameId: string,
  keys: Keys,
): Messages<Keys> {
  return {
    keys,
    msg: (key, ...[params]) => msg(`${gameId}.${key}`, params),
    refuse: (code, key, ...[params]) => refuse(code, `${gameId}.${key}`, params),
    aboutSeat: (key, seat, scene, ...[params]) =>
      aboutSeat(`${gameId}.${key}`, seat, scene, params),
  };
}

export interface WordingFault {
  readonly language: Language;
  readonly key: string;
  readonly fault: string;
}

/** What a language lacks of the other's messages and of those that these games declare. */
export function wordingFaults(
  catalogues: Readonly<Record<Language, Catalogue>>,
  games: readonly { readonly id: string; readonly messages?: { readonly keys: MessageKeys } }[],
): WordingFault[] {
  const declared = new Map<string, readonly string[]>(
    games.flatMap(({ id, messages }) =>
      Object.entries(messages?.keys ?? {}).map(([key, names]) => [`${id}.${key}`, names] as const),
    ),
  );
  const isMissing = (key: string): boolean => LANGUAGES.some((each) => !catalogues[each].has(key));
  const missing = LANGUAGES.flatMap((each) =>
    [...catalogues[each].entries.keys()].filter(isMissing),
  );
  const keys = [...new Set([...declared.keys(), ...missing])];
  return LANGUAGES.flatMap((language) =>
    keys.flatMap((key) => {
      const [entry, given] = [catalogues[language].entries.get(key), declared.get(key)];
      if (!entry) return { language, key, fault: 'missing, expected a message in every language' };
      const unknown = given
        ? placeholdersOfEntry(entry).filter((name) => !given.includes(name))
        : [];
      return unknown.map((name) => ({ language, key, fault: `the game gives no {${name}}` }));
    }),
  );
}
