import { expect, it } from 'vitest';
import { choicesIn } from '../../../src/client/core/choices.js';
import { afterMessage, type Situation } from '../../../src/client/core/situation.js';
import type { Message } from '../../../src/client/core/transport.js';
import { loadWording } from '../../../src/client/terminal/choices.js';
import { loadWords } from '../../../src/client/terminal/kit/words.js';
import { statusBar } from '../../../src/client/terminal/status.js';
import { startMud } from '../../support/mud.js';

it('the button for another round lasts as long as the casino offers it', async () => {
  const mud = await startMud();
  const ana = await mud.player('Ana');
  ana.link.unwanted.clear();
  const isOffered = () => {
    const messages = ana.link.messages as Message[];
    const situation = messages.reduce<Situation>((was, each) => afterMessage(was, each, 0), {});
    const groups = choicesIn(situation, loadWording('es'));
    return groups.some(({ choices }) => choices.some(({ line }) => line === 'otra vez'));
  };
  for (const line of ['casino ruleta 100 rojo', 'otra vez']) {
    expect(await ana.command(line)).toMatchObject({ ok: true });
    expect(isOffered()).toBe(false);
    for (let second = 0; second < 30 && !isOffered(); second++) await mud.advance(1000);
    expect(isOffered()).toBe(true);
  }
  await mud.advance(300_000);
  expect(isOffered()).toBe(false);
});

it('the status bar counts down to the close of betting, also for whoever is ready', async () => {
  const mud = await startMud();
  const [ana, bea] = [await mud.player('Ana'), await mud.player('Bea')];
  for (const player of [ana, bea]) await player.type('sicbo', 'apostar 10 par');
  await ana.type('listo');
  for (const { link } of [ana, bea]) {
    const messages = link.messages as Message[];
    const situation = messages.reduce<Situation>((was, each) => afterMessage(was, each, 0), {});
    const bar = statusBar(situation, 5000, 80, loadWords('play', 'es'));
    expect(JSON.stringify(bar)).toMatch(/Cierra en .*0:15/);
  }
});
