import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { range } from '../../../src/base/lists.js';
import { verbatim } from '../../../src/base/text/message.js';
import { Database } from '../../../src/mud/store/database.js';
import { migrate } from '../../../src/mud/store/migrations.js';
import { drawBoard } from '../../../src/rooms/rankings/boards.js';
import { Standings, standingsSchema } from '../../../src/rooms/rankings/standings.js';
import { temporaryHome } from '../../support/homes.js';
import { shown } from '../../support/languages.js';

const ACCOUNTS = {
  name: 'accounts',
  steps: ['CREATE TABLE accounts (id INTEGER PRIMARY KEY, name)'],
};

it("a reader's own place is counted down to the hundredth", () => {
  const database = Database.open(join(temporaryHome(), 'test.db'));
  onTestFinished(() => database.close());
  migrate(database, [ACCOUNTS, standingsSchema]);
  const standings = new Standings(database);
  for (const id of range(150)) {
    database.write('INSERT INTO accounts VALUES (?, ?)').run(id, `P${id}`);
    standings.save('raya', id, { ...standings.of('raya', id), points: 1000 - id });
  }
  const board = { id: 'raya', title: verbatim('Raya'), figures: ['points'] } as const;
  const ownLine = (id: number) =>
    shown(drawBoard(board, standings.lines('raya', 3, { id, name: `P${id}` })), { reader: true })
      .split('\n')
      .at(-1);
  expect([99, 100].map(ownLine)).toEqual([
    'Puesto: 100, Nombre: P99, Puntos: 901.',
    'Puesto: más de 100, Nombre: P100, Puntos: 900.',
  ]);
});
