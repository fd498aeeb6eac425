import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { SHIPPED_GAMES } from '../../src/games/catalogue.js';
import { verifyRecord } from '../../src/games/engine/replay.js';
import { type Match, RefusedError, createMatch, games } from '../../src/offline/index.js';
import { temporaryHome } from '../support/homes.js';

const ROOT = join(import.meta.dirname, '../..');

function playOut(match: Match) {
  while (!match.outcome) match.play(match.toAct[0]!, match.botMove(match.toAct[0]!, 'facil'));
  return match;
}

function sight(match: Match) {
  const seats = match.players.map((_, seat) => [match.view(seat), match.legal(seat)]);
  return JSON.stringify([seats, match.view(null), match.toAct, match.ms, match.outcome]);
}

function refusalOf(act: () => unknown) {
  try {
    act();
  } catch (error) {
    if (error instanceof RefusedError) return `${error.code}: ${error.message}`;
    throw error;
  }
  return 'accepted';
}

describe('a match offline', () => {
  it.each(games)('$id is left alone by its clone, which ends as it does', ({ id }) => {
    const match = createMatch(id, { seed: 3 });
    const before = sight(match);
    const clone = playOut(match.clone());
    expect(sight(match)).toBe(before);
    expect(playOut(match).record()).toEqual(clone.record());
    for (const language of ['es', 'en'] as const) expect(match.draw(0, { language })).toMatch(/\S/);
  });

  it('is not altered through what it gives', () => {
    const match = createMatch('poker', { seed: 1 });
    const before = sight(match);
    for (const list of [
      match.view(0).cards,
      match.legal(match.toAct[0]!),
      match.toAct,
      match.players,
    ])
      (list as unknown[]).length = 0;
    expect(sight(match)).toBe(before);
  });

  it('deals by its seed, and shows a watcher no hand', () => {
    const hand = (seed?: number) => createMatch('escoba', { seed }).view(0);
    expect(hand(1)).toEqual(hand(1));
    expect(hand(1)).not.toEqual(hand(2));
    expect(hand()).not.toEqual(hand());
    expect(createMatch('escoba').view(null).hand).toEqual([]);
  });

  it('takes options in either spelling, a bet, and a kind of fight', () => {
    expect(createMatch('truco', { seats: 4, options: { points: 30 } }).view(3).points).toBe(30);
    for (const key of ['draw-after', 'drawAfter'])
      expect(createMatch('chess', { options: { [key]: 20 } }).view(0).movesLeft).toBe(20);
    expect(createMatch('mines', { options: { stake: 50, bet: 5 } }).view(0)).toMatchObject({
      mineCount: 5,
      prize: 50,
    });
    const seats = [{ class: 'mago', level: 9 }, {}];
    const fight = createMatch('ring', {
      seats,
      options: { ring: 'foso', modifiers: { pvs: 500 } },
    });
    expect(fight.view(0)).toMatchObject({
      ring: 'foso',
      you: { class: 'mago', level: 9, maxPvs: 500 },
    });
  });

  it.each(['rey', 'equipos', 'desafio', 'satyr', 'subita', 'castillos'])(
    'fights %s to a record that verifies',
    (type) => {
      const match = playOut(createMatch('ring', { seed: 1, seats: 4, options: { type } }));
      expect(verifyRecord(match.record(), SHIPPED_GAMES.find)).toMatchObject({ ok: true });
    },
  );

  it('lets Crash climb while it waits, and a seat give up', () => {
    const crash = createMatch('crash', { seed: 7 });
    crash.wait(crash.view(0).countdownMs + 500);
    crash.play(0, 'retirar');
    expect(crash.outcome!.multiplier).toBeGreaterThan(1);
    const chess = createMatch('chess');
    chess.resign(0);
    expect(chess.outcome).toEqual({ places: [[1], [0]], winners: [1], reason: 'forfeit' });
  });

  it('throws what it refuses with its code, and stays as it was', () => {
    const match = createMatch('chess', { options: { firstSeat: 0 } });
    const before = sight(match);
    expect(refusalOf(() => match.play(1, 'e7e5'))).toMatch(/^not-your-turn: .*turn/);
    expect(refusalOf(() => match.botMove(1))).toMatch(/^not-your-turn/);
    for (const move of ['e2e5', 'hola', 'e2', '', null])
      expect(refusalOf(() => match.play(0, move))).toMatch(/^illegal-move: \S/);
    expect(refusalOf(() => match.play(0, undefined as never))).toMatch(/^bad-argument: move/);
    expect(refusalOf(() => match.view(2))).toMatch(/^bad-argument: seat.*0 to 1/);
    expect(refusalOf(() => match.wait(-1))).toMatch(/^bad-argument: ms/);
    expect(refusalOf(() => match.botMove(0, 'x' as never))).toMatch(
      /^bad-argument: level.*dificil/,
    );
    expect(refusalOf(() => match.record())).toMatch(/^wrong-state/);
    expect(sight(match)).toBe(before);
    match.play(0, 'Cf3');
    expect(match.view(1).last).toBe('g1f3');
    match.resign(1);
    expect(refusalOf(() => match.play(1, 'e7e5'))).toMatch(/^wrong-state/);
  });

  it.each([
    ['go', {}, /^not-found: .*chess/],
    ['truco', { seats: 3 }, /takes 2 or 4, not 3/],
    ['truco', { points: 30 }, /settings\.points/],
    ['truco', { options: { puntos: 30 } }, /options\.puntos: expected one of .*points/],
    ['truco', { options: { points: 1000 } }, /options\.points: expected a whole number/],
    ['chess', { seats: [{ name: 'Ana' }, { name: 'ana' }] }, /a different name/],
    ['mines', { options: { stake: 0 } }, /options\.stake/],
    ['roulette', { options: { bet: 'azul' } }, /^bad-argument/],
    ['ring', { seats: 1e9 }, /seats.*500/],
    ['ring', { options: { ring: '../config' } }, /options\.ring: expected one of .*arena/],
    ['ring', { seats: [{ class: 'bardo' }, {}] }, /seats\.0\.class.*mago/],
  ])('names what is wrong with %s %j', (id, settings, cause) => {
    expect(refusalOf(() => createMatch(id, settings as never))).toMatch(cause);
  });
});

