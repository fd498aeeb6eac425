import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { escapeData } from '../../protocol/telnet/frames.js';
import { standIn } from './stand-ins.js';
import type { Charset } from './link.js';

const BEYOND = { latin1: /[\u0100-\u{10ffff}]/gu, ascii: /[\u0080-\u{10ffff}]/gu };

/** The bytes to send for a text that already has its CR LF and its colour escapes. */
export function encodeText(text: string, charset: Charset): Buffer {
  // UTF-8 never contains byte 255, so it needs no escaping.
  if (charset === 'utf8') return Buffer.from(text);
  return escapeData(Buffer.from(text.replace(BEYOND[charset], standIn), 'latin1'));
}

/** Reads one line. Accented Latin-1 is almost never valid UTF-8, so the bytes tell which it is. */
export function decodeText(bytes: Buffer): { text: string; charset: Charset } {
  if (isUtf8(bytes)) return { text: bytes.toString(), charset: 'utf8' };
  // Windows clients put quotes and the euro sign where Latin-1 has control codes.
  return { text: iconv.decode(bytes, 'windows-1252'), charset: 'latin1' };
}
