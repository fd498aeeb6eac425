import type { Text } from '../../base/text/message.js';
import type { Output } from '../../base/text/output.js';
import type { Account } from '../accounts/accounts.js';
import type { Actor, Player } from '../accounts/player.js';

/** What features add to `ficha`, which anyone may read, and to `estado`, which is private. */
export class Sheets {
  /** What follows a name in `quien`. */
  titleOf: (account: Account) => Text | undefined = () => undefined;
  private readonly lines: ((account: Account, reader: Actor) => Output)[] = [];
  private readonly staffLines: ((account: Account, viewer: Actor) => Output)[] = [];
  private readonly statuses: ((player: Player) => Output)[] = [];

  addLines(lines: (account: Account, reader: Actor) => Output): void {
    this.lines.push(lines);
  }

  /** Lines of `ficha` that depend on what its reader may know. */
  addStaffLines(lines: (account: Account, viewer: Actor) => Output): void {
    this.staffLines.push(lines);
  }

  staffLinesOf(account: Account, viewer: Actor): Output {
    return this.staffLines.map((lines) => lines(account, viewer));
  }

  addStatus(status: (player: Player) => Output): void {
    this.statuses.push(status);
  }

  linesOf(account: Account, reader: Actor): Output {
    return this.lines.map((lines) => lines(account, reader));
  }

  statusOf(player: Player): Output {
    return this.statuses.map((status) => status(player));
  }
}
