import { expect, it } from 'vitest';
import { TABLE_GAMES } from '../../../src/games/catalogue.js';
import { startMud } from '../../support/mud.js';

/** Two readers in a game, the one who moves first in front. */
async function duel(game: string) {
  const mud = await startMud();
  const pair = [await mud.player('Ana'), await mud.player('Bea')] as const;
  for (const player of pair) await player.type('lector on');
  await pair[0].type(`${game} duelo Bea 0`);
  await pair[1].type('aceptar');
  await mud.advance(10_000);
  const anaFirst = pair[0].last('Palenque.Match.State').legal.length > 0;
  return anaFirst ? pair : ([pair[1], pair[0]] as const);
}

async function chessAfter(moves: string) {
  const players = await duel('ajedrez');
  for (const [ply, move] of moves.split(' ').entries())
    expect(await players[ply % 2]!.command(move)).toMatchObject({ ok: true });
  return players;
}

it.each(TABLE_GAMES)('says no sentence twice as $id opens', async ({ id }) => {
  const ana = await (await startMud()).player('Ana');
  await ana.type('lector on');
  const opening = await ana.type(`${id} bot facil`);
  const sentences = opening.split(/\r?\n/).filter((row) => /\p{L}/u.test(row));
  expect(opening).toContain('Cómo se juega');
  expect(sentences).toEqual([...new Set(sentences)]);
});

it('still names the sides when the board is asked for', async () => {
  const [first] = await duel('cuatroenraya');
  expect(await first.type('tablero')).toContain('Juegas con las rojas.');
});

it('answers what the eye sees on a chess board', async () => {
  const [white, black] = await chessAfter('e4 e5 Cf3 Cc6 Ab5 d6');
  expect(await white.type('atacan c6')).toMatch(
    /blancas atacan c6 con alfil en b5\.\s+Las negras defienden c6 con peón en b7\./,
  );
  expect(await white.type('attackers a5')).toContain('Las negras atacan a5 con caballo en c6.');
  expect(await white.type('atacan')).toContain('`atacan e4`'.replaceAll('`', ''));
  expect(await white.type('diagonal b5')).toContain(
    'de a4 a e8: alfil blanco en b5, caballo negro en c6 y rey negro en e8.',
  );
  expect(await white.type('piezas caballos negros')).toMatch(
    /^Las negras.*: caballos en c6 y g8\./,
  );
  expect(await white.type('fen')).toContain(
    'r1bqkbnr/ppp2ppp/2np4/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4',
  );
  const moves = await white.type('jugadas');
  expect(moves).toContain('g1 (enroque)');
  expect(moves).toContain('c6 (captura caballo)');
  expect(await black.type('jugadas')).toContain('no tienes ninguna jugada');
  expect(await white.command('alfil de b5 a c6')).toMatchObject({ ok: true });
});

it('does not count a promoted pawn as captured', async () => {
  const [white] = await chessAfter('h4 g5 hxg5 h6 gxh6 a6 h7 a5 hxg8=D Txg8');
  expect(await white.type('capturadas')).toMatch(
    /Has capturado un caballo y 2 peones\.\s+\w+ ha capturado una dama\./,
  );
});

it('reads one sea at a time', async () => {
  const pair = await duel('flota');
  for (const player of pair) await player.type('listo');
  const [one] = pair;
  for (const question of ['tablero', 'mar', 'fila 1'])
    expect(await one.type(question)).toMatch(/^Mar de (?![^]*Tu mar)/);
  for (const question of ['mar mío', 'sea mine', 'fila 1 mio'])
    expect(await one.type(question)).toMatch(/^Tu mar(?![^]*Mar de)/);
  expect(await one.type('mar rival')).not.toMatch(/Barcos de/);
  expect(await one.type('mar Zoe')).toContain('¿Qué mar?');
});

it.each(['truco', 'escoba'])('names the cards in the moves of %s, as typed', async (game) => {
  const [first] = await duel(game);
  const moves = await first.type('jugadas');
  expect(moves).not.toMatch(/\d[oceb]\b/);
  const [, move] = /: (.*?)[,.]/.exec(moves)!;
  expect(move).toMatch(/ de (oros|copas|espadas|bastos)/);
  expect(await first.command(move!)).toMatchObject({ ok: true });
});

it('tells the hand so far in truco, and the cards to choose from', async () => {
  const [first, second] = await duel('truco');
  second.read();
  await first.type('a');
  expect(second.read()).toContain('Tus cartas:');
  expect(await second.type('bazas')).toMatch(/En primera: \w+ de \w+ de \w+\.\s+La mano vale 1/);
});

it('says what a rival scores in generala, and not each roll', async () => {
  const [first, second] = await duel('generala');
  second.read();
  await first.type('tirar', 'tirar todo');
  expect(second.read()).not.toContain('Tirada');
  expect(await second.type('mano')).toContain('en la tirada 2 de 3');
  await first.type('tachar doble');
  expect(second.read()).toContain('tacha doble');
});
