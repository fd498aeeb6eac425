import { expect } from 'vitest';
import { type TestMud, type TestPlayer, startMud } from '../../support/mud.js';

export const LOBBY = 20_000;
export const PAUSE = 8_000;
export const NAMES = ['Ana', 'Bea', 'Ciro', 'Dani', 'Eva', 'Fito', 'Gala', 'Hugo', 'Inma'];

export async function exec(mud: TestMud, ...lines: string[]) {
  for (const line of lines) expect(await mud.exec(line), line).toMatchObject({ ok: true });
}

/** A server with these players, of whom Ana is an immortal, and a series `noche` of two `raya`s. */
export async function evening(count = 2, config = '') {
  const mud = await startMud({ files: { 'config.yml': config } });
  const players: TestPlayer[] = [];
  for (const name of NAMES.slice(0, count)) players.push(await mud.player(name));
  await exec(
    mud,
    'rango Ana inmortal',
    'eventsadmin event create raya tic-tac-toe premio=4',
    'eventsadmin gauntlet create noche raya raya',
  );
  return { mud, players, ana: players[0]!, bea: players[1]!, ciro: players[2]! };
}

export async function startPlaying(mud: TestMud) {
  await exec(mud, 'eventsadmin gauntlet start noche');
  await mud.advance(LOBBY);
}

/** Makes the first legal move, if it is this player's turn. */
export async function moveOnce(player: TestPlayer) {
  const [move] = player.last('Palenque.Match.State').legal;
  if (move) await player.command(`jugar ${move}`);
}

/** Both make a move, and then the loser gives up. */
export async function beat(winner: TestPlayer, loser: TestPlayer) {
  for (const player of [winner, loser, winner]) await moveOnce(player);
  expect(await loser.command('abandonar si')).toMatchObject({ ok: true });
}

export function points(player: TestPlayer) {
  const { standings } = player.last('Palenque.Gauntlet');
  return Object.fromEntries(standings.map(({ name, points }) => [name, points]));
}

/** Text without the line breaks that wrapping put in it. */
export function flat(text: string) {
  return text.replace(/\s+/g, ' ');
}
