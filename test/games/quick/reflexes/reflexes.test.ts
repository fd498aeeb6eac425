import { describe, expect, it } from 'vitest';
import { reflexes } from '../../../../src/games/quick/reflexes/index.js';
import { shippedModule, shippedModuleFile } from '../../../support/games/modules.js';
import { moduleSchema } from '../../../../src/games/engine/module.js';
import { shareOfPoints } from '../../../support/games/playout.js';
import { stackedRng } from '../../../support/games/rng.js';
import { Table } from '../../../support/games/table.js';

const WAKE = { kind: 'wake' } as const;

function lit(options = {}) {
  const table = new Table(reflexes, { options });
  table.send(WAKE);
  return table;
}

describe('reflexes', () => {
  it('lights after 1.5 to 4.5 seconds, with no clock running until then', () => {
    const states = [0, 3000].map((draw) => new Table(reflexes, { rng: stackedRng(draw) }).state);
    expect(states.map(reflexes.rules.wakeAt)).toEqual([1500, 4500]);
    expect(states.flatMap(reflexes.rules.waiting)).toEqual([]);
  });

  it('loses the round to a false start, and does not punish the rival for following it', () => {
    const table = new Table(reflexes);
    expect(table.type(0, '')).toMatch(/SALIDA FALSA.*Bruno se lleva la ronda/s);
    expect(table.type(1, 'ya')).toContain('ya está decidida');
    expect(table.state.rounds.winners).toEqual([1]);
  });

  it('gives the round to the first shot, and allows each seat only one', () => {
    const table = lit();
    table.type(1, ' ¡YA! ');
    expect(table.type(1, '')).toContain('un intento por ronda');
    expect(table.type(0, '')).toContain('Bruno se lleva la ronda');
  });

  it('does not wait long for the slower shot', () => {
    const table = lit();
    table.type(0, 'ya');
    table.send(WAKE);
    expect(table.news(0)).toMatch(/Bruno no llega a disparar.*Te llevas la ronda/s);
  });

  it('replays a round in which nobody fires', () => {
    expect(lit().play('pasar pasar').state.rounds.winners).toEqual([null]);
  });

  it('ends at three rounds won', () => {
    const table = new Table(reflexes);
    for (const round of [1, 2, 3]) {
      expect(table.outcome).toBeNull();
      table.type(0, 'ya');
      if (round < 3) table.send(WAKE);
    }
    expect(table.outcome).toMatchObject({ winners: [1] });
  });

  it('with words, fires only on the one shown, and takes an early one for a false start', () => {
    const options = { word: true, words: ['kiwi', 'taxi'] };
    const table = lit(options);
    const word = table.view(0).word!;
    expect(table.news(0, { reader: true })).toBe(`¡${word}!`);
    for (const wrong of ['', word === 'kiwi' ? 'taxi' : 'kiwi']) {
      expect(table.type(0, wrong)).toBe(`Así no se dispara. Escribe ${word}.`);
    }
    expect(table.type(0, word.toUpperCase())).toContain('Disparas en');
    expect(new Table(reflexes, { options }).type(0, 'taxi')).toContain('SALIDA FALSA');
  });

  it('rejects a target word that is already a move', () => {
    const file = { ...shippedModuleFile('reflexes'), words: ['Pasar'] };
    expect(() => moduleSchema(reflexes).parse(file)).toThrow('other than');
  });

  it('has bots that are quicker at each level', () => {
    const { options } = shippedModule(reflexes);
    expect(shareOfPoints(reflexes, options, ['dificil', 'normal'], 4)).toBe(1);
    expect(shareOfPoints(reflexes, options, ['normal', 'facil'], 4)).toBe(1);
  });
});
