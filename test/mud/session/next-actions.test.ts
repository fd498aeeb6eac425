import { describe, expect, it } from 'vitest';
import { startMud } from '../../support/mud.js';
import { arrive } from '../../support/presser.js';

const nameFor = (index: number) => `Visita${String.fromCharCode(97 + index)}`;

describe.each([
  ['es', 'Jugar contra un bot', 'Luchar contra un bot'],
  ['en', 'Play a bot', 'Fight a bot'],
])('a first visit in %s', (language, bot, fight) => {
  it('reaches every table game in two presses, and a fight in one', async () => {
    const mud = await startMud();
    const first = await arrive(mud, 'Ana', language);
    await first.player.type('juegos');
    const games = first.player.last('Palenque.Games');
    expect(games.length).toBeGreaterThan(20);
    for (const [index, { id, name }] of games.entries()) {
      const visitor = await arrive(mud, nameFor(index), language);
      await visitor.press(bot);
      await visitor.send(visitor.options.find(({ label }) => label === name)!.key);
      expect(visitor.player.last('Palenque.Match.State').game).toBe(id);
    }
    await first.press(fight);
    expect(first.player.last('Palenque.Match.State').game).toBe('ring');
  });
});

it('reaches every casino game by presses', async () => {
  const mud = await startMud();
  const first = await arrive(mud, 'Ana');
  await first.press('Casino');
  const reached = [];
  const games = first.options.filter(({ label }) => label !== 'Tragaperras');
  for (const [index, { key }] of games.entries()) {
    const visitor = await arrive(mud, nameFor(index));
    const { player } = visitor;
    // One game stakes items, and a new character has none.
    await mud.exec(`objeto dar ${nameFor(index)} 3 manzanas`);
    await visitor.press('Casino');
    await visitor.send(key);
    for (let step = 0; step < 3 && player.gmcp('Palenque.Match.State').length === 0; step++) {
      const asked = player.link.messages.findLast(({ name }) => /Menu|Prompt/.test(name))!;
      const size = () =>
        player.last('Palenque.Actions')[0]?.line ??
        String(player.last('Palenque.Prompt').range!.usual[0]);
      await visitor.send(asked.name === 'Palenque.Menu' ? visitor.options[0]!.key : size());
    }
    reached.push(player.last('Palenque.Match.State').game);
  }
  const offered = first.player.last('Palenque.Games');
  expect(reached).toEqual(offered.map(({ id }) => id));
});

it("reaches a slot machine's button from the casino's menu", async () => {
  const mud = await startMud();
  const ana = await arrive(mud, 'Ana');
  await ana.press('Casino');
  await ana.choose('Tragaperras');
  await ana.choose('La Despensa');
  await ana.press('Girar: La Despensa');
  await ana.send('casino tragaperras minerales');
  expect(ana.labels).toContain('Girar: La Veta');
});

it.each([
  ['chess', true],
  ['high-card', false],
  ['reflexes', false],
  ['poker', false],
  ['truco', false],
])('offers a takeback against a bot only where the game has them: %s', async (game, has) => {
  const ana = await arrive(await startMud(), 'Ana');
  await ana.send(`${game} bot`);
  expect(ana.labels).toContain('Abandonar');
  expect(ana.labels.includes('Deshacer')).toBe(has);
});

it('sends the list only when it changes, and only to who asked', async () => {
  const mud = await startMud();
  const [{ player }, bea] = [await arrive(mud, 'Ana'), await mud.player('Bea')];
  await player.type('mirar', 'quien');
  expect(player.gmcp('Palenque.Actions')).toHaveLength(1);
  expect(bea.gmcp('Palenque.Actions')).toEqual([]);
  expect(await bea.type('menu', '1', 'ajedrez')).toContain('Ajedrez');
  expect(bea.last('Palenque.Match.State').game).toBe('chess');
});

