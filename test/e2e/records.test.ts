import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { MatchRecord } from '../../src/games/engine/record.js';
import { temporaryHome } from '../support/homes.js';
import { startMud } from '../support/mud.js';
import { palenque } from '../support/server-process.js';
import { fightToTheEnd, startChallenge } from './scripts.js';
import { answer, heard, run } from './visitors.js';

function verify(contents: string | object) {
  const text = typeof contents === 'string' ? contents : JSON.stringify(contents);
  return palenque('verify', join(temporaryHome({ 'record.json': text }), 'record.json'));
}

/** The first player takes the top row. */
async function playTicTacToe() {
  const mud = await startMud();
  const scripts = await startChallenge(mud, 'tresenraya');
  const { players, toAct } = scripts[0].state;
  const [first, second] =
    scripts[0].name === players[toAct[0]!] ? scripts : [scripts[1], scripts[0]];
  for (const [turn, square] of ['a1', 'a2', 'b1', 'b2', 'c1'].entries()) {
    await run((turn % 2 === 0 ? first : second).client, square);
  }
  return { winner: first, loser: second };
}

describe('Tic-Tac-Toe as a challenge', () => {
  it('is won with three in a row, and leaves both free in the hall', async () => {
    const { winner, loser } = await playTicTacToe();
    const verdict = `Gana ${winner.name} con tres en raya.`;
    expect(await heard(winner.client)).toContain(`¡Victoria! ${verdict}`);
    expect(await heard(loser.client)).toContain(verdict);
    expect(loser.end).toMatchObject({ game: 'tic-tac-toe', winners: [winner.name] });
    expect(await answer(loser.client, 'mirar')).toMatch(/Sala de desafíos[^]*Aquí: /);
    await run(winner.client, 'sur');
  });
});

describe('verify', () => {
  it('accepts an exported Tic-Tac-Toe, but no changed seed, move or result', async () => {
    const { winner } = await playTicTacToe();
    await heard(winner.client);
    const copied = await answer(winner.client, 'exportar 1');
    const record = JSON.parse(/\{.*\}/.exec(copied)![0]) as MatchRecord;
    const { inputs, outcome } = record;
    const [genuine, ...forged] = await Promise.all([
      verify(copied),
      verify({ ...record, seed: '0'.repeat(64) }),
      verify({ ...record, inputs: inputs.with(-1, { ...inputs.at(-1)!, move: 'c3' } as never) }),
      verify({ ...record, outcome: { ...outcome, winners: [1 - outcome.winners[0]!] } }),
      verify('Querida Ana:\nte gané.\n'),
      verify({ name: 'palenque' }),
    ]);
    expect(genuine.stdout).toContain(`5 inputs end in a win for ${winner.name}`);
    expect(genuine.code).toBe(0);
    expect(forged).toEqual(
      [
        'The seed does not match',
        'The inputs stop before the match is over',
        'but the record says',
        'as a match record',
        'This is not a match record',
      ].map((cause) => ({ code: 1, stdout: '', stderr: expect.stringContaining(cause) })),
    );
  });

  it('accepts an exported fight, but not one whose fighters gave no orders', async () => {
    const mud = await startMud();
    const scripts = await startChallenge(mud, 'versus');
    const { winners } = await fightToTheEnd(mud, scripts);
    const { text } = await mud.exec('exportar 1');
    const record = JSON.parse(text) as MatchRecord;
    const [genuine, forged] = await Promise.all([
      verify(text),
      verify({ ...record, inputs: record.inputs.filter(({ kind }) => kind !== 'move') }),
    ]);
    expect(genuine).toMatchObject({ code: 0, stderr: '' });
    expect(genuine.stdout).toContain(`a win for ${winners[0]}`);
    expect(forged).toMatchObject({ code: 1, stderr: expect.stringContaining('does not verify') });
  });
});
