import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SECOND } from '../../../src/base/duration.js';
import { truco } from '../../../src/games/cards/truco/index.js';
import { TABLE_GAMES } from '../../../src/games/catalogue.js';
import { moduleSchema } from '../../../src/games/engine/module.js';
import { areSameRules, chooseRules } from '../../../src/rooms/setup/house-rules/chosen.js';
import { houseRulesOf } from '../../../src/rooms/setup/house-rules/offered.js';
import { shippedModule, shippedModuleFile } from '../../support/games/modules.js';
import { catalogues } from '../../support/languages.js';
import { gold } from '../../support/money.js';
import { startMud, type TestMud, type TestPlayer } from '../../support/mud.js';
import { comeBack, expectVerified, state } from '../../support/restart.js';
import { flat } from '../gauntlets/evening.js';
import { labels, startHall } from '../halls/hall.js';

async function pair(files = {}) {
  const mud = await startMud({ files });
  return { mud, ana: await mud.player('Ana'), bea: await mud.player('Bea') };
}

async function duel(mud: TestMud, host: TestPlayer, guest: TestPlayer, line: string) {
  expect(await host.command(line)).toMatchObject({ ok: true });
  await guest.type('aceptar');
  await mud.advance(3 * SECOND);
}

async function giveUp(mud: TestMud, player: TestPlayer, id = 1) {
  await player.type('abandonar', 'si');
  return JSON.parse((await mud.exec(`exportar ${id}`)).text);
}

function entryOf(id: string) {
  const game = TABLE_GAMES.find((each) => each.id === id)!;
  return { game, module: shippedModule(game) };
}

