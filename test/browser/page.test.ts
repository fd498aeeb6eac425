import { once } from 'node:events';
import { readFileSync } from 'node:fs';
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

    await ana.press('Desafíos');
    await ana.press(/Organizar/);
    await ana.button(/^8 /).waitFor();
    expect(await ana.seriousFaults()).toEqual([]);
    await ana.press(/^8 /);
    await ana.press('Sí');
    await ana.press('Desafíos');
    await ana.press(/Inscribirse/);
    await ana.press(/^1 /);
    const bea = await telnetPlayer(mud, 'Bea');
    expect(await bea.command('inscribirse 1')).toMatchObject({ ok: true });
    await ana.press(/Entrar al ring/);
    await bea.command('entrar');
    const attack = ana.page
      .locator('#marks, #moves')
      .getByRole('button', { name: /Bea/, disabled: false });
    await playUntil(mud, attack.first());
    await attack.first().click();
    await ana.sees('Vas a por Bea');
    await mud.advance(600_000);
    const { winners } = await bea.nextGmcp('Palenque.Match.End');
    expect(winners).toHaveLength(1);
    await ana.button('Casino').waitFor();
  });

  it('chess is won by buttons against a telnet player, on a board that keeps its shape', async () => {
    const { mud, ana } = await anaInTown(screen);
    const bea = await telnetPlayer(mud, 'Bea');
    expect(await bea.command('ajedrez duelo Ana 0')).toMatchObject({ ok: true });
    await ana.press('Aceptar a Bea');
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
        await ana.move(move);
      }
    }
    expect(await bea.nextGmcp('Palenque.Match.End')).toMatchObject({ winners: ['Ana'] });
    await ana.sees(/jaque mate/i);

    expect(await ana.log.textContent()).not.toContain('♜');
    const boxes = await ana.board.locator('#drawing > div', { hasText: '▄' }).evaluateAll((rows) =>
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
  it('shows what others write as text, and never as something to press', async () => {
    const { mud, ana } = await anaInTown();
    const bea = await telnetPlayer(mud, 'Bea');

    const markup = '<img src=x onerror="document.title=1">';
    for (const said of [markup, '\x1b]8;;send:salir\x1b\\pulsa\x1b]8;;\x1b\\', '`salir` {bold}fin'])
      await bea.command(`decir ${said}`);
    await ana.sees(markup);
    await ana.sees('`salir` {bold}fin');
    const said = ana.log.locator('.block > div', { hasText: 'Bea dice' });
    expect(await said.count()).toBe(3);
    expect(await said.getByRole('button').allTextContents()).toEqual([]);
    await bea.command('torneo crear ajedrez titulo="<img src=x> `salir`"');
    await ana.press('Torneos');
    await ana.button(/Unirse.*<img src=x> `salir`/).waitFor();
    await ana.type(`decir ${markup}`);
    expect(await ana.page.locator('main img, .link[value=salir]').count()).toBe(0);
  });

  it('types a command that the text names when it is pressed', async () => {
    const { ana } = await anaInTown();
    await ana.log.getByRole('button', { name: 'practicar', exact: true }).last().click();
    await ana.board.waitFor();
    expect(await ana.log.locator('.echo').last().textContent()).toContain('practicar');
  });

  it('lights the squares of a piece, and is redrawn without a word or a move of the focus', async () => {
    const { mud, ana } = await anaInTown();
    await ana.type('ajedrez bot color=blancas');
    await ana.square('g1').click();
    const lit = await ana.board
      .locator('.lit')
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    expect(lit).toEqual([expect.stringContaining('f3'), expect.stringContaining('h3')]);
    await ana.square('f3').click();
    await playUntil(mud, ana.square('f3'));
    expect(await ana.board.locator(':focus').getAttribute('aria-label')).toContain('f3');
    const live = ':is([aria-live], [role=log], [role=status], [role=alert])';
    expect(await ana.page.locator(`${live} #drawing, #board${live}, #board ${live}`).count()).toBe(
      0,
    );
  });

  it('takes a double click for one press', async () => {
    const { ana } = await anaInTown();
    await ana.type('ajedrez bot color=blancas');
    await ana.square('e2').dblclick({ delay: 60 });
    await ana.square('e4').dblclick({ delay: 60 });
    await ana.sees('Turno de', '#clock');
    expect(await ana.log.locator('.echo', { hasText: 'jugar' }).allTextContents()).toEqual([
      expect.stringContaining('e2e4'),
    ]);
  });

  it('is played to the end of a game by keyboard alone', async () => {
    const { mud, ana } = await anaInTown();
    const { keyboard } = ana.page;
    const tabTo = async (target: Locator, key: string) => {
      await target.first().waitFor();
      for (let tabs = 0; !(await target.and(ana.page.locator(':focus')).count()); tabs++) {
        expect(tabs).toBeLessThan(40);
        await keyboard.press(key);
      }
    };
    await tabTo(ana.button('Jugar contra un bot'), 'Shift+Tab');
    await keyboard.press('Enter');
    await tabTo(ana.button(/Tres en raya/i), 'Tab');
    await keyboard.press('Enter');
    const free = ana.board.getByRole('button', { disabled: false });
    await playUntil(mud, free.first());
    await tabTo(free, 'Shift+Tab');
    let moves = 0;
    for (; !(await ana.button(/^Revancha/).isVisible()); moves++) {
      await keyboard.press('ArrowRight');
      await keyboard.press('Enter');
      await ana.log.locator('.echo', { hasText: 'jugar' }).nth(moves).waitFor();
      await ana.page.locator('#clock.mine').waitFor({ state: 'hidden' });
      await playUntil(mud, free.or(ana.button(/^Revancha/)).first());
    }
    expect(moves).toBeGreaterThanOrEqual(2);
    expect(ana.gmcp('Palenque.Match.End')).toHaveLength(1);
  });

  it('stakes what its slider says', async () => {
    const { ana } = await anaInTown(SCREENS.phone);
    for (const name of ['Casino', /Minas/]) await ana.press(name);
    await ana.page.getByRole('slider').fill('137');
    expect(await ana.seriousFaults()).toEqual([]);
    await ana.press('Cantidad 137');
    await ana.log.locator('.echo', { hasText: '137' }).waitFor();
  });

  it("plays a sound at the server's volume and pitch, unless muted", async () => {
    const { mud, ana } = await anaInTown();
    await ana.page.evaluate(`
      window.played = [];
      const { connect } = AudioNode.prototype;
      AudioBufferSourceNode.prototype.connect = function (next) {
        played.push([this.playbackRate.value, next.gain.value]);
        return connect.call(this, next);
      };
      undefined`);
    const { session } = mud.server.players.named('Ana')!;
    const play = async (pitch: number) => {
      mud.server.units.run('test', () =>
        session!.gmcp('Client.Media.Play', { name: 'palenque-move.wav', volume: 50, pitch }),
      );
      await ana.type(`decir ${pitch}`);
      await ana.sees(new RegExp(`Dices.*${pitch}`));
    };
    await ana.press('Silenciar');
    await play(4);
    await ana.press('Silenciar');
    await play(2);
    await expect.poll(() => ana.page.evaluate('played'), { timeout: 10_000 }).toEqual([[2, 0.5]]);
  });

  it("plays a sound from the operator's own folder, which sends no CORS header", async () => {
    const wave = readFileSync('data/sounds/palenque-move.wav');
    const folder = createServer((_request, response) => response.end(wave));
    await once(folder.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void folder.close());
    const url = `http://127.0.0.1:${(folder.address() as AddressInfo).port}/own/`;
    const files = {
      'config.yml': `sounds: { url: '${url}' }`,
      'modules/chess/config.yml': 'sounds: { start: gong.wav|0.5|2 }',
    };
    const mud = await startMud({ files, settings: { webPort: 0 } });
    const ana = await visit(browser, mud, SCREENS.desktop, url);
    await ana.create('Ana');
    await ana.page.evaluate(`
      window.played = [];
      const { play } = Audio.prototype;
      Audio.prototype.play = function () {
        return play.call(this).then(() => played.push([this.src, this.volume, this.playbackRate]));
      };
      undefined`);
    await ana.type('ajedrez bot');
    await expect
      .poll(() => ana.page.evaluate('played'), { timeout: 20_000 })
      .toEqual([[`${url}gong.wav`, 0.5, 2]]);
  });

  it('drops a disc in the column whose number is pressed', async () => {
    const { mud, ana } = await anaInTown();
    await ana.type('cuatroenraya bot');
    await playUntil(mud, ana.square('5'));
    const { x, width } = (await ana.square('5').boundingBox())!;
    const numbers = ana.board.locator('#drawing > div', { hasText: /1\s+2\s+3/ });
    const { y, height } = (await numbers.boundingBox())!;
    await ana.page.mouse.click(x + width / 2, y + height / 4);
    await ana.log.locator('.echo', { hasText: 'jugar 5' }).waitFor();
  });

  it("follows the player's language", async () => {
    const { ana } = await anaInTown();
    await ana.type('idioma en');
    await ana.button('Play a bot').waitFor();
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
