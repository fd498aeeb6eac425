import { expect, it } from 'vitest';
import { choicesIn } from '../../../src/client/core/choices.js';
import { afterMessage, type Situation } from '../../../src/client/core/situation.js';
import type { Message } from '../../../src/client/core/transport.js';
import { loadWording } from '../../../src/client/terminal/choices.js';
import { startMud } from '../../support/mud.js';

it('offers Volver only where there is an earlier question to go back to', async () => {
  const ana = await (await startMud()).player('Ana');
  ana.link.unwanted.clear();
  const waysOutAfter = async (...lines: string[]) => {
    await ana.type(...lines);
    const messages = ana.link.messages as Message[];
    const situation = messages.reduce<Situation>((was, each) => afterMessage(was, each, 0), {});
    return choicesIn(situation, loadWording('es'))
      .flatMap(({ choices }) => choices.map(({ label }) => label))
      .filter((label) => ['Volver', 'Cancelar'].includes(label));
  };
  expect(await waysOutAfter('gente')).toEqual(['Cancelar']);
  expect(await waysOutAfter('1')).toEqual(['Volver', 'Cancelar']);
  expect(await waysOutAfter('volver')).toEqual(['Cancelar']);
  expect(await waysOutAfter('cancelar', 'casino minas')).toEqual(['Cancelar']);
});
