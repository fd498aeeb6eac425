import { expect, it } from 'vitest';
import { range } from '../../../src/base/lists.js';
import { hasTurns } from '../../../src/client/core/situation.js';
import { nameFor } from '../../e2e/visitors.js';
import { type TestPlayer, startMud } from '../../support/mud.js';

async function startOmiq(size: number) {
  const mud = await startMud();
  const names = range(size).map(nameFor);
  const fighters: TestPlayer[] = [];
  for (const name of names) fighters.push(await mud.player(name));
  const ines = await mud.player('Ines', { rank: 'inmortal' });
  await ines.type('organizar desafio ring=anduar');
  for (const fighter of fighters) await fighter.type('inscribirse 1');
  await ines.type('empezar 1');
  for (const fighter of fighters) await fighter.type('entrar');
  await mud.advance(6000);
  return { mud, names, fighters, ines };
}

function stateOf(player: TestPlayer) {
  const state = player.last('Palenque.Match.State');
  const view = state.view as Record<'here' | 'scores', { name: string }[]>;
  const [here, scores] = [view.here, view.scores].map((rows) => rows.map(({ name }) => name));
  return { ...state, here: here!, scores: scores! };
}

it('names everybody in a fight of 50', async () => {
  const { names, fighters, ines } = await startOmiq(50);
  const { players, seat, toAct, crowd } = stateOf(fighters[40]!);
  expect([players.length, toAct.length, players[seat!], crowd]).toEqual([
    50,
    50,
    names[40],
    undefined,
  ]);
  await ines.type('ver 1');
  expect(stateOf(ines).scores).toEqual(players);
});

it('names only those nearby in a larger one, and still says who may act', async () => {
  const { names, fighters, ines } = await startOmiq(51);
  for (const [index, fighter] of fighters.entries()) {
    const state = stateOf(fighter);
    expect(state).toMatchObject({ seat: 0, crowd: 51, players: [names[index], ...state.here] });
    expect(state.toAct).toEqual(range(state.players.length));
    expect(hasTurns({ ...state, toAct: [0] })).toBe(false);
  }

  const fighter = fighters.findLast((each) => stateOf(each).here.length > 0)!;
  const [own, rival] = stateOf(fighter).players;
  await fighters[names.indexOf(rival!)]!.type('esperar', 'esperar', 'esperar');
  expect(await fighter.command(`matar ${rival}`, stateOf(fighter).seq)).toMatchObject({ ok: true });
  const { players, toAct } = stateOf(fighter);
  expect(toAct.map((seat) => players[seat])).toEqual(players.filter((name) => name !== rival));

  await ines.type('ver 1');
  const watched = stateOf(ines);
  expect(watched).toMatchObject({ seat: null, crowd: 51, players: watched.scores });
  expect(watched.scores).toHaveLength(20);

  await fighter.type('abandonar', 'si');
  const out = stateOf(fighter);
  expect(out.scores).toEqual([...watched.scores.filter((name) => name !== own), own]);
  expect([out.players[out.seat!], out.toAct.includes(out.seat!)]).toEqual([own, false]);
});