it('runs the example of the manual, and loads no database or network code', async () => {
  const page = readFileSync(join(ROOT, 'docs/scripts/offline.md'), 'utf8');
  const example = /```js\n([^]*?)```/.exec(page)![1]!;
  const folder = temporaryHome({
    'example.mjs': example.replace('palenque/games', join(ROOT, 'dist/offline/index.js')),
    'hooks.mjs': `
      import { appendFileSync } from 'node:fs';
      export function load(url, context, next) {
        appendFileSync(new URL('loaded.txt', import.meta.url), url + '\\n');
        return next(url, context);
      }`,
    'main.mjs': `
      import { register } from 'node:module';
      register('./hooks.mjs', import.meta.url);
      await import('./example.mjs');`,
  });
  const { stdout } = await promisify(execFile)(process.execPath, [join(folder, 'main.mjs')]);
  const loaded = readFileSync(join(folder, 'loaded.txt'), 'utf8');
  expect(stdout).toMatch(/reason: 'points'/);
  const named = (pattern: RegExp) => [...new Set(loaded.match(pattern))].sort();
  expect(named(/(?<=^node:)\w+/gm)).toEqual(['buffer', 'crypto', 'fs', 'path', 'url']);
  expect(named(/(?<=\/dist\/(?:mud\/|(?=protocol|rooms|client|cli)))\w+/g)).toEqual(['config']);
  expect(
    named(/(?<=node_modules\/)[\w-]+/g).filter((name) =>
      /sql|lowdb|telnet|^ws$|pino|prom/.test(name),
    ),
  ).toEqual([]);
  expect(named(/(?<=node_modules\/)[\w-]+/g)).toContain('zod');
});
