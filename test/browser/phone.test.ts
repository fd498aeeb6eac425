import type { Browser, Locator } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startMud } from '../support/mud.js';
import { launchBrowser, SCREENS, visit, type Visitor } from './browser.js';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

/** Ana's first turn in the match that these lines start. */
async function firstTurn(...lines: string[]) {
  const mud = await startMud({ settings: { webPort: 0 } });
  const ana = await visit(browser, mud, SCREENS.phone);
  await ana.create('Ana');
  for (const line of lines) await ana.type(line);
  const isHers = () => mud.advance(1000).then(() => ana.page.locator('#clock.mine').isVisible());
  await expect.poll(isHers, { timeout: 60_000 }).toBe(true);
  return ana;
}

it('poker for six has a legible table, and no button for what its slider does', async () => {
  const ana = await firstTurn('poker crear 0 asientos=6', 'rellenar');
  await ana.page.getByRole('slider').waitFor();
  expect(await ana.page.locator('#moves').textContent()).not.toMatch(/subir|abrir/);
  const row = ana.board.locator('#drawing > div').first();
  await expect.poll(async () => (await row.boundingBox())!.height).toBeGreaterThanOrEqual(14);
});

it("the highest bid at Liar's Dice for four needs no scrolling", async () => {
  const ana = await firstTurn('mentiroso crear 0 asientos=4', 'rellenar');
  const overflow = () =>
    ana.page.locator('#moves').evaluate((moves) => moves.scrollHeight - moves.clientHeight);
  for (const name of [/^\d+-\d+ dados$/, /^\d+ dados$/]) {
    expect(await overflow()).toBe(0);
    await ana.button(name).last().click();
  }
  expect(await overflow()).toBe(0);
  await ana.press(/ seises$/);
  await ana.sees(/Pujas \d+ seises/);
});

it('the lines of a board run straight past its letters', async () => {
  const ana = await firstTurn('tresenraya bot');
  const edges = await ana.board
    .locator('#drawing > div', { hasText: '│' })
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('.painted')].at(-1)!.getBoundingClientRect().x),
    );
  expect(edges).toEqual(Array(9).fill(edges[0]));
});

it('a shared table shows the time until betting closes', async () => {
  const ana = await firstTurn('sicbo', 'apostar 10 grande');
  await ana.sees(/Cierra en 0:[12]\d/, '#clock');
});

it('the men of checkers are round, and larger than a letter', async () => {
  const ana = await firstTurn('damas bot');
  const men = ana.board.locator('.large-disc');
  expect(await men.count()).toBe(24);
  const drawn = (property: string) =>
    ana.page.evaluate<string>(
      `getComputedStyle(document.querySelector('#drawing .large-disc'), '::before').${property}`,
    );
  await expect.poll(async () => parseInt(await drawn('width'))).toBeGreaterThan(20);
  expect([await drawn('height'), await drawn('borderRadius')]).toEqual([
    await drawn('width'),
    '50%',
  ]);
});

async function inTown() {
  const mud = await startMud({ settings: { webPort: 0 } });
  const ana = await visit(browser, mud, SCREENS.phone);
  await ana.create('Ana');
  return { mud, ana };
}

async function isWithin(inner: Locator, outer: Locator) {
  const [a, b] = [(await inner.boundingBox())!, (await outer.boundingBox())!];
  return a.y >= b.y - 1 && a.y + a.height <= b.y + b.height + 1;
}

const inLog = (ana: Visitor, text: string | RegExp) => () =>
  isWithin(ana.log.getByText(text).last(), ana.log);

it('the result of a match is in view above the buttons', async () => {
  const ana = await firstTurn('ajedrez bot');
  await ana.type('abandonar si');
  await ana.button('Revancha: Ajedrez').waitFor();
  await expect.poll(inLog(ana, /por abandono/)).toBe(true);
});

it('a long answer is read from its start, and news is followed again from its end', async () => {
  const { mud, ana } = await inTown();
  const bea = await mud.player('Bea');
  const say = async (words: string) => {
    await bea.type(`decir ${words}`);
    await ana.sees(words);
  };
  await ana.type('ayuda combate');
  await ana.page.locator('#log.continues').waitFor();
  await say('primera');
  expect(await inLog(ana, 'ayuda combate')()).toBe(true);
  await ana.log.evaluate((log) => log.scrollTo(0, log.scrollHeight));
  await ana.page.locator('#log:not(.continues)').waitFor();
  await say('segunda');
  expect(await inLog(ana, /segunda/)()).toBe(true);
});

it('news after a short answer is followed past the height of the log', async () => {
  const { mud, ana } = await inTown();
  await ana.type('saldo');
  await ana.sees('Tienes');
  const { link } = mud.server.players.named('Ana')!.session!;
  link.send(Buffer.from(`${'noticia\r\n'.repeat(60)}la última\r\n`));
  await ana.sees('la última');
  expect(await inLog(ana, 'la última')()).toBe(true);
});

it('with the keyboard up, the input is whole and the log has more room than the buttons', async () => {
  const { ana } = await inTown();
  await ana.page.setViewportSize({ width: 360, height: 320 });
  await expect.poll(() => isWithin(ana.input, ana.page.locator('body'))).toBe(true);
  const panel = await ana.page.locator('#panel').boundingBox();
  expect((await ana.log.boundingBox())!.height).toBeGreaterThan(panel!.height);
});

it('on its side, the board has all the height under the header', async () => {
  const ana = await firstTurn('ruletaviva');
  await ana.page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(async () => (await ana.board.boundingBox())!.height).toBeGreaterThan(300);
  expect(await isWithin(ana.button('Salir'), ana.page.locator('#panel'))).toBe(true);
});

it('a number pressed before any chip points at the chips', async () => {
  const ana = await firstTurn('ruletaviva');
  await ana.page.evaluate(`window.flashed = [];
    Element.prototype.animate = function () { flashed.push(this.textContent); }; undefined`);
  await ana.board.getByRole('button', { name: 'pleno al 17' }).click({ force: true });
  expect(await ana.page.evaluate('flashed')).toContain('Ficha de 10');
});

it('the gauges are whole beside two currencies', async () => {
  const { mud, ana } = await inTown();
  const { session } = mud.server.players.named('Ana')!;
  mud.server.units.run('test', () => session!.gmcp('Palenque.Wallet', { oro: 123456, gemas: 12 }));
  await ana.sees('12 gemas', '#wallet');
  const cut = await ana.page
    .locator('.gauge')
    .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
  expect(cut).toEqual([0, 0]);
});

it('a press that leads to a password puts the focus in the input', async () => {
  const ana = await visit(browser, await startMud({ settings: { webPort: 0 } }), SCREENS.phone);
  await ana.type('Ana');
  await ana.press('Sí');
  await ana.sees('Contraseña nueva:', '#prompt');
  expect(await ana.page.evaluate('document.activeElement.id')).toBe('line');
});
