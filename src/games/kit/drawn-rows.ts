import { memoize } from '../../base/memoize.js';
import type { Line } from '../../base/text/line.js';
import type { Display } from '../../base/text/output.js';
import { keepPainted } from '../../base/text/painted.js';

/** About 15 MB. Past it, all are forgotten at once. */
const MOST_KEPT = 12_000;

type Store = (look: object) => (display: Display) => Map<string, DrawnRows>;

function emptyStore(): Store {
  return memoize(() => memoize(() => new Map()));
}

let store = emptyStore();
let count = 0;

/** Rows of boards that were drawn before. A move changes few, and drawing is much of its cost. */
export class DrawnRows {
  private readonly known = new Map<string, readonly Line[]>();

  private constructor(private readonly display: Display) {}

  /** Those of one look and display, for boards of one `shape`. */
  static of(look: object, display: Display, shape: string): DrawnRows {
    if (count > MOST_KEPT) [store, count] = [emptyStore(), 0];
    const byShape = store(look)(display);
    let rows = byShape.get(shape);
    if (!rows) byShape.set(shape, (rows = new DrawnRows(display)));
    return rows;
  }

  get(key: string): readonly Line[] | undefined {
    return this.known.get(key);
  }

  keep(key: string, lines: readonly Line[]): readonly Line[] {
    for (const line of lines) keepPainted(line, this.display);
    this.known.set(key, lines);
    count++;
    return lines;
  }
}
