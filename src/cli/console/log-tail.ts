import { open } from 'node:fs/promises';
import { z } from 'zod';
import { type Line, line, span } from '../../base/text/line.js';
import type { Style } from '../../base/text/style.js';
import { printable } from '../../client/terminal/kit/ansi.js';
import { DIM } from '../../client/terminal/kit/frame.js';

/** Of a log that has grown by more than this, only the end is read. */
const MOST_BYTES = 64 * 1024;
const LINE_FEED = 0x0a;
/** pino's levels, the gravest first. */
const ALARMS: readonly { level: number; mark: string; style: Style }[] = [
  { level: 50, mark: 'ERROR ', style: { bold: true, color: 'red' } },
  { level: 40, mark: 'WARN ', style: { color: 'yellow' } },
];

const entrySchema = z.looseObject({ level: z.number(), time: z.string(), msg: z.string() });
const errorSchema = z.object({ message: z.string() });

function shortly(value: unknown): string {
  if (typeof value === 'string') return value;
  return errorSchema.safeParse(value).data?.message ?? JSON.stringify(value);
}

/** A line of the log as a person reads it. One that is not the server's is shown as it is. */
export function logLine(json: string): Line {
  try {
    const { level, time, msg, ...fields } = entrySchema.parse(JSON.parse(json));
    const alarm = ALARMS.find((each) => level >= each.level);
    const given = Object.entries(fields).filter(([, value]) => value !== null && value !== '');
    const details = given.flatMap(([name, value]) =>
      line(span(` ${printable(name)}=`, DIM), printable(shortly(value))),
    );
    const [clock = ''] = new Date(time).toTimeString().split(' ');
    const event = span(printable((alarm?.mark ?? '') + msg), alarm?.style ?? { color: 'green' });
    return line(span(clock, DIM), ' ', event, details);
  } catch {
    return [span(printable(json))];
  }
}

/** Follows the log's file, which costs the server nothing. */
export class LogTail {
  private position = 0;

  constructor(private readonly path: string) {}

  /** The whole lines written since the last call. */
  async read(): Promise<string[]> {
    const file = await open(this.path).catch(() => null);
    if (!file) return [];
    try {
      const { size } = await file.stat();
      // A shorter file has been rotated.
      const unread = size < this.position ? 0 : this.position;
      const start = Math.max(unread, size - MOST_BYTES);
      const { buffer, bytesRead } = await file.read(Buffer.alloc(size - start), 0, null, start);
      const end = buffer.subarray(0, bytesRead).lastIndexOf(LINE_FEED) + 1;
      this.position = start + end;
      const lines = buffer.toString('utf8', 0, end).split('\n');
      return lines.slice(start > unread ? 1 : 0, -1);
    } finally {
      await file.close();
    }
  }
}
