import { describe, expect, it } from 'vitest';
import { msg } from '../../../src/base/text/message.js';
import { languagesConfig } from '../../../src/mud/config/languages.js';
import type { Files } from '../../support/homes.js';
import { installation } from './loading.js';

const SHIPPED = {
  'lang/es/hall.yml': `welcome: Hola, {name}\nseats: { one: Un sitio, other: '{count} sitios' }`,
  'lang/es/modules/chess/messages.yml': 'end:\n  mate: [Mate, Jaque mate]\nclock: 1.50',
  'lang/es/rings/arena.yml': 'name: |\n  La arena\n',
  'lang/en/hall.yml': 'welcome: Hello, {name}',
};
const withHome = (home: Files) => installation(SHIPPED, home, [languagesConfig]);
const cataloguesWith = (home: Files) => withHome(home).load().setting(languagesConfig)();

describe('language files', () => {
  it('give each message the key of its path, and its text as written', () => {
    const { es } = cataloguesWith({});
    const keys = ['chess.end.mate', 'chess.clock', 'rings.arena.name'];
    const texts = keys.map((key) => es.plain(msg(key, { variant: 1 })));
    expect(texts).toEqual(['Jaque mate', '1.50', 'La arena']);
  });

  it('are overridden by the home one message, or one plural form, at a time', () => {
    const { es, en } = cataloguesWith({ 'lang/es/hall.yml': 'seats:\n  one: Queda {count}' });
    expect(es.plain(msg('hall.seats', { count: 1 }))).toBe('Queda 1');
    expect(es.plain(msg('hall.seats', { count: 2 }))).toBe('2 sitios');
    expect(en.plain(msg('hall.welcome', { name: 'Ana' }))).toBe('Hello, Ana');
  });

  it.each([
    ['welcom: Hola', /hall.welcom: unknown key.*did you mean "hall.welcome"/],
    ['welcome: Hola, {nombre}', /hall.welcome: unknown placeholder \{nombre\}, expected \{name\}/],
    ['welcome: Escribe `ayuda', /hall.welcome: a closing ` is missing/],
    ['welcome: "{rojo:Hola}"', /hall.welcome: "rojo" is not a style/],
    ['welcome: "Hola\\a"', /welcome: .*control characters/],
    ['welcome: []', /hall.welcome: expected at least one text/],
    ['welcome:', /hall.welcome: expected a text.*found nothing/],
    ['welcome: {name} llega', /not valid YAML.*goes in quotes/],
    ['seats: { many: Muchos }', /hall.seats.many: unknown key/],
  ])('report %j with its file and line', (text, expected) => {
    const problems = withHome({ 'lang/es/hall.yml': `# Mine\n${text}` }).problems();
    expect(problems).toEqual([expect.stringMatching(expected)]);
    expect(problems[0]).toMatch(/^home\/lang\/es\/hall.yml:2: /);
  });

  it('report a language that the server does not speak', () => {
    const problems = withHome({ 'lang/fr/hall.yml': 'welcome: Salut' }).problems();
    expect(problems).toEqual([expect.stringContaining('fr/hall.yml:1: nothing reads this file')]);
  });
});
