import { describe, expect, it } from 'vitest';
import { Catalogue, type Entry } from '../../../src/base/text/catalogue.js';
import { toAnsi } from '../../../src/base/text/line.js';
import { type Params, msg, verbatim, writtenOr } from '../../../src/base/text/message.js';
import { TemplateError, parseTemplate } from '../../../src/base/text/template.js';
import { shown } from '../../support/languages.js';

const holding = (entry: Entry) => new Catalogue('es', new Map([['key', entry]]));
const say = (source: string, params?: Params) =>
  holding({ kind: 'single', template: parseTemplate(source) })
    .lines(msg('key', params))
    .map(toAnsi);

describe('a message', () => {
  it.each<[string, Params, string]>([
    ['{#sum} y {sum}', { sum: 1500 }, '1.500 y 1500'],
    ['{who}', { who: ['Eva', 'Ana', 'Inés'] }, 'Eva, Ana e Inés'],
    ['{|who}', { who: ['siete', 'ocho'] }, 'siete u ocho'],
    ['{,who}; {+who}', { who: [1, 2] }, '1, 2; 1 2'],
    ['{who}', { who: ['', 'Ana', 'Eva'] }, 'Ana y Eva'],
    ['{|who}.', { who: [] }, '.'],
    ['{said}', { said: '{red:`a`} {said}' }, '{red:`a`} {said}'],
    ['Escribe `ir {way}`.', { way: 'sur' }, 'Escribe \x1b[36mir sur\x1b[0m.\x1b[0m'],
    ['{bold red:{who}}', { who: verbatim('Ana', { color: 'blue' }) }, '\x1b[1;34mAna\x1b[0m'],
  ])('%s is filled with %j', (source, params, expected) => {
    expect(say(source, params)).toEqual([expected]);
  });

  it('keeps its style across its lines', () => {
    expect(say('{bright-red:a\nb}')).toEqual(['\x1b[91ma\x1b[0m', '\x1b[91mb\x1b[0m']);
  });

  it('picks a variant by any whole number', () => {
    const catalogue = holding({ kind: 'variants', templates: ['a', 'b'].map(parseTemplate) });
    const picked = [0, 1, 2, -3].map((variant) => catalogue.plain(msg('key', { variant })));
    expect(picked).toEqual(['a', 'b', 'a', 'b']);
  });

  it("gives way to an operator's words, in Spanish where English is missing", () => {
    const wordings = [undefined, 'Vale', { es: 'Vale' }, { es: 'Vale', en: 'Fine' }];
    const texts = wordings.map((words) => writtenOr(words, 'common.yes'));
    expect(shown(texts, { language: 'en' })).toBe('yes\nVale\nVale\nFine');
  });

  it('throws for a missing key or parameter', () => {
    expect(() => shown(msg('no.such'))).toThrow('No message "no.such"');
    expect(() => say('{name}')).toThrow('needs {name}');
    expect(() => say('{constructor}')).toThrow('needs {constructor}');
  });

  it.each(['{', 'a}', '{red:a', '`a', '{pink:a}', '{red:`a}`'])('cannot be %s', (source) => {
    expect(() => parseTemplate(source)).toThrow(TemplateError);
  });
});
