import { OPTION } from '../codes.js';
import type { OptionHandler } from '../wire.js';

export interface WindowSize {
  readonly width: number | null;
  readonly height: number | null;
}

const PAYLOAD_BYTES = 4;
const LARGEST_SIZE = 0xffff;

/** NAWS (RFC 1073): two 16-bit numbers, where zero means unknown. */
export function windowSizeOption(report: (size: WindowSize) => void): OptionHandler {
  return {
    code: OPTION.windowSize,
    subnegotiation(payload) {
      if (payload.length !== PAYLOAD_BYTES) return;
      report({ width: payload.readUInt16BE(0) || null, height: payload.readUInt16BE(2) || null });
    },
  };
}

/** What a client sends. A size that does not fit is sent as the nearest that does. */
export function windowSizePayload(width: number, height: number): Buffer {
  const fitted = (size: number): number => Math.min(Math.max(size, 0), LARGEST_SIZE);
  const payload = Buffer.alloc(PAYLOAD_BYTES);
  payload.writeUInt16BE(fitted(width), 0);
  payload.writeUInt16BE(fitted(height), 2);
  return payload;
}
