import { describe, expect, it } from 'vitest';
import { Catalogue } from '../../../src/base/text/catalogue.js';
import { plainText } from '../../../src/base/text/line.js';
import { withLinks } from '../../../src/base/text/links.js';
import { msg } from '../../../src/base/text/message.js';
import { parseTemplate } from '../../../src/base/text/template.js';
import { followPresses } from '../../../src/protocol/presses.js';
import { PASSWORD, startMud } from '../../support/mud.js';
import { connect } from '../../support/telnet-client.js';

const [BOARD, MARKS] = ['Palenque.Match.Board', 'Palenque.Match.Marks'] as const;
// eslint-disable-next-line no-control-regex
const LINK = /\x1b\]8;;send:([^\x1b]+)\x1b\\(.*?)\x1b\]8;;\x1b\\/g;

/** What each link types, by its text. */
function linksIn(text: string): [shown: string, line: string][] {
  return [...text.matchAll(LINK)].map(([, line, shown]) => [shown!.trim(), decodeURI(line!)]);
}

async function presser(mud: Awaited<ReturnType<typeof startMud>>, name: string) {
  const player = await mud.player(name);
  for (const message of [BOARD, MARKS]) player.link.unwanted.delete(message);
  return player;
}

/** A telnet client with links on and no colour, and the bytes that a line brings it. */
async function linker(mud: Awaited<ReturnType<typeof startMud>>) {
  const client = await connect(mud.port, { gmcp: true });
  await client.command(`crear Ana ${PASSWORD}`);
  await client.command('color off');
  const type = async (line: string) => {
    const start = client.raw.length;
    await client.command(line);
    return client.raw.subarray(start).toString();
  };
  return { client, type };
}

describe('marks', () => {
  it('lie on what they name, and their presses play the move', async () => {
    const ana = await presser(await startMud(), 'Ana');
    await ana.type('color off');
    await ana.type('minas 100 3');
    const marks = ana.last(MARKS)!;
    const { row, column, width } = marks.marks.find(({ name }) => name === 'b2')!.areas[0]!;
    const { lines } = ana.last(BOARD)!;
    expect(lines[row]).toMatch(/ 2 │/);
    expect(
      lines
        .find((text) => / a +b /.test(text))!
        .slice(column, column + width)
        .trim(),
    ).toBe('b');
    expect(marks.seq).toBe(ana.last('Palenque.Match.State')!.seq);
    expect(followPresses(marks, ['b2']).send).toBe('b2');
  });

  it('are none for a watcher, or once the match is left', async () => {
    const mud = await startMud();
    const [ana, beto] = [await presser(mud, 'Ana'), await presser(mud, 'Beto')];
    await ana.type('ajedrez bot facil');
    expect(ana.last(MARKS)!.marks).toHaveLength(64);
    await beto.type('ver 1');
    expect(beto.last(MARKS)).toMatchObject({ marks: [], moves: [] });
    await ana.type('abandonar si');
    expect(ana.last(MARKS)).toMatchObject({ marks: [], moves: [] });
  });

  it('keep the skills of a fight in their places, and grey out those that lead nowhere', async () => {
    const ana = await presser(await startMud(), 'Ana');
    await ana.type('practicar');
    const { buttons } = followPresses(ana.last(MARKS)!, []);
    const skills = buttons.filter(({ mark }) => mark.stays);
    expect(skills.length).toBeGreaterThan(1);
    expect(buttons.slice(0, skills.length)).toEqual(skills);
    const spent = followPresses({ ...ana.last(MARKS)!, moves: [] }, []).buttons;
    expect(spent).toEqual(skills.map(({ mark }) => ({ mark, enabled: false })));
  });
});

describe('links', () => {
  it('come with the setting, the GMCP module or the variable that Mudlet sends', async () => {
    const { client, type } = await linker(await startMud());
    const hasLinks = async () => linksIn(await type('patata123')).length > 0;
    expect(await hasLinks()).toBe(false);
    client.gmcp('Core.Supports.Add', ['Palenque.Links 1']);
    expect(await hasLinks()).toBe(true);
    client.gmcp('Core.Supports.Remove', ['Palenque.Links']);
    expect(await hasLinks()).toBe(false);
    client.socket.write(
      Buffer.from('\xff\xfb\x27\xff\xfa\x27\x00\x03OSC_HYPERLINKS_SEND\x011\xff\xf0', 'latin1'),
    );
    expect(await hasLinks()).toBe(true);
    await type('ajustes enlaces off');
    expect(await hasLinks()).toBe(false);
  });

  it('pick a piece, and then move it to a square that lit up', async () => {
    const mud = await startMud();
    const { type } = await linker(mud);
    await type('ajustes enlaces on');
    await type('ajedrez bot facil');
    await mud.advance(5000);
    const pick = linksIn(await type('tablero')).find(([, line]) =>
      line.startsWith('tablero +'),
    )![1];
    const moves = linksIn(await type(pick)).filter(([, line]) => line.startsWith('jugar '));
    expect(moves.length).toBeGreaterThan(0);
    expect(new Set(moves.map(([, line]) => line.slice(0, 8))).size).toBe(1);
    expect(await type(moves[0]![1])).toContain(moves[0]![1].slice(-2));
    expect(linksIn(await type('tablero')).map(([, line]) => line)).not.toContain(moves[0]![1]);
  });

  it.each([
    ['es', 'sur', 'charla', 'ayuda charla'],
    ['en', 'south', 'talk', 'help talk'],
  ])('lead through an exit and to a help topic, in %s', async (language, way, topic, line) => {
    const { type } = await linker(await startMud());
    await type('ajustes enlaces on');
    await type(`idioma ${language}`);
    expect(linksIn(await type('mirar'))).toContainEqual([way, way]);
    expect(linksIn(await type('ayuda'))).toContainEqual([topic, line]);
  });

  it('are never made of what a player wrote', async () => {
    const { type } = await linker(await startMud());
    await type('ajustes enlaces on');
    for (const words of ['`salir`', '\x1b]8;;send:salir\x1b\\x\x1b]8;;\x1b\\', '{link:salir}']) {
      const said = await type(`decir ${words} hola`);
      expect(said).toContain('hola');
      expect(said).not.toContain('\x1b]');
    }
  });

  it('are made of whole commands in text, and of no pattern, example or string', () => {
    const source = '`listar` `ver {id}` `ver {name}` `ver <id>` `duelo Ana 100` `ring=foso` {name}';
    const catalogue = new Catalogue(
      'es',
      new Map([['text', { kind: 'single', template: parseTemplate(source) }]]),
    );
    const row = catalogue.line(msg('text', { id: 3, name: '`salir`' }));
    expect(linksIn(withLinks(row, plainText))).toEqual([
      ['listar', 'listar'],
      ['ver 3', 'ver 3'],
    ]);
  });
});