describe('house rules at a table', () => {
  it.each([
    ['truco', 'puntos=30 flor=sí', { points: 30, flor: true }],
    ['escoba', 'points=21', { points: 21 }],
    [
      'poker',
      'fichas=500 ciegas=25/50 ante=5',
      { points: 500, 'small-blind': 25, 'big-blind': 50, ante: 5 },
    ],
    ['chess', 'color=negras', { 'first-seat': 1 }],
    ['checkers', 'color=black', { 'first-seat': 0 }],
    ['reversi', 'color=blancas', { 'first-seat': 1 }],
    ['gomoku', 'tamaño=19', { size: 19 }],
    ['dots-and-boxes', 'tamano=3', { dots: 3 }],
    ['battleship', 'size=5', { size: 5 }],
    ['tic-tac-toe', 'infinito=no', { infinite: false }],
    ['liars-dice', 'comodin=si', { 'ones-wild': true }],
    ['dice-duel', 'al-mejor-de=7', { 'best-of': 7 }],
    ['high-card', 'best-of=1', { 'best-of': 1 }],
    ['reflexes', 'al-mejor-de=3', { 'best-of': 3 }],
    ['rock-paper-scissors', 'al-mejor-de=5', { 'first-to': 3 }],
  ])('plays and records %s with %s', async (game, typed, options) => {
    const { mud, ana, bea } = await pair();
    await duel(mud, ana, bea, `${game} duelo Bea 0 ${typed}`);
    expect((await giveUp(mud, ana)).options).toMatchObject(options);
    await expectVerified(mud, 1);
  });

  it.each([
    ['truco crear 100 puntos=20', 'Tras `puntos=` escribe 15 o 30.'],
    ['truco crear puntos=', 'Tras `puntos=` escribe 15 o 30.'],
    ['truco crear 100 reloj=5+3', 'Escribe puntos, flor, puntua, asientos, ritmo o pareja'],
    ['truco bot __proto__=1', 'no existe la opción «__proto__»'],
    ['truco crear 100 puntos=30 points=15', 'Has puesto puntos dos veces'],
    ['truco crear 100 puntos=30 puntos=15', 'Has puesto puntos dos veces'],
    ['gomoku duelo Bea 100 tamano=20', 'un número de 9 a 19'],
    ['poker crear 100 ciegas=10', '2 números de 1 a 10000, como 10/20'],
    ['poker crear 100 ciegas=20/10', 'con la pequeña delante'],
    ['poker crear 100 ciegas=500/1000', 'superar la ciega grande más el ante'],
    ['ajedrez crear 100 reloj=0+3', 'de 1 a 180 minutos más 0 a 60 segundos, como 5+3'],
    ['ajedrez crear 100 reloj=5+x', 'como 5+3'],
    ['ajedrez crear 100 color=blancas puntua=si', 'no puntúa'],
  ])('refuses %s, and holds nothing', async (line, answer) => {
    const { ana } = await pair();
    expect(flat(await ana.type(line))).toContain(answer.replaceAll('`', ''));
    expect(gold(ana)).toEqual([1000]);
    expect(await ana.type('mesas')).toContain('No hay ninguna mesa');
  });

  it('shows them to everyone before they sit', async () => {
    const { mud, ana, bea } = await pair();
    await ana.type('truco crear 0 asientos=2 flor=yes points=30');
    expect(flat(bea.read())).toContain('sin apuesta, con puntos=30 y flor=si');
    expect(await bea.type('mesas')).toContain('puntos=30');
    expect(bea.last('Palenque.Tables')[0]?.rules).toEqual({ points: '30', flor: 'yes' });
    await (await mud.player('Cruz')).type('ajedrez duelo Bea 0 color=negras reloj=5');
    expect(flat(bea.read())).toContain('con color=negras, reloj=5+0 y puntua=no');
    expect(bea.last('Palenque.Invite').rules).toEqual({
      color: 'black',
      clock: '5+0',
      rated: 'no',
    });
  });

  it.each([
    ['blancas', true],
    ['negras', false],
  ])('gives the host %s every time', async (color, opens) => {
    const { mud, ana } = await pair();
    for (let id = 1; id <= 6; id++) {
      await ana.type(`ajedrez bot facil color=${color}`);
      expect(state(ana).legal.length > 0).toBe(opens);
      await giveUp(mud, ana, id);
    }
  });

  it.each([
    ['', true],
    ['puntua=no', false],
  ])('with "%s", keeps them across a restart and in a rematch', async (typed, isRanked) => {
    const before = await pair();
    const { mud } = before;
    await duel(mud, before.ana, before.bea, `tresenraya duelo Bea 0 infinito=no ${typed}`);
    const [ana, bea] = await comeBack(mud, 'Ana', 'Bea');
    const [first, second] = state(ana).legal.length > 0 ? [ana, bea] : [bea, ana];
    for (const [index, square] of ['a1', 'a2', 'b1', 'b2', 'c1'].entries()) {
      await mud.advance(10 * SECOND);
      await (index % 2 === 0 ? first : second).type(square);
    }
    expect(/Ana[^]*Bea|Bea[^]*Ana/.test(await ana.type('ranking tresenraya'))).toBe(isRanked);
    await bea.type('revancha');
    expect(ana.last('Palenque.Invite').rules).toEqual({
      infinite: 'no',
      ...(!isRanked && { rated: 'no' }),
    });
  });

  it.each([
    ['duelo Bea 0 reloj=5+3', { base: 300_000, increment: 3000 }, false],
    ['duelo Bea 0 puntua=no', undefined, true],
    ['duelo Bea 0 color=negras', undefined, true],
    ['duelo Bea 100 puntua=no', undefined, false],
    ['bot facil', undefined, true],
  ])('gives the match of %s its clock and takebacks', async (line, clock, takebacks) => {
    const { mud, ana, bea } = await pair();
    await duel(mud, ana, bea, `ajedrez ${line}`);
    const record = await giveUp(mud, ana);
    expect([record.clock, record.takebacks ?? false]).toEqual([clock, takebacks]);
  });

  it('lists them in a menu that starts a match, and without one during it', async () => {
    const { mud, ana } = await pair();
    expect(flat(await ana.type('truco opciones'))).toContain('Admite 15 o 30. Ahora: 15.');
    expect(await ana.type('puntos', '20')).toContain('15 o 30');
    expect(flat(await ana.type('30'))).toContain('Ahora: 30.');
    await ana.type('5');
    expect(await ana.type('truco options')).toContain('puntos: los puntos para ganar');
    expect((await giveUp(mud, ana)).options).toMatchObject({ points: 30 });
  });

  it('leaves no menu in the way of a match that is typed after the list', async () => {
    const { ana } = await pair();
    await ana.type('tresenraya opciones', 'ajedrez bot color=blancas');
    expect(await ana.type('1')).not.toContain('Intro deja');
  });

  it('seats nobody at a standing table under rules other than those they typed', async () => {
    const { ana, bea } = await pair();
    await ana.type('ir taberna', 'sentarse ajedrez reloj=5+3');
    expect(await bea.type('ir taberna', 'sentarse ajedrez reloj=1+0')).toContain(
      'se juega con reloj=5+3',
    );
    expect(await bea.command('sentarse ajedrez clock=5+3')).toMatchObject({ ok: true });
  });

  it("keeps to an operator's bounds", async () => {
    const { ana } = await pair({
      'modules/truco/config.yml': 'house-rules: { points: { values: [9, 15] }, flor: null }',
    });
    expect(await ana.type('truco bot puntos=30')).toContain('9 o 15');
    expect(await ana.type('truco bot flor=si')).toContain('no existe');
    expect(await ana.command('truco bot puntos=9')).toMatchObject({ ok: true });
  });
});

