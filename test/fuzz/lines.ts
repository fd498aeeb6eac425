// Lines that the server should understand, taken from its own tables so that none is left out.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { LANGUAGES, msg } from '../../src/base/text/message.js';
import type { Server } from '../../src/cli/server.js';
import { namesOf } from '../../src/mud/commands/commands.js';
import { SHIPPED_DATA_DIR } from '../../src/mud/config/paths.js';
import { tableModulesConfig } from '../../src/rooms/matches/config.js';
import { houseRulesOf } from '../../src/rooms/setup/house-rules/offered.js';
import { wordsOf } from '../../src/rooms/tables/catalogue.js';
import { displayFor } from '../support/languages.js';

const read = (path: string) => readFileSync(join(SHIPPED_DATA_DIR, path), 'utf8');
const keysOf = (path: string) => Object.keys(parse(read(path)));
const filesIn = (folder: string) =>
  readdirSync(join(SHIPPED_DATA_DIR, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.yml'))
    .sort();

/** Each name alone, each example, and each word of each usage, in both languages. */
function commandLines({ commands }: Server) {
  return LANGUAGES.flatMap((language) => {
    const { catalogue } = displayFor({ language });
    return commands.usableBy({ can: () => true }).flatMap((command) => {
      const [name, ...words] = catalogue
        .plain(msg(`${command.help}.usage`))
        .replace(/<[^>]*>/g, '')
        .match(/[\p{L}\d=-]+/gu)!;
      return [
        ...namesOf(command),
        catalogue.plain(msg(`${command.help}.example`)),
        ...words.flatMap((word) => [`${name} ${word}`, `${name} ${word} 1`]),
      ];
    });
  });
}

/** Whatever help or a message tells a player to type, which is where subcommands are spelt out. */
function quotedLines() {
  return filesIn('lang')
    .flatMap((path) => read(join('lang', path)).match(/`[^`\n]+`/g) ?? [])
    .map((quoted) => quoted.slice(1, -1).replace(/\{(name|host|rival)\}|<(nombre|name)>/g, 'Beto'))
    .map((line) => line.replace(/\{\w+\}|<[^>]*>/g, '1'));
}

function settingLines({ options }: Server) {
  return options.all.flatMap((option) =>
    namesOf(option).flatMap((name) => option.words.map((word) => `ajustes ${name} ${word}`)),
  );
}

function houseRuleLines({ configuration, games }: Server) {
  const tables = configuration.setting(tableModulesConfig(games))().values();
  return [...tables].flatMap((table) =>
    houseRulesOf(table).flatMap(({ names, choices, usual }) =>
      LANGUAGES.flatMap((language) => {
        const values = (choices.length > 0 ? choices : [usual]).map(
          (each) => each?.words[language],
        );
        return values.map(
          (value = '5') => `${wordsOf(table)[0]} crear ${names[language]}=${value}`,
        );
      }),
    ),
  );
}

function challengeLines() {
  return [
    ...keysOf('challenges/types.yml').map((type) => `organizar ${type}`),
    ...keysOf('challenges/modifiers.yml').map((modifier) => `organizar versus mod=${modifier}`),
    ...filesIn('rings').map((path) => `organizar versus ring=${basename(path, '.yml')}`),
  ];
}

export function knownLines(server: Server): string[] {
  const sources = [commandLines, quotedLines, settingLines, houseRuleLines, challengeLines];
  return [...new Set(sources.flatMap((source) => source(server)))];
}
