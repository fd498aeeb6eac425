import { describe, expect, it } from 'vitest';
import { msg, verbatim } from '../../../src/base/text/message.js';
import { DONE } from '../../../src/mud/commands/reply.js';
import { showMenu } from '../../../src/mud/session/menu.js';
import { askValue } from '../../../src/mud/session/questions.js';
import type { Command } from '../../../src/mud/commands/command.js';
import { startMud } from '../../support/mud.js';

async function withCommand(run: Command['run'], terminal = {}) {
  const mud = await startMud();
  mud.server.commands.add({ names: { es: ['prueba'], en: ['trial'] }, help: '', topic: '', run });
  return { mud, ana: await mud.player('Ana', { terminal }), beto: await mud.player('Beto') };
}

describe('a typed line', () => {
  it.each(['MIRAR', '  mirár  ', '/mirar', 'look', 'mira'])('runs mirar as "%s"', async (line) => {
    const ana = await (await startMud()).player('Ana');
    expect(await ana.type(line)).toBe(await ana.type('mirar'));
  });

  it.each([
    ['mriar', '¿Querías decir mirar?'],
    ['xyzzy', 'Escribe ayuda'],
    ['constructor', 'No existe la orden'],
    ['abandona', 'no se puede abreviar: escribe abandonar'],
    ['tabl', 'puede ser tablas o tablero'],
  ])('refuses "%s" and says what to type', async (line, text) => {
    const ana = await (await startMud()).player('Ana');
    expect(await ana.command(line)).toMatchObject({
      code: 'unknown-command',
      text: expect.stringContaining(text),
    });
  });

  it('has no effect, and says so, when its command throws', async () => {
    const { mud, ana } = await withCommand((player) => {
      player.prefer({ key: 'language', fallback: 'es' }, 'en');
      player.tell(verbatim('half done'));
      throw new Error('on purpose');
    });
    expect(await ana.type('prueba')).toMatch(/^Algo ha fallado.*\n> $/);
    expect(await ana.type('idioma')).toContain('español');
    expect(mud.takeErrors()).toHaveLength(1);
  });

  it('is stale when it names a choice and there is no match', async () => {
    const ana = await (await startMud()).player('Ana');
    expect(await ana.command('xyzzy', 1)).toMatchObject({ code: 'stale' });
  });
});

describe('the prompt', () => {
  it('follows news once, on a line of its own, but not for a screen reader', async () => {
    const mud = await startMud();
    const ana = await mud.player('Ana');
    const ciega = await mud.player('Lucia', { terminal: { reader: true } });
    const beto = await mud.player('Beto');
    [ana, ciega].forEach((player) => player.read());
    await beto.type('decir uno', 'decir dos');
    expect(ana.read()).toMatch(/^\n.*uno.*\n.*dos.*\n> $/);
    expect(ciega.read()).toMatch(/^.*uno.*\n.*dos.*\n$/);
  });
});

describe('a menu', () => {
  const menu: Command['run'] = (player) => {
    const say = (words: string) => () => (player.tell(verbatim(words)), DONE);
    const ask = () =>
      askValue(player.session, {
        kind: 'text',
        prompt: verbatim('Valor:'),
        answer: (line) => say(`es ${line}`)(),
      });
    return showMenu(player.session, {
      title: verbatim('Fruta'),
      back: say('atrás'),
      options: [
        { label: verbatim('Cítricos'), folder: true, choose: say('limón') },
        { label: verbatim('Otra'), choose: ask },
      ],
    });
  };

  it('is numbered, with green folders, and is sent to scripts', async () => {
    const { ana } = await withCommand(menu, { color: true });
    expect(await ana.type('prueba')).toContain('\x1b[32m1) Cítricos/\x1b[0m\n2) Otra\n');
    expect(ana.last('Palenque.Menu').options).toEqual([
      { key: '1', label: 'Cítricos', folder: true },
      { key: '2', label: 'Otra', folder: false },
    ]);
  });

  it.each([
    ['1', 'limón'],
    ['CITRICOS/', 'limón'],
    ['cit', 'limón'],
    ['0', 'atrás'],
    ['volver', 'atrás'],
    ['cancelar', 'Cancelado'],
    ['7', 'no está en el menú'],
  ])('answers "%s" with "%s"', async (line, answer) => {
    const { ana } = await withCommand(menu);
    expect(await ana.type('prueba', line)).toContain(answer);
  });

  it('is not disturbed by chat, heard or typed, and takes 0 as a value', async () => {
    const { ana, beto } = await withCommand(menu);
    await ana.type('prueba', 'decir un momento', '2', 'tell Beto ya voy');
    expect(beto.read()).toMatch(/un momento[^]*ya voy/);
    await beto.type('decir venga');
    expect(ana.read()).toMatch(/venga.*\nValor: $/);
    expect(await ana.type('0')).toContain('es 0');
  });
});

describe('long text', () => {
  const lines = Array.from({ length: 20 }, (_, value) => msg('common.value', { value }));
  const long: Command['run'] = (player) => (player.page(lines), DONE);

  it('comes a window at a time when the height is known', async () => {
    const { ana } = await withCommand(long, { height: 10 });
    expect(await ana.type('prueba')).toMatch(/^0\n[^]*\n7\n-- Intro/);
    expect(await ana.type('')).toMatch(/^8\n[^]*\n15\n-- Intro/);
    expect(await ana.type('decir hola', '')).toMatch(/16\n17\n18\n19\n> $/);
  });

  it.each([{}, { height: 10, reader: true }])(
    'comes whole on the terminal %o',
    async (terminal) => {
      const { ana } = await withCommand(long, terminal);
      expect(await ana.type('prueba')).toMatch(/^0\n[\d\n]*19\n> $/);
    },
  );
});

describe('a line that comes too late', () => {
  it('is told that its match is over, until the player does something else', async () => {
    const ana = await (await startMud()).player('Ana');
    await ana.type('ajedrez bot facil');
    await ana.type('abandonar si');
    expect(await ana.type('e2e4')).toContain('ya ha terminado');
    expect(await ana.type('e4')).toContain('ya ha terminado');
    expect(await ana.type('mriar')).toContain('¿Querías decir mirar?');
    await ana.type('mirar');
    expect(await ana.type('e4')).toContain('No existe la orden «e4». Escribe ayuda');
  });

  it('gets no advice to leave a game, if it is "no"', async () => {
    const mud = await startMud();
    const [ana, bea] = [await mud.player('Ana'), await mud.player('Bea')];
    await ana.type('tresenraya duelo Bea 0');
    await bea.type('aceptar');
    await mud.advance(5000);
    for (const player of [ana, bea]) expect(await player.type('no')).not.toContain('salir');
  });

  it.each(['sí', 'yes'])('is told that nothing was asked, if it is "%s"', async (line) => {
    const ana = await (await startMud()).player('Ana');
    expect(await ana.type(line)).toContain('ninguna pregunta pendiente');
  });
});

it('sets a menu entry and its detail one space apart', async () => {
  const ana = await (await startMud()).player('Ana');
  expect(await ana.type('organizar')).toContain('1) Desafíos/ (Versus)');
});
