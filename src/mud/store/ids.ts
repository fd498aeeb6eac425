import type { Database, Write } from './database.js';
import type { Schema } from './migrations.js';

export const idsSchema: Schema = {
  name: 'ids',
  steps: ['CREATE TABLE last_id (id INTEGER NOT NULL) STRICT; INSERT INTO last_id VALUES (0);'],
};

/** The one series that challenges, tables and matches share. No id is given twice in a home. */
export class Ids {
  private readonly increase: Write;
  private readonly last: () => number;

  constructor(database: Database) {
    this.increase = database.write('UPDATE last_id SET id = id + 1');
    const query = database.query<{ id: number }>('SELECT id FROM last_id');
    this.last = () => query.get()?.id ?? 0;
  }

  next(): number {
    this.increase.run();
    return this.last();
  }
}
