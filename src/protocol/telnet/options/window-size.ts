import { OPTION } from '../codes.js';
import type { OptionHandler } from '../wire.js';

export interface WindowSize {
  readonly width: number | null;
  readonly height: number | null;
}

const PAYLOAD_BYTES = 4;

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
