/** Makes one buffer of several. Sinks may share the result, so none may change it. */
export type Join = (chunks: readonly Buffer[]) => Buffer;

/** Where queued bytes go. */
export interface Sink {
  /** Receives one chunk of this turn's output. */
  gather(bytes: Buffer): void;
  /** Writes all that it gathered, in one write. Does nothing when it gathered nothing. */
  flush(join: Join): void;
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
    chunks.forEach((bytes, index) => sinks[index]?.gather(bytes));
    const join = sharingJoin();
    for (const sink of sinks) sink.flush(join);
  }
}
