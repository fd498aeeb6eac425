import type { Logger } from 'pino';
import { msg } from '../../../base/text/message.js';
import { asOneWord } from '../../../base/words.js';
import type { Commands } from '../../../mud/commands/commands.js';
import type { OwnerAnswer } from '../../../mud/net/owner-socket.js';
import type { Units } from '../../../mud/store/units.js';
import type { Board } from '../../rankings/boards.js';
import type { Rankings } from '../../rankings/rankings.js';
import { type Progress, championsOf } from './progress.js';

export interface CrowningParts {
  readonly units: Units;
  readonly log: Logger;
  readonly rankings: Rankings;
  readonly commands: Commands;
  /** Runs a staff command as the console. */
  readonly exec: (line: string) => Promise<OwnerAnswer>;
}

export const CHAMPIONS: Board = {
  id: 'gauntlets',
  title: msg('gauntlet.board'),
  figures: ['wins'],
};

/** In one pass, so that a value which holds a placeholder is only text. */
function filledIn(command: string, player: string, series: string): string {
  return command.replace(/%player%|%series%/g, (found) =>
    asOneWord(found === '%player%' ? player : series),
  );
}

/** In a unit of its own: it may fail, or write a document. */
function runApart({ units, log, exec }: CrowningParts, line: string): void {
  units.after(0, 'champion command', () =>
    units.when(exec(line), 'champion command', (answer) => {
      const { ok, text } = answer();
      if (!ok) log.warn({ line, answer: text }, 'champion command failed');
    }),
  );
}

export function crown(parts: CrowningParts, progress: Progress): void {
  const { series, rules, isLine } = progress;
  // Checked before they are filled in, so that no name can become the command.
  const commands = isLine
    ? []
    : rules.championCommands.filter((line) => parts.commands.isForConsole(line));
  for (const { accountId, name } of championsOf(progress)) {
    parts.rankings.countWin(CHAMPIONS, accountId);
    for (const command of commands) runApart(parts, filledIn(command, name, series.displayName));
  }
}
