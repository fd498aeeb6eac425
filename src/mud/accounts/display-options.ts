import type { Json } from '../../base/json.js';
import { type Refusal, refuse } from '../../base/refusal.js';
import { LANGUAGES, type Text, msg } from '../../base/text/message.js';
import { fold, parseYesNo } from '../../base/words.js';
import type { CommandInfo } from '../commands/command.js';
import { CHARSETS } from '../net/link.js';
import type { Screen } from '../session/screens.js';
import { CHARSET, COLOR, LANGUAGE, type Preference, READER } from './preferences.js';

/** A preference that is set with one word, such as `color off`. `ajustes` lists them all. */
export interface Option<Value extends Json = Json> {
  readonly names: CommandInfo['names'];
  readonly preference: Preference<Value>;
  readonly label: Text;
  /** The words that it takes, for a refusal to list. */
  readonly words: readonly string[];
  parse(word: string): Value | undefined;
  /** How its value reads, on the screen now in force. */
  describe(value: Value, screen: Screen): Text;
}

/** An on or off option. `automatic` gives the value in force while the player has chosen none. */
export function switchOption(
  names: CommandInfo['names'],
  preference: Preference<boolean | null>,
  label: Text,
  automatic: (screen: Screen) => boolean = () => false,
): Option<boolean | null> {
  return {
    names,
    preference,
    label,
    words: ['on', 'off'],
    parse: (word) => parseYesNo(word) ?? undefined,
    describe: (value, screen) => msg((value ?? automatic(screen)) ? 'common.yes' : 'common.no'),
  };
}

const SYNONYMS = new Map([
  ['espanol', 'es'],
  ['spanish', 'es'],
  ['castellano', 'es'],
  ['ingles', 'en'],
  ['english', 'en'],
  ['iso88591', 'latin1'],
]);

function oneOf<Value extends string>(values: readonly Value[], word: string): Value | undefined {
  const typed = fold(word).replace(/[-\s]/g, '');
  return values.find((value) => value === (SYNONYMS.get(typed) ?? typed));
}

/** The options that also work before logging in, each as a command of its own. */
export const DISPLAY_OPTIONS: readonly Option[] = [
  switchOption(
    { es: ['lector'], en: ['reader'] },
    READER,
    msg('session.options.reader'),
    ({ reader }) => reader,
  ),
  switchOption(
    { es: ['color'], en: ['colour'] },
    COLOR,
    msg('session.options.color'),
    ({ color }) => color,
  ),
  {
    names: { es: ['idioma'], en: ['language'] },
    preference: LANGUAGE,
    label: msg('session.options.language'),
    words: LANGUAGES,
    parse: (word) => oneOf(LANGUAGES, word),
    describe: () => msg('session.options.language-name'),
  },
  {
    names: { es: ['charset'], en: ['charset'] },
    preference: CHARSET,
    label: msg('session.options.charset'),
    words: [...CHARSETS, 'auto'],
    parse: (word) => (fold(word) === 'auto' ? null : oneOf(CHARSETS, word)),
    describe: (_value, { charset }) => msg('session.options.charset-sample', { charset }),
  },
];

export function badOptionValue(option: Option): Refusal {
  const { label, words } = option;
  return refuse('bad-argument', 'session.options.bad-value', { label, words });
}

export function optionState(option: Option, value: Json, screen: Screen): Text {
  return msg('session.options.state', {
    label: option.label,
    value: option.describe(value, screen),
  });
}
