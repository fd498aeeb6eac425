import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser, BrowserContextOptions, Locator } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { PASSWORD, type TestMud, startMud } from '../support/mud.js';
import { connect } from '../support/telnet-client.js';
import { SCREENS, launchBrowser, visit } from './browser.js';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

const startWeb = () => startMud({ settings: { webPort: 0 } });

async function anaInTown(screen: BrowserContextOptions = SCREENS.desktop) {
  const mud = await startWeb();
  const ana = await visit(browser, mud, screen);
  await ana.create('Ana');
  return { mud, ana };
}

/** Moves the server's clock on, a second at a time, until the page shows something. */
function playUntil(mud: TestMud, shown: Locator) {
  const isShown = () => mud.advance(1000).then(() => shown.isVisible());
  return expect.poll(isShown, { timeout: 20_000 }).toBe(true);
}

async function telnetPlayer(mud: TestMud, name: string) {
  const client = await connect(mud.port, { gmcp: true });
  expect(await client.command(`crear ${name} ${PASSWORD}`)).toMatchObject({ ok: true });
  return client;
}

describe.each(Object.entries(SCREENS))('on a %s', (_size, screen) => {
  it('a newcomer makes a character, organises a challenge by buttons and fights it', async () => {
    const mud = await startWeb();
    const ana = await visit(browser, mud, screen);
    expect(await ana.seriousFaults()).toEqual([]);
    await ana.type('Ana');
    await ana.press('Sí');
    for (const prompt of ['Contraseña nueva:', 'Repite la contraseña:']) {
      await ana.sees(prompt, '#prompt');
      expect(await ana.input.getAttribute('type')).toBe('password');
      await ana.type(PASSWORD);
    }
    await ana.press(/^1 /);
    await ana.press('No');
    await ana.sees('1.000 oro', '#wallet');
    expect(await ana.log.textContent()).not.toContain(PASSWORD);

    await ana.press('Organizar');
    await ana.button(/^8 /).waitFor();
    expect(await ana.seriousFaults()).toEqual([]);
    await ana.press(/^8 /);
    await ana.press('Sí');
    await ana.press('Inscribirse');
    await ana.press(/^1 /);
    const bea = await telnetPlayer(mud, 'Bea');
    expect(await bea.command('inscribirse 1')).toMatchObject({ ok: true });
    await ana.press('Entrar al ring');
    await bea.command('entrar');
    await playUntil(mud, ana.button('matar Bea'));
    await ana.press('matar Bea');
    await ana.sees('Vas a por Bea');
    await mud.advance(600_000);
    const { winners } = await bea.nextGmcp('Palenque.Match.End');
    expect(winners).toHaveLength(1);
    await ana.button('Organizar').waitFor();
  });

  it('chess is won by buttons against a telnet player, on a board that keeps its shape', async () => {
    const { mud, ana } = await anaInTown(screen);
    const bea = await telnetPlayer(mud, 'Bea');
    expect(await bea.command('ajedrez duelo Ana 0')).toMatchObject({ ok: true });
    await ana.press('Jugar con Bea');
    await playUntil(mud, ana.page.getByRole('timer'));
    const { seat, toAct } = await bea.nextGmcp('Palenque.Match.State');
    const anaIsWhite = !toAct.includes(seat!);
    const mate = anaIsWhite ? 'e2e4 f7f6 d2d4 g7g5 d1h5' : 'f2f3 e7e5 g2g4 d8h4';
    for (const [ply, move] of mate.split(' ').entries()) {
      if ((ply % 2 === 0) !== anaIsWhite) {
        await ana.sees('Turno de Bea', '#clock');
        expect(await bea.command(move)).toMatchObject({ ok: true });
        await ana.sees('Te toca', '#clock');
      } else {
        if (ply < 2) expect(await ana.seriousFaults()).toEqual([]);
        await ana.press(move);
      }
    }
    expect(await bea.nextGmcp('Palenque.Match.End')).toMatchObject({ winners: ['Ana'] });
    await ana.sees(/jaque mate/i);

    const lastBoard = ana.log.locator('.block', { hasText: '♜' }).last();
    const boxes = await lastBoard.locator('div', { hasText: '▄' }).evaluateAll((rows) =>
      rows.map((row) => ({
        height: row.getBoundingClientRect().height,
        right: Math.round(
          [...row.querySelectorAll('.painted')].at(-1)!.getBoundingClientRect().right,
        ),
      })),
    );
    expect(boxes.length).toBeGreaterThanOrEqual(8);
    expect(boxes).toEqual(boxes.map(() => boxes[0]));
    expect(boxes[0]!.right).toBeLessThan(screen.viewport.width);
  });
});

