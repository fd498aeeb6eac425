import { describe, expect, it } from 'vitest';
import { choicesIn } from '../../../src/client/core/choices.js';
import { Controller } from '../../../src/client/core/controller.js';
import type { TokenStore } from '../../../src/client/core/link.js';
import type { Message, TransportListener } from '../../../src/client/core/transport.js';
import { loadWording } from '../../../src/client/terminal/choices.js';
import { ManualClock } from '../../support/manual-clock.js';

const TOKEN = { name: 'Ana', token: 'abc' };
const VITALS = { hp: 1, maxhp: 1, mp: 1, maxmp: 1 };
const HAND = { id: 1, seq: 4, seat: 0, toAct: [0], legal: ['pedir'], msLeft: 9000 };
const AGAIN = [{ label: 'Otra vez', line: 'otra vez', enabled: true }];
const MARKS = {
  id: 1,
  seq: 4,
  marks: ['pedir', 'e2', 'e4'].map((id) => ({
    id,
    name: id,
    areas: id === 'pedir' ? [] : [{ row: 0, column: 0, width: 1 }],
  })),
  moves: [
    { line: 'pedir', presses: ['pedir'] },
    { line: 'e2e4', presses: ['e2', 'e4'] },
  ],
  amounts: [],
};
const wording = loadWording('es');

function connected(store: TokenStore = { token: null }) {
  const clock = new ManualClock();
  const listeners: TransportListener[] = [];
  const sent: [string, unknown][] = [];
  const shown: string[] = [];
  const dial = (listener: TransportListener) => {
    listeners.push(listener);
    return { send: (name: string, body: unknown) => void sent.push([name, body]), abort() {} };
  };
  const controller = new Controller(
    { dial, clock, store },
    { write: (rows) => shown.push(...rows), echo: (_prompt, line) => shown.push(line), draw() {} },
    () => wording,
  );
  const server = () => listeners.at(-1)!;
  const say = (name: string, body?: unknown) => server().received([{ name, body } as Message]);
  const buttons = () => choicesIn(controller.situation, wording)[0]?.choices ?? [];
  controller.link.open();
  server().opened();
  return { controller, clock, listeners, sent, shown, server, say, buttons, store };
}

describe('the link', () => {
  it('comes back with its token after a restart, and hides the greeting', () => {
    const { controller, clock, sent, shown, server, say } = connected();
    say('Palenque.Token', TOKEN);
    say('Palenque.Goodbye', { mayReturn: true });
    say('Core.Goodbye', 'Adiós.');
    server().closed('');
    clock.advance(500);
    server().opened();
    say('text', { text: 'PALENQUE', prompt: false });
    expect(sent).toEqual([['Palenque.Login', { id: 1, ...TOKEN }]]);
    expect(controller.type('hola')).toBe(false);
    say('Palenque.Result', { id: 1, ok: true });
    expect([controller.link.state, shown]).toEqual(['open', []]);
  });

  it('stays out after being sent away, and forgets the token', () => {
    const { controller, clock, listeners, server, say, store } = connected();
    say('Palenque.Token', TOKEN);
    say('Core.Goodbye', 'Fuera.');
    server().closed('');
    clock.advance(60_000);
    expect([controller.link.state, listeners.length, store.token]).toEqual(['closed', 1, null]);
  });

  it.each([
    ['wrong-password', 'open', null],
    ['limit', 'retrying', TOKEN],
  ])('whose token is refused as %s is %s', (code, state, token) => {
    const { controller, say, store } = connected({ token: TOKEN });
    say('Palenque.Result', { id: 1, ok: false, code, text: '' });
    expect([controller.link.state, store.token]).toEqual([state, token]);
  });

  it('lasts while pings are answered, and notices silence within 15 s', () => {
    const { controller, clock, sent, say } = connected();
    for (let round = 1; round <= 5; round++) {
      clock.advance(6000);
      expect(sent.map(([name]) => name)).toEqual(Array(round).fill('Core.Ping'));
      say('Core.Ping');
    }
    expect(controller.link.state).toBe('open');
    clock.advance(15_000);
    expect(controller.link.state).toBe('retrying');
  });
});

describe('buttons', () => {
  it('send seq, and hold further presses until the answer', () => {
    const { controller, sent, say, buttons } = connected();
    say('Char.Vitals', VITALS);
    say('Palenque.Match.State', HAND);
    say('Palenque.Match.Marks', MARKS);
    controller.press(buttons()[0]!);
    say('Palenque.Match.State', { ...HAND, seq: 5 });
    controller.press(buttons()[0]!);
    expect(sent).toEqual([['Palenque.Command', { id: 1, line: 'jugar pedir', seq: 4 }]]);
    say('Palenque.Result', { id: 1, ok: true });
    controller.press(buttons()[0]!);
    expect(sent[1]).toEqual(['Palenque.Command', { id: 2, line: 'jugar pedir', seq: 5 }]);
  });

  it('make a move of two presses, and drop the first when its turn has passed', () => {
    const { controller, sent, say } = connected();
    say('Palenque.Match.State', HAND);
    say('Palenque.Match.Marks', MARKS);
    controller.pressMark('e2');
    say('Palenque.Match.State', { ...HAND, seq: 5 });
    say('Palenque.Match.Marks', { ...MARKS, seq: 5 });
    for (const id of ['e4', 'e2']) controller.pressMark(id);
    expect(sent).toEqual([]);
    controller.pressMark('e4');
    expect(sent).toEqual([['Palenque.Command', { id: 1, line: 'jugar e2e4', seq: 5 }]]);
  });

  it('do not outlast their match or a lost link', () => {
    const { server, say, buttons } = connected();
    say('Palenque.Match.State', HAND);
    say('Palenque.Match.Marks', MARKS);
    say('Palenque.Match.End', { id: 1 });
    say('Palenque.Actions', AGAIN);
    expect(buttons().map(({ label }) => label)).toEqual(['Otra vez']);
    server().closed('');
    expect(buttons()).toEqual([]);
  });
});

it.each([
  ['name', 'Conectar  ana dos palabras', 'Conectar  ana ••••••'],
  ['confirm', 'crear ana secreto mago', 'crear ana ••••••'],
  ['password', 'secreto', '••••••'],
  ['name', 'lector on', 'lector on'],
])('at a %s question, "%s" is shown as "%s"', (kind, line, expected) => {
  const { controller, say, shown } = connected();
  say('Palenque.Prompt', { kind, text: '' });
  controller.type(line);
  expect(shown).toEqual([expected]);
});

it('keeps a finished board through a refused line, and puts it away after an accepted one', () => {
  const { controller, say } = connected();
  const board = { id: 1, title: 'Keno', lines: ['GANASTE'], guide: [] };
  say('Palenque.Match.State', HAND);
  say('Palenque.Match.Board', board);
  controller.press({ line: 'sortear' });
  say('Palenque.Match.End', { id: 1 });
  say('Palenque.Result', { id: 1, ok: true });
  controller.press({ line: 'otra vez' });
  say('Palenque.Result', { id: 2, ok: false, code: 'no-funds' });
  expect(controller.situation.board).toBe(board);
  controller.press({ line: 'salir' });
  say('Palenque.Result', { id: 3, ok: true });
  expect(controller.situation.board).toBeUndefined();
});