it('opens a staked table, joins, watches, draws and plays again', async () => {
  const mud = await startMud();
  const [ana, bea, eva] = [
    await arrive(mud, 'Ana'),
    await arrive(mud, 'Bea'),
    await arrive(mud, 'Eva'),
  ];
  await bea.player.type('lector on');
  await ana.press('Mesas');
  await ana.choose('Abrir');
  await ana.choose('Ajedrez');
  const { least, most, usual } = ana.player.last('Palenque.Prompt').range!;
  expect([least, most]).toEqual([0, Object.values(ana.player.last('Palenque.Wallet'))[0]]);
  expect(ana.labels).toEqual([]);
  await ana.send(String(usual[1]));
  await bea.press('Mesas');
  await bea.choose('Ajedrez con Ana');
  await mud.advance(10_000);
  await eva.press('Ver una partida');
  await eva.choose('Ana');
  await eva.press('Dejar de ver');
  await ana.press('Ofrecer tablas');
  await bea.press('Rechazar');
  expect(bea.labels).toEqual(['Ofrecer tablas', 'Abandonar']);
  await bea.press('Ofrecer tablas');
  await ana.press('Aceptar las tablas');
  expect(ana.player.last('Palenque.Match.End').outcome).toBe('draw');
  await ana.press('Revancha');
  await bea.press('Aceptar a Ana');
  await mud.advance(10_000);
  await ana.press('Abandonar');
  await ana.send('si');
  expect(bea.player.last('Palenque.Match.End').outcome).toBe('win');
});

it('answers a takeback', async () => {
  const mud = await startMud();
  const [ana, bea] = [await arrive(mud, 'Ana'), await arrive(mud, 'Bea')];
  await ana.send('ajedrez duelo Bea 0 puntua=no');
  await bea.press('Aceptar a Ana');
  await mud.advance(10_000);
  const [white, black] = ana.player.last('Palenque.Match.State').legal.length
    ? [ana, bea]
    : [bea, ana];
  await white.send('e4');
  await white.press('Deshacer');
  await black.press('Dejar que deshaga');
  expect(white.player.last('Palenque.Match.State').legal).toHaveLength(20);
});

it('walks, takes up a challenge and enters its ring', async () => {
  const mud = await startMud();
  const [ana, bea] = [await arrive(mud, 'Ana'), await arrive(mud, 'Bea')];
  await bea.press('Ir a otro sitio');
  await bea.choose(/taberna/i);
  await ana.send('retar Bea');
  await bea.press('Ir a: ');
  await bea.press('Aceptar a Ana');
  for (const each of [ana, bea]) await each.press('Entrar al ring');
  expect(bea.player.last('Palenque.Match.State').game).toBe('ring');
});

it('bets again, and greys out a spin while the reels turn', async () => {
  const mud = await startMud();
  const ana = await arrive(mud, 'Ana');
  await ana.send('coinflip 10 cara');
  await mud.advance(8_000);
  await ana.press('Otra vez');
  expect(ana.labels).toEqual(['Salir']);
  await mud.advance(8_000);
  await ana.press('Salir');
  await ana.press('Tragaperras');
  await ana.choose(/./);
  await ana.press('Girar');
  expect(ana.player.last('Palenque.Actions')[0]!.enabled).toBe(false);
  await mud.advance(20_000);
  await ana.press('Girar');
});

it('joins and starts a tournament, and follows its games', async () => {
  const mud = await startMud();
  const [ana, bea] = [await arrive(mud, 'Ana'), await arrive(mud, 'Bea')];
  await ana.send('torneo crear ajedrez plazas=2');
  await bea.press('Torneos');
  await bea.choose('Unirse');
  await ana.press('Completar el torneo');
  if (ana.labels.some((label) => label.startsWith('Empezar'))) await ana.press('Empezar el torneo');
  await mud.advance(30_000);
  await ana.press('Torneos');
  await ana.choose(/Ver a .*Bea/);
  expect(ana.player.last('Palenque.Match.State')).toMatchObject({ game: 'chess', seat: null });
});

it('seeks with house rules, and tells only who waits to wait', async () => {
  const mud = await startMud();
  const [ana, bea] = [await arrive(mud, 'Ana'), await arrive(mud, 'Bea')];
  await ana.press('Buscar rival');
  for (const label of ['Juegos de mesa', 'reglas de la casa', 'Ajedrez', 'reloj'])
    await ana.choose(label);
  await ana.send('5+3');
  await ana.choose('Buscar rival');
  expect(await ana.player.type('0')).toContain('Mientras tanto');
  expect(ana.player.last('Palenque.Seek').options).toEqual(['clock=5+3']);
  expect(ana.labels).toContain('Dejar de buscar');
  await bea.send('buscar rival');
  await bea.choose('Ana');
  expect(bea.player.read()).not.toContain('Mientras tanto');
  expect(bea.player.last('Palenque.Match.State').game).toBe('chess');
});
