import { describe, expect, it } from 'vitest';
import { FACES } from '../../../../src/games/board/memory/cards.js';
import { memory } from '../../../../src/games/board/memory/index.js';
import type { Options } from '../../../../src/games/board/memory/rules.js';
import { fold } from '../../../../src/base/words.js';
import type { BotLevel } from '../../../../src/games/engine/rules.js';
import { shippedModuleFile } from '../../../support/games/modules.js';
import { moduleSchema } from '../../../../src/games/engine/module.js';
import { stackedRng } from '../../../support/games/rng.js';
import { Table, drawing } from '../../../support/games/table.js';
import { catalogues } from '../../../support/languages.js';

const [ANA, BRUNO] = [0, 1];

/** Ana begins, and each column is a pair. */
function newTable(options: Partial<Options> = {}) {
  const row = FACES.slice(0, options.columns ?? 3);
  return new Table(memory, { options: { columns: 3, rows: 2, ...options } }).arrange((state) => ({
    ...state,
    toMove: ANA,
    faces: [...row, ...row],
  }));
}

function afterMisses(table: ReturnType<typeof newTable>, ...tries: string[]) {
  for (const cards of tries) table.play(cards).send({ kind: 'wake' });
  return table;
}

describe('a try', () => {
  it('that finds a pair scores and goes again', () => {
    const table = newTable().play('a1 a2');
    expect(table.news(BRUNO)).toBe('Ana destapa corazón en a2: ¡pareja!');
    expect([table.gmcp(ANA).pairs, table.state.toMove]).toEqual([[1, 0], ANA]);
  });

  it('that misses shows to all for a moment, and then passes the turn', () => {
    const table = newTable().play('a1 b1');
    expect(memory.rules.wakeAt(table.state)).toBe(2000);
    expect(table.gmcp('watcher').open).toMatchObject([{ face: 'heart' }, { face: 'star' }]);
    expect(table.type(BRUNO, 'c1')).toContain('Espera un momento');
    table.send({ kind: 'wake' });
    expect(memory.rules.waiting(table.state)).toMatchObject([{ seat: BRUNO }]);
    expect(JSON.stringify(table.gmcp(BRUNO))).not.toMatch(/heart|star/);
  });

  it.each(['a1 b2', 'A1, B2', 'a1b2', 'destapar a1 y 2b'])('can be typed whole: "%s"', (line) => {
    expect(newTable().type(ANA, line)).toBe(
      'Destapas corazón en a1 y estrella en b2: no hay pareja.',
    );
  });

  it.each([
    ['a1', 'ya tiene pareja'],
    ['b1', 'Acabas de destapar b1'],
    ['c1 c2', 'Escribe solo una más'],
    ['d1', 'fuera del tablero'],
    ['destapar', '¿Qué carta?'],
  ])('is not spent by "%s"', (line, cause) => {
    const table = newTable().play('a1 a2 b1');
    expect(table.type(ANA, line)).toContain(cause);
    expect(table.state.layout.flips).toHaveLength(3);
  });

  it('cannot pair a card with itself', () => {
    expect(newTable().type(ANA, 'a1 a1')).toContain('dos veces la misma carta');
  });
});

describe('the match', () => {
  it('is won by the most pairs, and drawn on equal pairs', () => {
    expect(newTable().play('a1 a2 b1 b2 c1 c2').outcome?.winners).toEqual([ANA]);
    const even = afterMisses(newTable({ columns: 4 }).play('a1 a2 b1 b2'), 'c1 d1');
    expect(even.play('c1 c2 d1 d2').outcome).toMatchObject({ winners: [], reason: 'same-pairs' });
  });

  it('goes to whoever is ahead when the tries run out', () => {
    const { outcome } = newTable({ maxTries: 2 }).play('a1 a2 b1 c1');
    expect(outcome).toMatchObject({ winners: [ANA], reason: 'try-limit' });
  });

  it('cannot be set up with an odd number of cards', () => {
    const read = moduleSchema(memory).safeParse({ ...shippedModuleFile('memory'), rows: 3 });
    expect(read.error?.issues[0]?.message).toContain('an even number of cards');
  });
});

it('a bot remembers more at a higher level', () => {
  const choice = (level: BotLevel, ...tries: string[]) => {
    const table = afterMisses(newTable({ columns: 6 }), 'b1 f1', ...tries).play('f2');
    return memory.bot.choose(table.view(table.state.toMove), level, stackedRng(0));
  };
  const [twin, guess] = [[5], [0]];
  const long = Array<string>(4).fill('c1 d1');
  expect([choice('facil', 'c1 d1'), choice('normal', 'c1 d1')]).toEqual([guess, twin]);
  expect([choice('normal', ...long), choice('dificil', ...long)]).toEqual([guess, twin]);
});

it('the board tells taken, turned and hidden cards apart in plain ASCII', () => {
  expect(newTable().play('a1 a2 b1').board(BRUNO, { unicode: false })).toBe(drawing`
         a     b     c
      +-----+-----+-----+
    1 |  3  |[ * ]| ::: |
      | cor | EST | ::: |
      +-----+-----+-----+
    2 |  3  | ::: | ::: |
      | cor | ::: | ::: |
      +-----+-----+-----+
      Ana: 1 pareja
      Bruno: 0 parejas
  `);
});

it.each(Object.entries(catalogues))('no two faces share a label in %s', (_language, catalogue) => {
  const labels = FACES.map((face) => fold(catalogue.plain({ key: `memory.faces.${face}` })));
  expect(new Set(labels.map((label) => label.slice(0, 3))).size).toBe(FACES.length);
});
