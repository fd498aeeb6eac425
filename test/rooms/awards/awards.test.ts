import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/base/duration.js';
import { verbatim } from '../../../src/base/text/message.js';
import { rankingsFeature } from '../../../src/rooms/rankings/install.js';
import { type LinkOptions, startMud, type TestPlayer } from '../../support/mud.js';
import { comeBack } from '../../support/restart.js';
import { earnedBy, onlyTasks, playAlone, winAtNoughts } from './playing.js';

const PLAY_ONCE = 'once: { name: Una, text: Juega una partida, pays: 5 }';
const PLAY_TWICE = 'twice: { name: Dos, text: Juega dos partidas, goal: 2, pays: 7 }';

async function setUp(awards = onlyTasks(), options: LinkOptions = {}) {
  const mud = await startMud({ files: { 'awards.yml': awards } });
  return { mud, ana: await mud.player('Ana', options), beto: await mud.player('Beto', options) };
}

const gems = (player: TestPlayer) => player.last('Palenque.Wallet').gemas;
const flat = (text: string) => text.replace(/\s+/g, ' ');

describe('achievements', () => {
  it('are told once, and keep bots and people apart', async () => {
    const { mud, ana, beto } = await setUp();
    await winAtNoughts(mud, ana, beto);
    expect(ana.read()).toContain('Logro conseguido: Primera victoria.');
    await winAtNoughts(mud, ana, beto);
    expect(ana.read()).not.toContain('Logro');
    expect(await earnedBy(ana)).toEqual(['first-match', 'first-win', 'board-win']);
    expect(await ana.type('logros generales')).toContain('Buena mano, 2 de 10.');
    await playAlone(mud, beto, 'practicar');
    expect((await earnedBy(beto)).filter((id) => !id.startsWith('bot-'))).toEqual(['first-match']);
    expect(await ana.command('logros zzz')).toMatchObject({ code: 'bad-argument' });
  });

  it('count nothing from one address, past the daily meetings, or for giving up', async () => {
    const shared = await setUp(undefined, { address: '192.0.2.1' });
    await winAtNoughts(shared.mud, shared.ana, shared.beto);
    expect(await earnedBy(shared.ana)).toEqual([]);
    const { mud, ana, beto } = await setUp();
    for (let match = 0; match < 5; match++) await winAtNoughts(mud, ana, beto);
    expect(await ana.type('logros generales')).toContain('Buena mano, 3 de 10.');
    await ana.type('practicar');
    await mud.advance(30 * SECOND);
    await ana.type('abandonar si');
    expect(await earnedBy(ana)).not.toContain('bot-fight');
  });

  it('are taken back by `anular` with their title, unless other matches earn them', async () => {
    const own =
      'achievements:\n  two: { name: Doblete, text: Gana dos, result: win, goal: 2, title: true }\n';
    const { mud, ana, beto } = await setUp(own + onlyTasks(PLAY_ONCE));
    for (let match = 0; match < 3; match++) await winAtNoughts(mud, ana, beto);
    await ana.type('titulo doblete');
    await mud.exec('anular 1');
    expect(await beto.type('ficha Ana')).toContain('Título: Doblete.');
    await mud.exec('anular 2');
    expect(ana.read()).toContain('pierdes el logro Doblete');
    const sheet = await beto.type('ficha Ana');
    expect(sheet).not.toContain('Doblete');
    expect(sheet).toContain('ganadas 1, empatadas 0, perdidas 0');
    await winAtNoughts(mud, ana, beto);
    expect(gems(ana)).toBe(5);
  });
});

describe('tasks', () => {
  it('pay once a day, across a restart, and again the next day', async () => {
    const { mud, ana } = await setUp(onlyTasks(PLAY_ONCE, PLAY_TWICE));
    await playAlone(mud, ana, 'ppt bot');
    expect(ana.read()).toMatch(/Misión Dos: 1 de 2/);
    const [back] = await comeBack(mud, 'Ana');
    expect(back.read()).toContain('Hoy te queda una misión');
    for (let match = 0; match < 2; match++) await playAlone(mud, back, 'ppt bot');
    expect(gems(back)).toBe(12);
    await back.drop();
    await mud.advance(DAY);
    const later = await mud.login('Ana');
    expect(later.last('Palenque.Tasks').map(({ progress }) => progress)).toEqual([0, 0]);
    await playAlone(mud, later, 'ppt bot');
    expect(gems(later)).toBe(17);
  });

  it('pay one character of an address, and never count the casino', async () => {
    const { mud, ana, beto } = await setUp(onlyTasks(PLAY_ONCE), { address: '192.0.2.1' });
    await playAlone(mud, ana, 'moneda 10 cara');
    expect(gems(ana)).toBe(0);
    for (const player of [ana, beto]) await playAlone(mud, player, 'ppt bot');
    expect([gems(ana), gems(beto)]).toEqual([5, 0]);
    expect(flat(beto.read())).toContain('ya la cobró otro personaje');
  });
});

