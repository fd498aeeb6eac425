import { describe, expect, it } from 'vitest';
import { plainText, span, toAnsi } from '../../../src/base/text/line.js';
import { ATTRIBUTES, COLORS } from '../../../src/base/text/style.js';
import { fromAnsi } from '../../../src/client/terminal/kit/ansi.js';
import { GestureReader } from '../../../src/client/terminal/kit/gestures.js';
import { InputLine } from '../../../src/client/terminal/kit/input-line.js';
import { Scrollback } from '../../../src/client/terminal/kit/scrollback.js';

const area = (width: number, height: number) => ({ left: 0, top: 0, width, height });

describe("the server's colours", () => {
  it('are read back as they were written', () => {
    const style = { bold: true, color: 'bright-red', background: 'bright-black' } as const;
    const written = [span('a'), span('b', style), span('c', { faint: true }), span('d')];
    expect(fromAnsi(toAnsi(written))).toEqual(written);
  });

  it('are all known', () => {
    const written = [
      ...ATTRIBUTES.map((attribute) => span('a', { [attribute]: true })),
      ...COLORS.flatMap((color) => [span('b', { color }), span('c', { background: color })]),
    ];
    expect(fromAnsi(toAnsi(written))).toEqual(written);
  });

  it('are the only escapes that get through', () => {
    expect(plainText(fromAnsi('31m\x1b[2Ja\x1b]0;b\x07\x9bc'))).toBe('31m2Ja ]0;b  c');
  });
});

describe('gestures', () => {
  it('are the same wherever a packet is cut', () => {
    const sent = 'a\x1b[<0;101;3M\x1b[<0;101;3m\x1b[M`!"\x1b[5~\t\x1b[A';
    const expected = [
      { kind: 'keys', keys: 'a' },
      { kind: 'click', at: { left: 100, top: 2 } },
      { kind: 'wheel', at: { left: 0, top: 1 }, direction: -1 },
      { kind: 'page', direction: -1 },
      { kind: 'complete' },
      { kind: 'keys', keys: '\x1b[A' },
    ];
    for (let cut = 0; cut < sent.length; cut++) {
      const reader = new GestureReader();
      const packets = [sent.slice(0, cut), sent.slice(cut)];
      expect(packets.flatMap((packet) => reader.read(packet))).toEqual(expected);
    }
  });
});

describe('the input line', () => {
  function typing() {
    const state = { secret: false, sent: [] as string[] };
    const input = new InputLine({
      isSecret: () => state.secret,
      remembers: () => true,
      completions: () => ['Dúo', 'duelo', 'mirar'],
      submit: (line) => state.sent.push(line),
    });
    return { state, input };
  }

  it('hides a password, and keeps it out of the history', () => {
    const { state, input } = typing();
    input.press('Ana\r');
    state.secret = true;
    input.press('clave');
    expect(plainText(input.pane(area(40, 1), []).lines[0]!)).toBe('•••••');
    input.press('\r\r');
    state.secret = false;
    input.press('\x1b[A');
    expect([input.text, state.sent]).toEqual(['Ana', ['Ana', 'clave', '']]);
  });

  it('goes round the completions, whatever the case and accents', () => {
    const { input } = typing();
    input.press('du');
    expect([1, 2, 3].map(() => (input.complete(), input.text))).toEqual(['Dúo', 'duelo', 'Dúo']);
  });

  it('keeps the cursor in sight on a long line', () => {
    const { input } = typing();
    input.press(`${'a'.repeat(50)}z`);
    const { lines, cursor } = input.pane(area(20, 1), [span('> ')]);
    expect([plainText(lines[0]!), cursor.left]).toEqual([`${'a'.repeat(18)}z`, 19]);
  });
});

describe('the log', () => {
  const rows = (log: Scrollback, width: number) => log.pane(area(width, 2)).lines.map(plainText);

  it('wraps again for each width, and indents what it wraps', () => {
    const log = new Scrollback();
    log.add([span('uno dos tres')]);
    expect([rows(log, 8), rows(log, 20)]).toEqual([['uno dos', '  tres'], ['uno dos tres']]);
  });

  it('stays where it was scrolled to as news arrives', () => {
    const log = new Scrollback();
    for (const text of 'abcd') log.add([span(text)]);
    rows(log, 9);
    log.page(-1);
    log.add([span('e')]);
    expect(rows(log, 9)).toEqual(['b', 'c']);
  });
});
