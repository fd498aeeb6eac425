import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = process.env.RECORDS_DIR ?? join(import.meta.dirname, '../../../shared/records');

/** Games that other people played, one JSON object a line. They are not part of this project. */
export function realGames<Game>(file: string): Game[] {
  const lines = readFileSync(join(FOLDER, file), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
