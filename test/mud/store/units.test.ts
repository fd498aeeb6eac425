import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { Chunk } from '../../../src/mud/net/outbox.js';
import { Database, DatabaseInUse } from '../../../src/mud/store/database.js';
import { assign, Tracked, TrackedMap, TrackedSet } from '../../../src/mud/store/journal.js';
import { migrate, NewerFormat } from '../../../src/mud/store/migrations.js';
import { Units } from '../../../src/mud/store/units.js';
import { temporaryHome } from '../../support/homes.js';
import { ManualClock } from '../../support/manual-clock.js';
import fc from 'fast-check';

const NOTES = { name: 'notes', steps: ['CREATE TABLE notes (text TEXT)'] };

function setUp() {
  const path = join(temporaryHome(), 'test.db');
  const database = Database.open(path);
  onTestFinished(() => database.close());
  migrate(database, [NOTES]);
  const clock = new ManualClock();
  const failures: unknown[] = [];
  const log = pino({ enabled: false });
  const units = new Units({
    database,
    clock,
    log,
    onCommitFailure: (error) => failures.push(error),
  });
  const heard: string[] = [];
  const sink = {
    write(chunks: readonly Chunk[]) {
      for (const bytes of chunks) heard.push(`${bytes}${database.hasWrites ? ' (too early)' : ''}`);
    },
  };
  const insert = database.write('INSERT INTO notes VALUES (?)');
  const note = (text: string) => {
    insert.run(text);
    units.outbox.push(sink, Buffer.from(text.slice(0, 10)));
  };
  const notes = () =>
    database
      .query<{ text: string }>('SELECT text FROM notes')
      .all()
      .map(({ text }) => text);
  return { path, database, clock, units, failures, heard, note, notes, insert };
}

function fail(): never {
  throw new Error('on purpose');
}

describe('units', () => {
  it('speak only after the commit', async () => {
    const { units, note, heard } = setUp();
    units.run('a', () => note('one'));
    units.run('b', () => note('two'));
    expect(heard).toEqual([]);
    await nextTurn();
    expect(heard).toEqual(['one', 'two']);
  });

  it('undo the writes and output of one that throws, and of no other', async () => {
    const { units, note, notes, heard } = setUp();
    units.run('a', () => note('one'));
    expect(units.run('b', () => (note('lost'), fail()))).toBe(false);
    units.run('c', () => {
      units.run('inner', () => (note('lost'), fail()));
      note('two');
    });
    units.run('d', () => (units.run('inner', () => note('lost')), fail()));
    await nextTurn();
    expect([notes(), heard]).toEqual([
      ['one', 'two'],
      ['one', 'two'],
    ]);
  });

  it('keep exactly the appends and writes of those that end well, in order', () => {
    type Step = 'append' | 'write' | 'read' | { steps: Step[]; throws: boolean };
    const { unit } = fc.letrec<{ step: Step; unit: Step }>((tie) => ({
      step: fc.oneof({ maxDepth: 4 }, fc.constantFrom('append', 'write', 'read'), tie('unit')),
      unit: fc.record({ steps: fc.array(tie('step'), { maxLength: 4 }), throws: fc.boolean() }),
    }));
    const { units, database, insert, notes } = setUp();
    const append = database.append('INSERT INTO notes VALUES (?)');
    const property = fc.property(fc.array(unit, { maxLength: 5 }), (turn) => {
      database.execute('DELETE FROM notes');
      units.endTurn();
      const [kept, reads]: [string[], [string[], string[]][]] = [[], []];
      let count = 0;
      const take = (step: Step) => {
        if (step === 'read') reads.push([notes(), [...kept]]);
        else if (typeof step === 'string') {
          kept.push(String(++count));
          (step === 'append' ? append : insert.run)(String(count));
        } else {
          const before = kept.length;
          units.run('unit', () => (step.steps.forEach(take), step.throws && fail()));
          if (step.throws) kept.length = before;
        }
      };
      turn.forEach(take);
      units.endTurn();
      expect([database.hasWrites, notes()]).toEqual([false, kept]);
      for (const [read, expected] of reads) expect(read).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('say nothing of a turn whose append the disk had no room for, and stop', async () => {
    const { units, database, note, heard, failures } = setUp();
    database.query('PRAGMA max_page_count = 8').get();
    units.run('small', () => note('one'));
    units.run('large', () => database.append('INSERT INTO notes VALUES (?)')('x'.repeat(1e6)));
    await nextTurn();
    expect([heard, failures]).toMatchObject([[], [{ code: 'SQLITE_FULL' }]]);
  });

  it('undo changes in memory, timers and jobs', async () => {
    const { units, clock } = setUp();
    const map = new TrackedMap<string, number>(units).set('kept', 1);
    const set = new TrackedSet<string>(units).add('kept');
    const value = new Tracked(units, 1);
    const object = { field: 1 };
    const ran: string[] = [];
    const timer = units.after(10, 'kept', () => ran.push('kept'));
    units.run('failing', () => {
      map.set('kept', 2).set('new', 3).clear();
      set.add('new').clear();
      value.value = 2;
      assign(units, object, { field: 2 });
      timer.cancel();
      units.after(5, 'new', () => ran.push('timer'));
      units.when(Promise.resolve(), 'job', () => ran.push('job'));
      fail();
    });
    clock.advance(10);
    await nextTurn();
    expect([[...map], [...set], value.value, object.field, ran]).toEqual([
      [['kept', 1]],
      ['kept'],
      1,
      1,
      ['kept'],
    ]);
  });

  it('say nothing of a turn that the disk had no room for, and stop', async () => {
    const { units, database, note, heard, failures } = setUp();
    database.query('PRAGMA max_page_count = 8').get();
    units.run('small', () => note('one'));
    units.run('large', () => note('x'.repeat(1_000_000)));
    await nextTurn();
    expect(heard).toEqual([]);
    expect(failures).toMatchObject([{ code: 'SQLITE_FULL' }]);
    expect(units.run('later', () => note('two'))).toBe(false);
  });
});

describe('the database', () => {
  it.each([true, NaN, Infinity, 2 ** 53, undefined, Buffer.from('a')])(
    'refuses to bind %s',
    (value) => {
      expect(() => setUp().insert.run(value as never)).toThrow('Cannot store');
    },
  );

  it('is opened by one server at a time', () => {
    expect(() => Database.open(setUp().path)).toThrow(DatabaseInUse);
  });

  it('runs only the migrations that it lacks, and refuses a newer format', () => {
    const { database, insert, notes } = setUp();
    insert.run('one');
    migrate(database, [
      { ...NOTES, steps: [...NOTES.steps, 'UPDATE notes SET text = upper(text)'] },
    ]);
    expect(notes()).toEqual(['ONE']);
    expect(() => migrate(database, [NOTES])).toThrow(NewerFormat);
  });
});
