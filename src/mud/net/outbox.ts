import { itemAt } from '../../base/lists.js';

/** Bytes, or text that is to go as UTF-8. */
export type Chunk = Buffer | string;

/**
 * Makes one buffer of several chunks. Sinks may share it, so none may change it, and it is part of
 * a larger one, so a sink whose output has to wait should copy it.
 */
export type Join = (chunks: readonly Chunk[]) => Buffer;

export function asBytes(chunk: Chunk): Buffer {
  return typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
}

/** Where queued bytes go. */
export interface Sink {
  /** Sends all of its output for this turn, in one write. */
  write(chunks: readonly Chunk[], join: Join): void;
}

/** Node's own pool is so small that every move would need a new one. */
const BLOCK_BYTES = 32 * 1024;
/** Of UTF-8, for each of a string's units. */
const MOST_BYTES_PER_UNIT = 3;

function blockJoin(): Join {
  let block = Buffer.alloc(0);
  let end = 0;
  return (chunks) => {
    let most = 0;
    for (const chunk of chunks)
      most += typeof chunk === 'string' ? MOST_BYTES_PER_UNIT * chunk.length : chunk.length;
    if (end + most > block.length)
      [block, end] = [Buffer.allocUnsafe(Math.max(most, BLOCK_BYTES)), 0];
    const start = end;
    for (const chunk of chunks) {
      if (typeof chunk === 'string') end += block.write(chunk, end);
      else {
        block.set(chunk, end);
        end += chunk.length;
      }
    }
    return block.subarray(start, end);
  };
}

/** A crowd mostly gets the very same chunks, so a run of equal sinks shares one copy. */
function sharing(join: Join): Join {
  let previous: readonly Chunk[] = [];
  let joined: Buffer | null = null;
  return (chunks) => {
    const isRepeat =
      chunks.length === previous.length &&
      chunks.every((chunk, index) => chunk === previous[index]);
    if (!joined || !isRepeat) joined = join(chunks);
    previous = chunks;
    return joined;
  };
}

/** All output of one turn of the event loop, held back until that turn's writes are on disk. */
export class Outbox {
  private sinks: Sink[] = [];
  private chunks: Chunk[] = [];
  private readonly join = blockJoin();

  /** `onPending` is told when there is something to flush. */
  constructor(private readonly onPending: () => void) {}

  push(sink: Sink, chunk: Chunk): void {
    if (this.sinks.length === 0) this.onPending();
    this.sinks.push(sink);
    this.chunks.push(chunk);
  }

  /** A position that `dropFrom` can go back to. */
  get mark(): number {
    return this.sinks.length;
  }

  dropFrom(mark: number): void {
    this.sinks.length = mark;
    this.chunks.length = mark;
  }

  flush(): void {
    const { sinks, chunks } = this;
    this.sinks = [];
    this.chunks = [];
    const bySink = new Map<Sink, Chunk[]>();
    let own: Chunk[] = [];
    sinks.forEach((sink, index) => {
      if (index === 0 || sink !== sinks[index - 1]) {
        own = bySink.get(sink) ?? [];
        if (own.length === 0) bySink.set(sink, own);
      }
      own.push(itemAt(chunks, index));
    });
    const join = sharing(this.join);
    bySink.forEach((gathered, sink) => sink.write(gathered, join));
  }
}
