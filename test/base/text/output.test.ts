import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { columns, sideBySide, trimEnd } from '../../../src/base/text/layout.js';
import { line, lineWidth, padded, plainText, span } from '../../../src/base/text/line.js';
import { verbatim } from '../../../src/base/text/message.js';
import { art, hanging } from '../../../src/base/text/output.js';
import { table } from '../../../src/base/text/table.js';
import { widthOf } from '../../../src/base/text/width.js';
import { wrap } from '../../../src/base/text/wrap.js';
import { shown } from '../../support/languages.js';

const cells = (...texts: string[]) => texts.map((text) => line(text));

describe('prose', () => {
  const sentence = verbatim('uno dos tres cuatro');

  it('wraps at spaces, and hangs or keeps its indent', () => {
    expect(shown(sentence, { width: 12 })).toBe('uno dos tres\ncuatro');
    expect(shown(hanging(sentence), { width: 12 })).toBe('uno dos tres\n  cuatro');
    expect(shown(verbatim(' uno dos tres'), { width: 9 })).toBe(' uno dos\n tres');
  });

  it('is whole for a screen reader or an unknown window, as art always is', () => {
    expect(shown(sentence, { width: 5, reader: true })).toBe('uno dos tres cuatro');
    expect(shown(sentence, { width: null })).toBe('uno dos tres cuatro');
    expect(shown(art(cells('a b c d e')), { width: 5 })).toBe('a b c d e');
  });

  it('has colour only where it is wanted', () => {
    const red = verbatim('a', { color: 'red' });
    expect([shown(red), shown(red, { color: true })]).toEqual(['a', '\x1b[31ma\x1b[0m']);
  });

  it('never overflows or loses a letter', () => {
    const unit = fc.constantFrom('a', 'ñ', ' ', '漢', 'largo', '❤️', '👩‍🚀');
    const widths = fc.integer({ min: 4, max: 20 });
    const fits = (text: string, width: number, indent: number) => {
      const rows = wrap(line(text), width, indent).map(plainText);
      expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(width);
      expect(rows.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    };
    const texts = fc.string({ unit, maxLength: 30, size: 'max' });
    fc.assert(fc.property(texts, widths, fc.nat(4), fits), { seed: 1 });
  });
});

describe('layout', () => {
  it('measures in terminal columns', () => {
    expect(['año', '♞│♥', '漢', 'e\u0301'].map(widthOf)).toEqual([3, 3, 2, 1]);
    expect(plainText(padded(line('漢'), 5, 'center'))).toBe(' 漢  ');
  });

  it('lines up columns and blocks', () => {
    const rows = columns([cells('Ana', '5'), cells('Íñigo', '120')], ['left', 'right']);
    expect(rows.map(plainText)).toEqual(['Ana      5', 'Íñigo  120']);
    const blocks = sideBySide([cells('aa'), cells('b', 'c')], 1);
    expect(blocks.map(plainText)).toEqual(['aa b', '   c']);
  });

  it('lines up columns that the first row lacks', () => {
    const rows = columns([cells('a'), cells('b', 'long', 'c'), cells('d', 'e', 'f')]);
    expect(rows.map(plainText)).toEqual(['a', 'b  long  c', 'd  e     f']);
  });

  it('trims trailing spaces unless they have a background', () => {
    expect(lineWidth(trimEnd(line('a ', ' ')))).toBe(1);
    expect(lineWidth(trimEnd(line('a', span(' ', { background: 'red' }))))).toBe(2);
  });
});

describe('a table', () => {
  const scores = table(
    [{ title: verbatim('Nombre') }, { title: verbatim('Puntos'), align: 'right' }],
    [
      ['Ana', 12],
      ['Eva', ''],
    ],
  );

  it('has columns where they fit', () => {
    expect(shown(scores)).toBe('Nombre  Puntos\nAna         12\nEva');
  });

  it('is labelled records for a screen reader or a narrow window', () => {
    expect(shown(scores, { reader: true })).toBe('Nombre: Ana, Puntos: 12.\nNombre: Eva.');
    expect(shown(scores, { width: 13 })).toBe('Nombre: Ana,\n  Puntos: 12.\nNombre: Eva.');
  });
});
