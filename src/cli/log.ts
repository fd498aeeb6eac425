import { closeSync, openSync } from 'node:fs';
import { type LevelWithSilent, type Logger, destination, pino } from 'pino';
import { OWNER_ONLY } from '../mud/store/files.js';
import { writeFailure } from './home.js';
import { logPathIn } from './log-file.js';

export interface LogFlags {
  readonly logLevel: LevelWithSilent;
  readonly logStdout?: boolean;
}

/** While the log cannot be written, this much waits in memory and the rest is dropped. */
const MOST_WAITING_BYTES = 2 ** 20;

function openFile(homeDir: string): string {
  const path = logPathIn(homeDir);
  try {
    closeSync(openSync(path, 'a', OWNER_ONLY.file));
    return path;
  } catch (error) {
    throw writeFailure(homeDir, error);
  }
}

/** A JSON object a line, in the home's log file or on standard output. */
export function openLog(homeDir: string, { logLevel, logStdout }: LogFlags): Logger {
  const sink = destination({
    dest: logStdout ? process.stdout.fd : openFile(homeDir),
    sync: true,
    maxLength: MOST_WAITING_BYTES,
    // A reader that has stalled must not stall the players: its lines wait for the next one.
    retryEAGAIN: () => false,
  });
  // A log that cannot be written, as on a full disk, must not take the server with it.
  sink.on('error', () => undefined);
  return pino({ level: logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime }, sink);
}
