import { isUtf8 } from 'node:buffer';
import { range } from '../../base/lists.js';
import { escapeData } from '../../protocol/telnet/codes.js';
import type { Charset } from './link.js';
import type { Chunk } from './outbox.js';
import { standIn, withoutOpeningMarks } from './stand-ins.js';
import iconv from 'iconv-lite';

/** What a client may be typing in when it is not UTF-8. */
export type CodePage = Extract<Charset, 'latin1' | 'cp850'>;

const CP850_UPPER_HALF = iconv.decode(Buffer.from(range(256).slice(128)), 'cp850');
const BEYOND = {
  latin1: /[\u0100-\u{10ffff}]/gu,
  ascii: /[\u0080-\u{10ffff}]/gu,
  cp850: new RegExp(`[^\\0-\\x7f${CP850_UPPER_HALF}]`, 'gu'),
};
/** With another accent after it, as in "Íñigo", it would pass for a Hebrew sign in UTF-8. */
const CP850_CAPITAL_I_ACUTE = 0xd6;

/** What to send for a text that already has its CR LF and its colour escapes. */
export function encodeText(text: string, charset: Charset): Chunk {
  // UTF-8 never contains byte 255, so it needs no escaping.
  if (charset === 'utf8') return text;
  const fitted = (charset === 'ascii' ? withoutOpeningMarks(text) : text).replace(
    BEYOND[charset],
    standIn,
  );
  return escapeData(
    charset === 'cp850' ? iconv.encode(fitted, charset) : Buffer.from(fitted, 'latin1'),
  );
}

/** Reads one line. Accents in a code page are almost never valid UTF-8, so the bytes tell which. */
export function decodeText(
  bytes: Buffer,
  codePage: CodePage = 'latin1',
): { text: string; charset: Charset } {
  const onlySeemsUtf8 = codePage === 'cp850' && bytes.includes(CP850_CAPITAL_I_ACUTE);
  if (isUtf8(bytes) && !onlySeemsUtf8) return { text: bytes.toString(), charset: 'utf8' };
  // Windows clients put quotes and the euro sign where Latin-1 has control codes.
  const table = codePage === 'latin1' ? 'windows-1252' : codePage;
  return { text: iconv.decode(bytes, table), charset: codePage };
}
