import { describe, expect, it } from 'vitest';
import { SECOND } from '../../../src/base/duration.js';
import { startMud, type TestMud, type TestPlayer } from '../../support/mud.js';
import { onlyTasks, playAlone, shippedAwards, winAtNoughts } from './playing.js';

const flat = (text: string) => text.replace(/\s+/g, ' ');
const task = (keys: string) => onlyTasks(`ours: { name: Una, text: Gana, pays: 5, ${keys} }`);

async function alone(awards = onlyTasks()) {
  const mud = await startMud({ files: { 'awards.yml': awards } });
  return { mud, ana: await mud.player('Ana', { address: '192.0.2.1' }) };
}

/** The line suggested after each of some quick games. */
async function suggested(mud: TestMud, ana: TestPlayer, games: number) {
  const goals: string[] = [];
  for (let game = 0; game < games; game++) {
    await playAlone(mud, ana, game % 2 === 0 ? 'cartaalta bot facil' : 'ppt bot facil');
    goals.push(/Siguiente meta: (.*? Prueba [^.]+)/.exec(flat(ana.read()))![1]!);
  }
  return goals;
}

describe('the next goal', () => {
  it('comes back to fights, and moves on to a stronger bot where one was beaten', async () => {
    const { mud, ana } = await alone();
    await playAlone(mud, ana, 'practicar facil');
    const goals = await suggested(mud, ana, 9);
    for (const from of [0, 3, 6]) expect(goals.slice(from, from + 3).join()).toContain('practicar');
    expect(goals.join()).toMatch(/Prueba (practicar|(cartaalta|ppt) bot) normal/);
    expect(goals.join()).not.toContain('dificil');
  });

  it('is a skill to learn and then a rival, when nothing else is left', async () => {
    const none = Object.keys(shippedAwards().achievements).filter((id) => id.startsWith('bot-'));
    const { mud, ana } = await alone(
      `achievements:\n${none.map((id) => `  ${id}: null\n`).join('')}${onlyTasks()}`,
    );
    expect(flat(await ana.type('misiones'))).toContain(
      'nivel 5 para aprender mandoble. Prueba practicar',
    );
    await mud.exec('nivel Ana 15');
    expect(flat(await ana.type('misiones'))).toMatch(/Siguiente meta: .* Prueba buscar/);
  });

  it('ends `misiones` once they are all done', async () => {
    const { mud, ana } = await alone(task('goal: 1'));
    expect(await ana.type('misiones')).not.toContain('Siguiente meta');
    await playAlone(mud, ana, 'ppt bot');
    expect(await ana.type('misiones')).toContain('Siguiente meta');
  });
});

describe('a match that brings no task closer says why', () => {
  it('when it was given up, sat through or at a game that has counted', async () => {
    const { mud, ana } = await alone(task('count: games, goal: 2'));
    expect(flat(await ana.type('damas bot', 'abandonar si'))).toContain(
      'No cuenta para la misión Una: hay que jugar hasta el final.',
    );
    await ana.type('practicar dificil');
    while (ana.gmcp('Palenque.Match.End').length < 2) await mud.advance(10 * SECOND);
    expect(flat(ana.read())).toContain('Una: no has hecho ninguna jugada');
    await playAlone(mud, ana, 'ppt bot');
    expect(ana.read()).not.toContain('No cuenta');
    await playAlone(mud, ana, 'ppt bot');
    expect(flat(ana.read())).toContain('Una: este juego ya ha contado hoy');
  });

  it.each([
    ['192.0.2.2', 'pide «Gana»'],
    ['192.0.2.1', 'jugáis desde la misma dirección'],
  ])('when it was lost to someone at %s', async (address, why) => {
    const { mud, ana } = await alone(task('result: win'));
    const beto = await mud.player('Beto', { address });
    await winAtNoughts(mud, ana, beto, beto);
    expect(flat(await ana.read())).toContain(`No cuenta para la misión Una: ${why}`);
  });
});

it('the shop takes `s` and `n` for answers, and `quien` shows the title', async () => {
  const { mud, ana } = await alone();
  expect(await ana.type('tienda', '1')).toMatch(/Cuesta 4 gemas[^]*misiones[^]*Elige una opción/);
  await mud.exec('economia dar Ana 10 gemas');
  expect(await ana.type('1')).toContain('¿Comprar por 4 gemas? (si/no)');
  expect(await ana.type('n')).toContain('Elige una opción');
  expect(await ana.type('1', 's')).toContain('Compras Cara nueva');
  expect(await ana.type('quien')).toContain('Ana, Cara nueva');
});

it.each([['ajedrez crear'], ['buscar', '1'], ['moneda']])(
  'the stake that `%s` asks for shows the way out, and gives way to a command',
  async (...lines) => {
    const { ana } = await alone();
    expect(await ana.type(...lines)).toContain('cancelar sale');
    expect(await ana.type('mucho')).toMatch(/no es una cantidad[^]*cancelar sale/);
    const answer = await ana.type('quien');
    expect(answer).toContain('Hay 1 persona');
    expect(answer).not.toContain('cancelar sale');
  },
);