describe('the page', () => {
  it('shows markup said in chat as text', async () => {
    const { mud, ana } = await anaInTown();
    const markup = '<img src=x onerror="document.title=1">';
    await (await telnetPlayer(mud, 'Bea')).command(`decir ${markup}`);
    await ana.sees(markup);
    await ana.type(`decir ${markup}`);
    expect(await ana.log.locator('img').count()).toBe(0);
  });

  it("follows the player's language", async () => {
    const { ana } = await anaInTown();
    await ana.type('idioma en');
    await ana.press('south');
    await ana.sees('1,000 gold', '#wallet');
    await ana.button('Send').waitFor();
    expect(await ana.page.locator('html').getAttribute('lang')).toBe('en');
  });

  it('recalls earlier lines, but never a password', async () => {
    const { ana } = await anaInTown();
    await ana.type('quien');
    await ana.type('saldo');
    for (const expected of ['saldo', 'quien', 'quien']) {
      await ana.input.press('ArrowUp');
      expect(await ana.input.inputValue()).toBe(expected);
    }
    expect(await ana.log.textContent()).not.toContain(PASSWORD);
  });

  it('narrows over a hundred moves down by what is typed', async () => {
    const { mud, ana } = await anaInTown(SCREENS.phone);
    await ana.type('gomoku bot');
    const moves = ana.page.getByRole('group', { name: 'Tus jugadas' }).getByRole('button');
    await playUntil(mud, moves.first());
    expect(await moves.count()).toBeGreaterThan(100);
    await ana.input.fill('A1');
    expect((await moves.allTextContents()).sort()).toEqual(['a1', 'a10', 'a11']);
  });

  it('keeps only the end of a long log', async () => {
    const { mud, ana } = await anaInTown();
    const { link } = mud.server.players.named('Ana')!.session!;
    for (const word of ['primera', 'segunda']) {
      link.send(Buffer.from(`${word}\r\n`.repeat(1000)));
      await ana.sees(word);
    }
    expect(await ana.log.locator('.block > div').count()).toBeLessThanOrEqual(1500);
  });

  it('logs in again by itself when the link drops, but not after a goodbye', async () => {
    const { mud, ana } = await anaInTown();
    mud.server.players.named('Ana')!.session!.link.close();
    await ana.sees('¡Hola de nuevo, Ana!');
    await ana.type('desconectar');
    await ana.sees('La conexión se ha cerrado.', '#notice');
    await ana.press('Volver a conectar');
    await ana.sees('Nombre:', '#prompt');
  });

  it('is the only page that may connect', async () => {
    const mud = await startWeb();
    const foreign = createServer((_request, response) => response.end('Another site'));
    await once(foreign.listen(0, '127.0.0.1'), 'listening');
    const page = await browser.newPage();
    onTestFinished(() => page.close().then(() => void foreign.close()));
    await page.goto(`http://127.0.0.1:${(foreign.address() as AddressInfo).port}/`);
    const complaint = page.waitForEvent('console', (message) =>
      message.text().includes('WebSocket'),
    );
    await page.evaluate(`void new WebSocket('ws://127.0.0.1:${mud.server.webPort}/')`);
    expect((await complaint).text()).toContain('403');
  });
});
