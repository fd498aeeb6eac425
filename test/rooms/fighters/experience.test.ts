import { describe, expect, it } from 'vitest';
import { DAY, SECOND } from '../../../src/base/duration.js';
import { type LinkOptions, type TestMud, type TestPlayer, startMud } from '../../support/mud.js';

async function pair(config = '', options: LinkOptions = {}) {
  const mud = await startMud({ files: { 'config.yml': config } });
  return { mud, ana: await mud.player('Ana', options), beto: await mud.player('Beto', options) };
}

/** Ana attacks for `ms`, and then Beto gives up. Gives what Ana read. */
async function spar(mud: TestMud, ana: TestPlayer, beto: TestPlayer, ms = 22 * SECOND) {
  const made = await ana.command('organizar versus ring=foso mod=pvs:2000');
  const id = made.ok && made.data?.id;
  for (const player of [ana, beto]) await player.type(`inscribirse ${id}`);
  for (const player of [ana, beto]) await player.type('entrar');
  await ana.type('matar Beto');
  await mud.advance(ms);
  await beto.type('abandonar si');
  return ana.read();
}

const gained = (text: string) => Number(/Ganas (\d+) de experiencia/.exec(text)?.[1] ?? 0);

describe('experience', () => {
  it('follows the damage dealt, raises the level and outlives a restart', async () => {
    const { mud, ana, beto } = await pair('experience: { first-level: 20, each-level: 1000 }');
    const text = await spar(mud, ana, beto);
    expect(text).toMatch(new RegExp(`Ana .* ${gained(text)}\\n`));
    expect(text).toContain('¡Subes al nivel 2!');
    expect(text).toContain('Ganas 6 pvs y un 2% de daño y de cura.');

    await mud.restart();
    expect(await (await mud.login('Ana')).type('ficha')).toMatch(
      new RegExp(`Nivel: 2\\.[^]*Experiencia: ${gained(text) - 20} de 1\\.020`),
    );
  });

  it('stops at the daily cap until the next day', async () => {
    const { mud, ana, beto } = await pair('experience: { daily-cap: 10 }');
    expect(gained(await spar(mud, ana, beto))).toBe(10);
    expect(await spar(mud, ana, beto)).toContain(
      'no te da experiencia: hoy ya has ganado el máximo',
    );
    await mud.advance(DAY);
    expect(gained(await spar(mud, ana, beto))).toBe(10);
  });

  it.each([
    [19, /Ganas \d+ de experiencia/],
    [20, /los bots solo la dan hasta el nivel 20/],
  ])('from a bot at level %d reads %s', async (level, news) => {
    const { mud, ana } = await pair();
    await mud.exec(`nivel Ana ${level}`);
    await ana.type('practicar');
    await ana.type(ana.last('Palenque.Match.State').legal[0]!);
    await mud.advance(120 * SECOND);
    expect(ana.read()).toMatch(news);
  });
});

describe('fair play', () => {
  it('ignores a fight between characters from one address', async () => {
    const { mud, ana, beto } = await pair('', { address: '192.0.2.1' });
    expect(await spar(mud, ana, beto)).toContain(
      'no te da experiencia: jugáis desde la misma dirección',
    );
  });

  it('ignores a fight given up at once', async () => {
    const { mud, ana, beto } = await pair();
    expect(await spar(mud, ana, beto, 15 * SECOND)).toContain('hubo un abandono nada más empezar');
  });

  it("ignores a pair's fights after their third in a day", async () => {
    const { mud, ana, beto } = await pair();
    for (let fight = 0; fight < 3; fight++)
      expect(gained(await spar(mud, ana, beto))).toBeGreaterThan(0);
    expect(await spar(mud, ana, beto)).toContain('hoy ya os habéis enfrentado 3 veces');
    await mud.advance(DAY);
    expect(gained(await spar(mud, ana, beto))).toBeGreaterThan(0);
  });

  it.each([
    ['experience: { daily-cap: 10 }', 'hoy ya has ganado el máximo'],
    ['fair-play: { pair-matches: 1 }', 'hoy ya os habéis enfrentado'],
  ])("with %s, starts again at midnight in the server's zone", async (limit, why) => {
    const { mud, ana, beto } = await pair(`timezone: America/Mexico_City\n${limit}`);
    await spar(mud, ana, beto);
    await mud.advance(Date.parse('2027-01-02T05:59Z') - mud.clock.now());
    expect(await spar(mud, ana, beto)).toContain(why);
    await mud.advance(60 * SECOND);
    expect(gained(await spar(mud, ana, beto))).toBeGreaterThan(0);
  });

  it.each([{ address: '127.0.0.1' }, { address: '::1' }, { address: '192.0.2.1', trusted: true }])(
    'does not apply to %o',
    async (options) => {
      const { mud, ana, beto } = await pair('', options);
      for (let fight = 0; fight < 4; fight++) {
        expect(gained(await spar(mud, ana, beto, 15 * SECOND))).toBeGreaterThan(0);
      }
    },
  );
});
