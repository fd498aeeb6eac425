import { memoize } from '../../base/memoize.js';
import type { Line } from '../../base/text/line.js';
import type { Display } from '../../base/text/output.js';
import { Piece } from '../../base/text/painted.js';

/** About 15 MB. Past it, all are forgotten at once. */
const MOST_KEPT = 20_000;

type Store = (look: object) => (display: Display) => Map<number, KeptPieces>;

function emptyStore(): Store {
  return memoize(() => memoize(() => new Map()));
}

let store = emptyStore();
let count = 0;

/** The parts of a board that were drawn before. There are few, and drawing is much of a move's cost. */
export class KeptPieces {
  frame: readonly Line[] | undefined;
  private readonly byKindAndPlace: ((readonly Piece[])[] | undefined)[] = [];
  /** Most squares look alike, and fewer objects are quicker to reach. */
  private readonly byContents = new Map<string, readonly Piece[]>();

  private constructor(private readonly display: Display) {}

  /** Those of one look and display, for boards of one `shape`. */
  static of(look: object, display: Display, shape: number): KeptPieces {
    if (count > MOST_KEPT) [store, count] = [emptyStore(), 0];
    const byShape = store(look)(display);
    let kept = byShape.get(shape);
    if (!kept) byShape.set(shape, (kept = new KeptPieces(display)));
    return kept;
  }

  /** A piece for each of the part's lines. */
  get(kind: number, place: number): readonly Piece[] | undefined {
    return this.byKindAndPlace[kind]?.[place];
  }

  keep(kind: number, place: number, lines: readonly Line[]): readonly Piece[] {
    const contents = JSON.stringify(lines);
    const pieces =
      this.byContents.get(contents) ?? lines.map((spans) => new Piece(spans, this.display));
    this.byContents.set(contents, pieces);
    (this.byKindAndPlace[kind] ??= [])[place] = pieces;
    count += pieces.length;
    return pieces;
  }
}
