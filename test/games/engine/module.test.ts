import { describe, expect, it } from 'vitest';
import { ticTacToe } from '../../../src/games/board/tic-tac-toe/index.js';
import { moduleSchema } from '../../../src/games/engine/module.js';
import { shippedModuleFile } from '../../support/games/modules.js';

const file = shippedModuleFile(ticTacToe.id);
const board = file.board as { cross: object };
const read = (changes: object) => moduleSchema(ticTacToe).safeParse({ ...file, ...changes });

describe('a module file', () => {
  it('gives the common keys, the options and the look apart', () => {
    expect(read({ 'time-limit': '2m' }).data).toMatchObject({
      enabled: true,
      timeLimit: 120_000,
      options: { turnTime: 20_000, infinite: true, drawAfter: 60 },
      look: { lines: { color: 'blue' } },
    });
  });

  it('reads sounds as people write them, and nothing as silence', () => {
    const sounds = { full: 'POP | 0,5 | 1.2', bare: 'POP', blank: ' ', missing: null };
    expect(read({ sounds }).data?.sounds).toEqual({
      full: { name: 'POP', volume: 0.5, pitch: 1.2 },
      bare: { name: 'POP', volume: 1, pitch: 1 },
      blank: null,
      missing: null,
    });
  });

  it.each([
    [{ enabled: 'maybe' }, 'enabled', 'true or false'],
    [{ sounds: { win: 'POP|loud' } }, 'sounds.win', 'NAME|volume|pitch'],
    [{ infinite: 3 }, 'infinite', 'true or false'],
    [{ enabld: true }, '', 'enabled, display-name'],
    [{ infinit: true }, '', 'expected one of turn-time, infinite'],
    [{ board: { ...board, lines: 'mauve' } }, 'board.lines', 'a style'],
    [{ board: { ...board, cross: { ...board.cross, ascii: '×' } } }, 'board.cross.ascii', 'ASCII'],
    [
      { board: { ...board, cross: { ...board.cross, unicode: '❌' } } },
      'board.cross.unicode',
      '1 column',
    ],
  ])('locates mistake %#', (changes, path, words) => {
    const issues = read(changes).error?.issues.map((issue) => [
      issue.path.join('.'),
      issue.message,
    ]);
    expect(issues).toEqual([[path, expect.stringContaining(words)]]);
  });
});
