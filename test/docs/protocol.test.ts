import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { REFUSAL_CODES } from '../../src/base/refusal.js';
import { SHIPPED_GAMES } from '../../src/games/catalogue.js';
import type { Game } from '../../src/games/engine/game.js';
import { replay } from '../../src/games/engine/replay.js';
import { OPT_IN_MESSAGES } from '../../src/protocol/opt-in.js';
import { sharedModule } from '../games/casino/shared/tables.js';
import { PASSWORD, startMud, type TestMud } from '../support/mud.js';
import { connect } from '../support/telnet-client.js';
import { viewSectionOf } from './view-sections.js';

const read = (...path: string[]) =>
  readFileSync(join(import.meta.dirname, '../..', ...path), 'utf8');
const PROTOCOL = read('docs/scripts/protocol.md');
const sorted = (names: Iterable<string>) => [...new Set(names)].sort();
const codeIn = (text: string) => [...text.matchAll(/`([^`]+)`/g)].map((match) => match[1]!);

function sectionOf(page: string, heading: string) {
  return new RegExp(`^#+ ${heading}\\n([^]*?)(?=^#|(?![^]))`, 'm').exec(page)?.[1] ?? '';
}

/** The cells of each row that starts with code. */
function rowsOf(section: string) {
  return [...section.matchAll(/^\| (`.*?) \| (.*) \|$/gm)].map(([, first, rest]) => ({
    names: codeIn(first!),
    text: rest!,
  }));
}

/** The keys of the objects in a value, at any depth or only the first. */
function keysIn(value: unknown, deep: boolean): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => keysIn(item, deep));
  if (typeof value !== 'object' || value === null) return [];
  return [...Object.keys(value), ...(deep ? keysIn(Object.values(value), true) : [])];
}

/** Does what it takes to be sent each message, and gives all that came over the socket. */
async function everyMessage(mud: TestMud) {
  const bea = await mud.player('Bea');
  await (await mud.player('Ana', { rank: 'inmortal' })).drop();
  const ana = await connect(mud.port, { gmcp: true });
  await ana.nextGmcp('Char.Login.Default');
  ana.gmcp('Core.Supports.Add', OPT_IN_MESSAGES);
  for (const password of ['otra-cosa', PASSWORD]) {
    ana.gmcp('Char.Login.Credentials', { account: 'Ana', password });
  }
  ana.gmcp('Core.Ping');
  const type = async (...lines: string[]) => {
    for (const line of lines) expect(await ana.command(line), line).toMatchObject({ ok: true });
  };
  await ana.command('zzz');
  await type('decir hola', 'logros', 'juegos', 'ajedrez bot', 'mesas', 'abandonar si');
  await type('buscar ajedrez', 'buscar', 'buscar cancelar');
  await type('organizar versus', 'listar', 'rellenar', 'disolver 2');
  await bea.type('ajedrez duelo Ana 0');
  await type('rechazar', 'organizar', 'cancelar', 'ajedrez crear', 'cancelar');
  await bea.type('correo Ana hola', 'amigo Ana', 'denunciar Ana nada', 'idea otra');
  await type('correo', 'correo leer', 'amigos', 'ultimos', 'denuncias');
  await type('noticias publicar Hola', 'noticias', 'gente', '1', 'cancelar');
  await type('torneo crear ajedrez plazas=2', 'torneo unirse 4', 'torneo rellenar 4');
  await type('torneo empezar 4', 'torneo salir');
  await type(
    ...['event create uno ajedrez', 'gauntlet create dos uno uno', 'gauntlet start dos'].map(
      (words) => `eventsadmin ${words}`,
    ),
  );
  await mud.advance(30_000);
  await type('abandonar si', 'desconectar');
  await ana.closed;
  const frames = ana.raw.toString().matchAll(/\uFFFD\uFFFD\uFFFD([\w.]+) ?(.*?)\uFFFD\uFFFD/g);
  return [...frames].map(([, name, json]) => ({ name: name!, body: JSON.parse(json || 'null') }));
}

describe('docs/scripts/protocol.md', () => {
  it('has every message that the server sends, with the fields that it sends', async () => {
    const files = { 'config.yml': 'sounds: { url: "https://example.org/" }' };
    const sent = await everyMessage(await startMud({ files }));
    const rows = rowsOf(sectionOf(PROTOCOL, 'From the server'));
    const types = read('src/protocol/gmcp.ts') + read('src/protocol/community.ts');
    const declared = types.matchAll(/^ {2}'(\w+\.[\w.]+)':/gm);
    const documented = sorted(rows.flatMap(({ names }) => names));
    expect(documented).toEqual(sorted([...declared].map((match) => match[1]!)));
    expect(documented).toEqual(sorted(sent.map(({ name }) => name)));

    for (const { names, text } of rows) {
      const bodies = sent.filter(({ name }) => name === names[0]).map(({ body }) => body);
      const shape = codeIn(text).find((code) => /^\[?\{/.test(code)) ?? '';
      // Only the levels that the page spells out: `view` and `exits` have keys of their own.
      const fields = keysIn(bodies, shape.includes(': [{'));
      expect(sorted(shape.match(/[a-z]\w*/gi) ?? []), names[0]).toEqual(sorted(fields));
      for (const body of bodies) expect(Array.isArray(body), names[0]).toBe(shape.startsWith('['));
    }
  });

  it('has every refusal code', () => {
    const codes = rowsOf(sectionOf(PROTOCOL, 'Refusal codes')).flatMap(({ names }) => names);
    expect(codes).toEqual(REFUSAL_CODES);
  });

  function viewsOf(game: Game) {
    const folder = game.family === 'ring' ? 'ring' : join(game.family, game.id);
    const record = JSON.parse(read('test/games', folder, `playthrough-${game.version}.json`));
    const replayed = replay(record, game);
    if (!replayed.ok) throw new Error(replayed.problem);
    return replayed.positions.flatMap(({ state, names }) =>
      ([0, 'watcher'] as const).map((viewer) =>
        game.presentation.toGmcp(game.rules.view(state, viewer), { names }),
      ),
    );
  }

  it.each(SHIPPED_GAMES.all)('leads to the fields of the view of $id', (game) => {
    const link = new RegExp(`\\[\`${game.id}\`\\]\\((.*?)#`).exec(sectionOf(PROTOCOL, 'Views'));
    expect(link, 'a link under Views').not.toBeNull();
    const section = link![1]
      ? viewSectionOf(join('docs/scripts', link![1]))
      : sectionOf(PROTOCOL, `The ${game.id}'s view`);
    const views = viewsOf(game);
    const named = new Set(codeIn(section).flatMap((code) => code.match(/\w+/g) ?? []));
    // The keys of a shared table's `totals` are its bets, which are not fields.
    const shared = SHIPPED_GAMES.shared.find(({ id }) => id === game.id);
    const bets = shared?.throwing.bets(sharedModule(shared).options.odds) ?? [];
    const unnamed = sorted(keysIn(views, true)).filter(
      (key) => !named.has(key) && !bets.includes(key),
    );
    expect(unnamed, 'sent, but not on the page').toEqual([]);
    const [firstTable = ''] = /(^\|.*\n)+/m.exec(section) ?? [];
    const sent = new Set(keysIn(views, false));
    const listed = rowsOf(firstTable).flatMap(({ names }) => names);
    expect(
      listed.filter((name) => !sent.has(name)),
      'on the page, but not sent',
    ).toEqual([]);
  });
});
