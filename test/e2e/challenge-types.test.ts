import { describe, expect, it } from 'vitest';
import { type TestMud, startMud } from '../support/mud.js';
import { Script, favourAna, nextRound } from './scripts.js';
import { answer, heard, run } from './visitors.js';

/** Long enough for Rey's bouts and its wait for a challenger. */
const MOST_ROUNDS = 300;
const QUICK = ['equipos', 'desafio', 'satyr', 'subita', 'castillos']
  .map((type) => `${type}: { time: 30s }`)
  .join('\n');

async function connectAll(mud: TestMud) {
  const scripts: Script[] = [];
  for (const name of ['Ana', 'Bea', 'Cris', 'Dani']) scripts.push(await Script.connect(mud, name));
  await favourAna(mud);
  await mud.exec('rango Ana inmortal');
  return scripts;
}

/** Whoever is still in attacks when they can. */
async function playOut(mud: TestMud, scripts: readonly Script[]) {
  for (const script of scripts) await script.catchUp();
  for (let round = 0; !scripts.every(({ end }) => end); round++) {
    expect(round).toBeLessThan(MOST_ROUNDS);
    for (const { client, state, name } of scripts) {
      const attack = state.legal.find((move) => move.startsWith('matar '));
      const isIn = mud.server.matches.seatOf(mud.server.players.named(name)!);
      if (attack && isIn) await client.command(`jugar ${attack}`, state.seq);
    }
    await nextRound(mud, scripts);
  }
}

describe('over real sockets', () => {
  it.each([
    ['equipos ring=foso', ['inscribirse 1', 'entrar'], 'last-team', 2],
    ['rey', ['entrar'], 'longest-streak', 1],
    ['desafio ring=foso', ['inscribirse 1', 'empezar', 'entrar'], 'last-standing', 1],
    ['satyr ring=foso', ['inscribirse 1', 'empezar', 'entrar'], 'last-standing', 1],
    ['subita ring=foso', ['inscribirse 1', 'empezar', 'entrar'], 'last-standing', 1],
    ['castillos', ['inscribirse 1', 'empezar', 'entrar'], 'all-fell', 0],
  ])('a scored %s is played to its result', async (kind, lines, reason, winners) => {
    const mud = await startMud({ files: { 'challenges/types.yml': QUICK } });
    const scripts = await connectAll(mud);
    const organiser = scripts[0]!;
    await run(organiser.client, `organizar ${kind} puntuable`);
    for (const line of lines) {
      for (const { client } of line === 'empezar' ? [organiser] : scripts) await run(client, line);
    }
    await playOut(mud, scripts);
    for (const { end } of scripts) expect(end).toEqual(organiser.end);
    expect(organiser.end).toMatchObject({ id: 1, reason });
    expect(organiser.end!.winners).toHaveLength(winners);
    await heard(organiser.client);
    const text = await answer(organiser.client, 'ranking');
    for (const { name } of scripts) expect(text).toContain(name);
    for (const { client } of scripts) await run(client, 'ir plaza');
  });
});
