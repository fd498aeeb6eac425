import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { startMud, type TestMud } from '../support/mud.js';
import { launchBrowser, SCREENS, visit, type Visitor } from './browser.js';
import { pressToTheEnd } from './pressing.js';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

/** A folder for a picture of each game, and a pattern for the ids of the only games to play. */
const { SCREENSHOTS, GAMES = '' } = process.env;

/** Options that end a match early, in whichever game has them. */
const SHORT_RULES = {
  'draw-after': 20,
  'max-deals': 1,
  'max-hands': 3,
  'max-rolls': 60,
  'max-rounds': 7,
  'max-tries': 20,
  'max-turns': 30,
};

function shortModules() {
  const files = readdirSync('data/modules').flatMap((id) => {
    const path = `modules/${id}/config.yml`;
    if (!existsSync(`data/${path}`)) return [];
    const shipped = parse(readFileSync(`data/${path}`, 'utf8'));
    const rules = Object.entries(SHORT_RULES).filter(([key, most]) => shipped[key] > most);
    return rules.length > 0 ? [[path, stringify(Object.fromEntries(rules))]] : [];
  });
  return Object.fromEntries(files);
}

async function catalogueOf(mud: TestMud, command: string, areShared = false) {
  const player = await mud.player('Bea');
  await player.type(command);
  const games = player.last('Palenque.Games');
  expect(games.length).toBeGreaterThan(5);
  return games.filter(({ id, shared = false }) => id.match(GAMES) && shared === areShared);
}

describe.each(Object.entries(SCREENS))('by pressing alone on a %s', (size, screen) => {
  async function arrive() {
    const mud = await startMud({ files: shortModules(), settings: { webPort: 0 } });
    const ana = await visit(browser, mud, screen);
    await ana.create('Ana');
    return { mud, ana };
  }

  const option = (ana: Visitor, name: string) => ana.press(new RegExp(`^\\S+ ${name}$`));

  async function finish(mud: TestMud, ana: Visitor, game: string) {
    await expect
      .poll(() => ana.gmcp('Palenque.Match.State').at(-1)?.game, { timeout: 20_000 })
      .toBe(game);
    const shoot = () =>
      SCREENSHOTS && ana.page.screenshot({ path: `${SCREENSHOTS}/${size}-${game}.png` });
    const start = ana.heard.length;
    const presses = await pressToTheEnd(mud, ana, shoot);
    if (presses === 0) await shoot();
    const states = ana.heard.slice(start).filter(({ name }) => name === 'Palenque.Match.State');
    const hadMoves = states.some(({ body }) => (body as { legal: string[] }).legal.length > 0);
    if (hadMoves) expect.soft(presses, game).toBeGreaterThan(0);
    expect
      .soft(ana.gmcp('Palenque.Match.End').at(-1)!.reason, game)
      .not.toMatch(/time|forfeit|left/);
  }

  it('every table game is finished', async () => {
    const { mud, ana } = await arrive();
    for (const { id, name } of await catalogueOf(mud, 'juegos')) {
      await ana.press('Jugar contra un bot');
      await option(ana, name);
      await finish(mud, ana, id);
    }
  }, 900_000);

  it('every casino game is finished', async () => {
    const { mud, ana } = await arrive();
    // Some games stake an item.
    expect(await mud.exec('objeto dar Ana 50 manzana')).toMatchObject({ ok: true });
    for (const { id, name } of await catalogueOf(mud, 'casino')) {
      await ana.press('Casino');
      await option(ana, name);
      const isDealt = () => ana.gmcp('Palenque.Match.State').at(-1)?.game === id;
      const answer = ana.page
        .locator('.slider > button, #answers button, #menu button, #actions button')
        .first();
      for (let asked = 0; !isDealt(); asked++) {
        expect(asked, `questions before ${id}`).toBeLessThan(6);
        await ana.answered();
        if (!isDealt()) await answer.click();
      }
      await finish(mud, ana, id);
      await mud.advance(120_000);
      await ana.button('Casino').waitFor();
    }
  }, 600_000);

  it('every shared casino table is bet at, and left once it throws again', async () => {
    const { mud, ana } = await arrive();
    const latest = () => ana.gmcp('Palenque.Match.State').at(-1)!.id;
    for (const { id, name } of await catalogueOf(mud, 'casino', true)) {
      await ana.press('Casino');
      await option(ana, name);
      await finish(mud, ana, id);
      const thrown = ana.gmcp('Palenque.Match.End').at(-1)!;
      expect(thrown.reason, id).toBe('thrown');
      await mud.advance(10_000);
      await expect.poll(latest, { timeout: 20_000 }).not.toBe(thrown.id);
      await ana.press('Salir');
      await ana.button('Casino').waitFor();
    }
  }, 600_000);

  it('a fight is finished', async () => {
    const { mud, ana } = await arrive();
    await ana.press('Luchar contra un bot');
    await ana.board.waitFor();
    expect(await ana.seriousFaults()).toEqual([]);
    await finish(mud, ana, 'ring');
  });

  it('a knockout is joined and played, and its final followed', async () => {
    const { mud, ana } = await arrive();
    const host = await mud.player('Bea');
    expect(await host.command('torneo crear cuatroenraya plazas=4')).toMatchObject({ ok: true });
    await ana.press('Torneos');
    await ana.press(/Unirse al torneo/);
    await ana.button('Tu torneo').waitFor();
    await host.type('torneo rellenar 1 normal', 'torneo empezar 1');
    const tournament = () => host.last('Palenque.Tournament');
    /** A drawn match is played again, so a round's matches are known only as they start. */
    const matchOn = (round: number, player = '') =>
      tournament().pairings.find(
        (each) =>
          each.round === round &&
          each.players.join().includes(player) &&
          each.match !== null &&
          mud.server.matches.isRunning(each.match),
      )?.match;
    const advanceUntil = async (isSo: () => unknown) => {
      for (let seconds = 0; !isSo(); seconds++) {
        expect(seconds).toBeLessThan(600);
        await mud.advance(1000);
      }
    };
    await advanceUntil(() => matchOn(1, 'Ana'));
    const semifinal = matchOn(1, 'Ana');
    expect(await pressToTheEnd(mud, ana)).toBeGreaterThan(2);
    expect(ana.gmcp('Palenque.Match.End').at(-1)!.winners).not.toContain('Ana');

    await advanceUntil(() => matchOn(2));
    const final = matchOn(2);
    await ana.press('Torneos');
    await ana.press(/Ver a /);
    await ana.button('Dejar de ver').waitFor();
    expect(await pressToTheEnd(mud, ana)).toBe(0);
    expect(ana.gmcp('Palenque.Match.End').map(({ id }) => id)).toEqual([semifinal, final]);
    await advanceUntil(() => tournament().state === 'over');
    await ana.sees(/El torneo 1 lo gana/);
  });
});
