import { COMMAND, IAC } from './codes.js';

/** Doubles byte 255, which would otherwise start a command. */
export function escapeData(bytes: Buffer): Buffer {
  if (!bytes.includes(IAC)) return bytes;
  return Buffer.from(bytes.toString('latin1').replaceAll('\xff', '\xff\xff'), 'latin1');
}

export function commandFrame(...codes: number[]): Buffer {
  return Buffer.from([IAC, ...codes]);
}

const SUBNEGOTIATION_END = commandFrame(COMMAND.endSubnegotiation);

export function subnegotiationFrame(option: number, payload: Buffer): Buffer {
  const start = commandFrame(COMMAND.subnegotiation, option);
  return Buffer.concat([start, escapeData(payload), SUBNEGOTIATION_END]);
}