describe('awards.yml', () => {
  it.each([
    ['achievements', 'games: [ajedres]', /"ajedres" is no game/],
    ['achievements', 'result: won', /result/],
    ['achievements', 'reason: mate', /"mate" is not/],
    ['achievements', 'count: families, goal: 6', /at most 5/],
    ['achievements', 'bot-level: facil', /only with "against: bots"/],
    ['achievements', 'pays: 5', /pays/],
    ['tasks', 'pays: 1, family: casino', /never asks for a bet/],
    ['tasks', 'pays: 1, games: [chess, roulette]', /never asks for a bet/],
  ])('reports %s with %s by file and line', async (list, keys, why) => {
    const mud = await startMud();
    mud.write('awards.yml', `# Ours\n${list}:\n  ours: { name: A, text: B, ${keys} }\n`);
    const text = flat((await mud.exec('recargar')).text);
    expect(text).toMatch(/awards\.yml:3/);
    expect(text).toMatch(why);
  });
});

describe('the shop', () => {
  it('sells by presses or by name, once, and only to who can pay', async () => {
    const { mud, ana } = await setUp();
    expect(await ana.command('tienda comprar cara nueva')).toMatchObject({ code: 'no-funds' });
    await mud.exec('economia dar Ana 10 gemas');
    expect(await ana.type('menu logros', 'Tienda', '1', 'si')).toContain(
      'Compras Cara nueva por 4 gemas.',
    );
    expect(await ana.command('tienda comprar cara nueva')).toMatchObject({ code: 'wrong-state' });
    expect(await ana.command('titulo eminencia')).toMatchObject({ code: 'not-found' });
    const [back] = await comeBack(mud, 'Ana');
    expect(gems(back)).toBe(6);
    expect(await back.type('ficha')).toContain('Título: Cara nueva.');
    expect(await back.type('titulo quitar', 'ficha')).not.toContain('Cara nueva');
  });

  it('says an entrance line in the ring, but not to a rival when its owner is silenced', async () => {
    const { mud, ana, beto } = await setUp();
    await mud.exec('economia dar Ana 10 gemas');
    await ana.type('tienda comprar silbando');
    for (const isSilenced of [false, true]) {
      await ana.type('retar Beto');
      await beto.type(`inscribirse ${ana.last('Palenque.Challenge').id}`, 'entrar');
      if (isSilenced) await mud.exec('silenciar Ana');
      const said = await ana.type('entrar');
      await mud.advance(20 * SECOND);
      expect(said + ana.read()).toContain('Ana entra silbando');
      expect(beto.read().includes('Ana entra silbando')).toBe(!isSilenced);
      await beto.type('abandonar si');
      await mud.advance(MINUTE);
    }
  });
});

it('shows results, ratings, streaks, crowns, rivals and sums, and erases them', async () => {
  const { mud, ana, beto } = await setUp(undefined, { trusted: true });
  for (const winner of [ana, ana, beto, ana]) await winAtNoughts(mud, ana, beto, winner, 100);
  const { accounts, characterData, units, use } = mud.server;
  units.run('crowning', () =>
    use(rankingsFeature).hangBanner({ title: verbatim('Copa'), champions: ['Ana'] }),
  );
  const sheet = await beto.type('ficha Ana');
  expect(sheet).toContain('Partidas: ganadas 3, empatadas 0, perdidas 1.');
  expect(sheet).toMatch(/Mejores ratings: Tres en raya 1\d{3}/);
  expect(sheet).toContain('Racha contra personas: 1; la mejor, 2.');
  expect(sheet).toContain('Coronas: 1.');
  const history = await ana.type('historial');
  expect(history).toMatch(/4 .*Beto +victoria .*gana 90 de oro\n.*3 .*derrota .*pierde 100 de oro/);
  expect(history).toContain('Contra Beto: ganadas 3, empatadas 0, perdidas 1.');
  units.run('erasing', () => characterData.erase(accounts.named('Ana')!));
  expect(await beto.type('ficha Ana')).not.toMatch(/Partidas|Racha|Coronas|Logros/);
});
