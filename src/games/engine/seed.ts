import { type Cipher, createCipheriv, createHash, createHmac } from 'node:crypto';
import type { Rng } from './rng.js';

/** 256 secret bits, as 64 hexadecimal digits. */
export type Seed = string;
export const SEED_BYTES = 32;

/** Shown at the start of a match: the SHA-256 of the seed's digits, as `sha256sum` gives it. */
export function seedHash(seed: Seed): string {
  return createHash('sha256').update(seed).digest('hex');
}

/** A player's say in a seed that was promised before they chose it. */
export interface Mix {
  readonly phrase: string;
  /** What the match draws from in place of the promised seed. */
  readonly seed: Seed;
}

/** The HMAC-SHA-256 of the phrase, keyed by the promised seed's digits. */
export function mixed(promised: Seed, phrase: string): Mix {
  return { phrase, seed: createHmac('sha256', promised).update(phrase).digest('hex') };
}

/** Only `rules` streams are drawn on replay: the moves that the others chose are in the record. */
const PURPOSES = { rules: 0, auto: 1, bot: 2 } as const;
export type StreamPurpose = keyof typeof PURPOSES;

const WORD_RANGE = 2 ** 32;
const BLOCK = Buffer.alloc(256);

/** ChaCha20 keyed by the seed. The start draws from `rules` stream 0, and input n from stream n. */
export function stream(seed: Seed, purpose: StreamPurpose, index: number): Rng {
  // Most moves draw nothing, so the cipher is only set up on the first draw.
  let cipher: Cipher | undefined;
  let bytes: Buffer = BLOCK;
  let offset = BLOCK.length;

  const nextWord = (): number => {
    if (offset === bytes.length) {
      cipher ??= createCipheriv('chacha20', Buffer.from(seed, 'hex'), nonce(purpose, index));
      bytes = cipher.update(BLOCK);
      offset = 0;
    }
    offset += 4;
    return bytes.readUInt32LE(offset - 4);
  };

  return {
    below(bound) {
      if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE) {
        throw new RangeError(`Cannot draw a number below ${bound}`);
      }
      // Words past the last whole multiple of the bound would favour small numbers.
      const limit = WORD_RANGE - (WORD_RANGE % bound);
      let word = nextWord();
      while (word >= limit) word = nextWord();
      return word % bound;
    },
  };
}

/** OpenSSL's layout: a 4-byte block counter, then the 12-byte nonce. */
function nonce(purpose: StreamPurpose, index: number): Buffer {
  const bytes = Buffer.alloc(16);
  bytes.writeUInt32LE(PURPOSES[purpose], 8);
  bytes.writeUInt32LE(index, 12);
  return bytes;
}
