import { constants, deflateRawSync } from 'node:zlib';

/** How far back a repeat may be found, as a power of two: 8 KB holds the last few boards. */
const WINDOW_BITS = 13;
const HEADER = Buffer.of(0x78, 0x9c);
const EMPTY_LAST_BLOCK = Buffer.of(0x03, 0x00);
const ADLER_MODULUS = 65_521;

/**
 * A zlib stream (RFC 1950) that is written synchronously. Node's own stream runs on the thread
 * pool, where it would wait behind password hashes, and holds 280 KB. Here each piece is deflated
 * on its own with the output before it as its dictionary, which is all that a connection keeps.
 */
export class ZlibStream {
  private header = HEADER;
  private recent = Buffer.alloc(0);
  private adler = { sum: 1, sumOfSums: 0 };

  /** The peer can inflate all of `bytes` from what this gives. */
  write(bytes: Buffer): Buffer {
    if (bytes.length === 0) return bytes;
    const blocks = deflateRawSync(bytes, {
      finishFlush: constants.Z_SYNC_FLUSH,
      windowBits: WINDOW_BITS,
      dictionary: this.recent,
    });
    this.remember(bytes);
    return this.withHeader(blocks);
  }

  end(): Buffer {
    const checksum = Buffer.alloc(4);
    checksum.writeUInt16BE(this.adler.sumOfSums, 0);
    checksum.writeUInt16BE(this.adler.sum, 2);
    return this.withHeader(EMPTY_LAST_BLOCK, checksum);
  }

  private withHeader(...parts: Buffer[]): Buffer {
    const bytes = Buffer.concat([this.header, ...parts]);
    this.header = Buffer.alloc(0);
    return bytes;
  }

  private remember(bytes: Buffer): void {
    // A copy, or a view would keep the whole of a long answer alive.
    this.recent = Buffer.from(Buffer.concat([this.recent, bytes]).subarray(-(2 ** WINDOW_BITS)));
    let { sum, sumOfSums } = this.adler;
    for (const byte of bytes) {
      sum = (sum + byte) % ADLER_MODULUS;
      sumOfSums = (sumOfSums + sum) % ADLER_MODULUS;
    }
    this.adler = { sum, sumOfSums };
  }
}
