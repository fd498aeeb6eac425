import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startMud } from '../support/mud.js';
import { SCREENS, launchBrowser, visit } from './browser.js';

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
