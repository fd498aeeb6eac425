import { itemAt } from '../../base/lists.js';

/** Makes one buffer of several. Sinks may share the result, so none may change it. */
export type Join = (chunks: readonly Buffer[]) => Buffer;

/** Where queued bytes go. */
export interface Sink {
  /** Sends all of its output for this turn, in one write. */
  write(chunks: readonly Buffer[], join: Join): void;
}

/** A crowd mostly gets the very same chunks, so a run of equal sinks shares one copy. */
function sharingJoin(): Join {
  let previous: readonly Buffer[] = [];
  let joined: Buffer | null = null;
  return (chunks) => {
    const isRepeat =
      chunks.length === previous.length &&
      chunks.every((bytes, index) => bytes === previous[index]);
    if (!joined || !isRepeat) joined = Buffer.concat(chunks);
    previous = chunks;
    return joined;
  };
}

/** All output of one turn of the event loop, held back until that turn's writes are on disk. */
export class Outbox {
  private sinks: Sink[] = [];
  private chunks: Buffer[] = [];

  /** `onPending` is told when there is something to flush. */
  constructor(private readonly onPending: () => void) {}

  push(sink: Sink, bytes: Buffer): void {
    if (this.sinks.length === 0) this.onPending();
    this.sinks.push(sink);
    this.chunks.push(bytes);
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
    const bySink = new Map<Sink, Buffer[]>();
    let own: Buffer[] = [];
    sinks.forEach((sink, index) => {
      if (index === 0 || sink !== sinks[index - 1]) {
        own = bySink.get(sink) ?? [];
        if (own.length === 0) bySink.set(sink, own);
      }
      own.push(itemAt(chunks, index));
    });
    const join = sharingJoin();
    bySink.forEach((gathered, sink) => sink.write(gathered, join));
  }
}
