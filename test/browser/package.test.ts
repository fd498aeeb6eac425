import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { homeWithNim } from '../support/games/nim-home.js';
import { serve } from '../support/server-process.js';
import { SCREENS, Visitor, launchBrowser } from './browser.js';

it('a game from a package is chosen and finished by pressing, on a phone', async () => {
  const free = createServer().listen(0, '127.0.0.1');
  await once(free, 'listening');
  const { port } = free.address() as AddressInfo;
  await once(free.close(), 'close');
  await serve(homeWithNim().home, { flags: ['--web-port', String(port)] });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const ana = new Visitor(await browser.newPage(SCREENS.phone));
  await ana.page.goto(`http://127.0.0.1:${port}/`);
  await ana.sees('Nombre:', '#prompt');
  await ana.create('Ana');
  await ana.press('Jugar contra un bot');
  await ana.press(/ Nim$/);

  const open = ana.page.locator('#marks, #moves').getByRole('button', { disabled: false });
  const rematch = ana.button(/^Revancha/);
  for (await open.first().waitFor(); !(await rematch.isVisible());) {
    await open.first().click();
    await ana.answered();
    await open.or(rematch).first().waitFor();
  }
  expect(ana.gmcp('Palenque.Match.End')).toMatchObject([{ game: 'nim', reason: 'last-stick' }]);
});
