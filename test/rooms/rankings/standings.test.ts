import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { DAY } from '../../../src/base/duration.js';
import { range } from '../../../src/base/lists.js';
import { verbatim } from '../../../src/base/text/message.js';
import { Database } from '../../../src/mud/store/database.js';
import { migrate } from '../../../src/mud/store/migrations.js';
import { drawBoard } from '../../../src/rooms/rankings/boards.js';
import { Periods, periodsSchema } from '../../../src/rooms/rankings/periods.js';
import { Standings, standingsSchema } from '../../../src/rooms/rankings/standings.js';
import { temporaryHome } from '../../support/homes.js';
import { shown } from '../../support/languages.js';
import { ManualClock } from '../../support/manual-clock.js';

const ACCOUNTS = {
  name: 'accounts',
  steps: ['CREATE TABLE accounts (id INTEGER PRIMARY KEY, name)'],
};

const RULES = { least: 45, provisional: 110, yearlyDrift: 92.2 };

/** Ana and Bea as release 1 stored them, opened by this one. */
function upgraded() {
  const database = Database.open(join(temporaryHome(), 'test.db'));
  onTestFinished(() => database.close());
  migrate(database, [ACCOUNTS, { ...standingsSchema, steps: standingsSchema.steps.slice(0, 1) }]);
  database.execute(`INSERT INTO accounts VALUES (1, 'Ana'), (2, 'Bea'), (3, 'Cris');
    INSERT INTO standings VALUES ('raya', 1, 0, 9, 1, 2, 1800, 60, 0.06), ('raya', 2, 0, 1, 0, 0, 1900, 290, 0.06)`);
  migrate(database, [ACCOUNTS, standingsSchema, periodsSchema]);
  const clock = new ManualClock();
  const standings = new Standings(database, clock, () => RULES);
  standings.dateUndated();
  const listed = () =>
    standings
      .lines('raya', 5, { id: 1, name: 'Ana' })
      .map(({ name, rating }) => `${name} ${rating!.value}${rating!.isProvisional ? '?' : ''}`);
  return { database, clock, standings, listed };
}

it("release 1's standings open whole, and are the first season's", () => {
  const { database, clock, standings } = upgraded();
  const tally = { points: 0, wins: 9, draws: 1, losses: 2 };
  expect(standings.of('raya', 1)).toMatchObject({
    ...tally,
    rating: 1800,
    deviation: 60,
    volatility: 0.06,
  });
  const periods = new Periods(database, clock, () => 'UTC');
  expect(periods.reader.top([periods.now.season, 'raya'], 1)).toMatchObject([
    { name: 'Ana', ...tally },
  ]);
});

it('a year away takes a deviation from 60 to 110, and the rating below the settled ones', () => {
  const { clock, standings, listed } = upgraded();
  clock.advance(364 * DAY);
  standings.save('raya', 3, { ...standings.of('raya', 3), deviation: 20 });
  expect(standings.of('raya', 3).deviation).toBe(45);
  expect(listed()).toEqual(['Ana 1800', 'Cris 1500', 'Bea 1900?']);
  clock.advance(DAY);
  expect(standings.of('raya', 1).deviation).toBeCloseTo(110, 1);
  expect(listed()).toEqual(['Cris 1500', 'Bea 1900?', 'Ana 1800?']);
  clock.advance(50 * 365 * DAY);
  expect(standings.of('raya', 1).deviation).toBe(350);
});

it("a reader's own place is counted down to the hundredth", () => {
  const database = Database.open(join(temporaryHome(), 'test.db'));
  onTestFinished(() => database.close());
  migrate(database, [ACCOUNTS, standingsSchema]);
  const standings = new Standings(database, { now: () => 0 }, () => RULES);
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