describe('house rules in a hall', () => {
  it('takes them in one line, and shows them in the details', async () => {
    const { ana } = await startHall();
    expect(await ana.type('organizar truco puntos=20')).toContain('15 o 30');
    expect(await ana.type('organizar versus puntos=30')).toContain('No entiendo «puntos»');
    await ana.type('organizar truco puntos=30');
    expect(await ana.type('detalles 1')).toContain('Reglas de la casa: puntos=30');
    expect(ana.last('Palenque.Challenge').rules).toEqual({ points: '30' });
  });

  it('offers them in the menu, and plays under them', async () => {
    const { mud, ana, bea } = await startHall();
    await ana.type('organizar', '1', 'juegos', 'gomoku');
    expect(labels(ana)).toContain('Reglas de la casa/');
    expect(await ana.type('4', 'tamano', '9', '0', '7')).toContain('Reglas de la casa: tamano=9');
    await ana.type('8', 'si', 'inscribirse 1');
    await bea.type('inscribirse 1', 'entrar');
    await ana.type('entrar');
    await mud.advance(5 * SECOND);
    expect((await giveUp(mud, ana)).options).toMatchObject({ size: 9 });
  });

  it('does not score a match in which a colour was chosen', async () => {
    const { mud } = await startHall();
    const { text } = await mud.exec(
      'eventsadmin event create final ajedrez color=blancas puntuable',
    );
    expect(flat(text)).toContain('Con color=blancas y puntua=no no se puntúa');
  });
});

describe('the house rules of a module', () => {
  it('offers a clock in each game of alternate turns, and hands it over in milliseconds', () => {
    for (const { id, alternates = false } of TABLE_GAMES)
      expect([id, houseRulesOf(entryOf(id)).some(({ names }) => names.es === 'reloj')]).toEqual([
        id,
        alternates,
      ]);
    expect(chooseRules(entryOf('chess'), { reloj: '5+3' })).toMatchObject({
      clock: { base: 300_000, increment: 3000 },
    });
  });

  it('explains each shipped rule in a sentence of its own, and lists it in the manual', () => {
    const page = readFileSync(
      join(import.meta.dirname, '../../../docs/players/house-rules.md'),
      'utf8',
    );
    const rules = TABLE_GAMES.flatMap(({ id }) => houseRulesOf(entryOf(id)));
    const keys = rules.flatMap(({ about }) => ('key' in about ? about.key : []));
    expect(keys).toContain('house-rules.about.truco.flor');
    expect(keys.filter((key) => !catalogues.es.has(key))).toEqual([]);
    const isListed = ({ es, en }: { es: string; en: string }) =>
      new RegExp(`\`${es}\` +\\| \`${en}\``).test(page);
    expect(rules.map(({ names }) => names).filter((names) => !isListed(names))).toEqual([]);
  });

  it('counts the usual value as no rule at all', () => {
    expect(areSameRules(entryOf('truco'), { puntos: '15', puntua: 'si' }, {})).toBe(true);
    expect(areSameRules(entryOf('truco'), { puntos: '30' }, {})).toBe(false);
  });

  it('may only set options of the game', () => {
    const rules = { luck: { es: 'suerte', sets: ['luck'], most: 3 } };
    const { error } = moduleSchema(truco).safeParse({
      ...shippedModuleFile('truco'),
      'house-rules': rules,
    });
    expect(error?.issues).toMatchObject([{ path: ['house-rules', 'luck', 'sets'] }]);
  });
});
