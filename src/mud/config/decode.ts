import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const UTF16_MARKS = new Set(['fffe', 'feff']);
const UTF8_MARK = /^\xef\xbb\xbf/;
const NO_BREAK_SPACE = /[\u00a0\u202f]/g;
/** The stretches of a line where a space is syntax: indentation, after `-` or `key:`, the end. */
const LAYOUT = /^[ \u00a0\u202f-]*(?:[\w-]+:[ \u00a0\u202f]*)?|[\u00a0\u202f]$/gm;

function decodeBytes(bytes: Buffer): string {
  if (UTF16_MARKS.has(bytes.toString('hex', 0, 2))) return iconv.decode(bytes, 'utf16');
  if (isUtf8(bytes)) return iconv.decode(bytes, 'utf8');
  // Line by line, since an old editor may have added its own lines to a UTF-8 file.
  const lines = bytes.toString('latin1').replace(UTF8_MARK, '').split('\n');
  return lines
    .map((line) => Buffer.from(line, 'latin1'))
    .map((line) => iconv.decode(line, isUtf8(line) ? 'utf8' : 'windows-1252'))
    .join('\n');
}

/** The text of a file, however it was saved or pasted. */
export function decodeText(bytes: Buffer): string {
  return decodeBytes(bytes)
    .normalize('NFC')
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(LAYOUT, (layout) => layout.replace(NO_BREAK_SPACE, ' '));
}
