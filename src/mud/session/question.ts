import type { Refusal } from '../../base/refusal.js';
import type { Text } from '../../base/text/message.js';
import type { AmountRange } from '../../protocol/gmcp.js';
import type { Action } from '../commands/reply.js';

/** Something asked of a player. It closes when answered, and stays open if the answer is refused. */
export interface Question {
  readonly kind: 'name' | 'password' | 'confirm' | 'amount' | 'text' | 'menu' | 'page';
  readonly prompt: Text;
  /** Answers that a client can offer as buttons. */
  readonly suggestions?: readonly { readonly label: Text; readonly line: Text }[] | undefined;
  readonly range?: AmountRange | undefined;
  /** The action for a line that answers it, or null to try the line as a command. */
  read(line: string): Action | null;
  /** For a line that is neither an answer nor a command's full name. */
  readonly hint?: Refusal;
  /** Any command but chat closes it, so that a stray `si` much later confirms nothing. */
  readonly passing?: boolean;
  /** `volver` leads to an earlier question. Otherwise it only cancels. */
  readonly leadsBack?: boolean;
  /** Sends its GMCP message, if that is not `Palenque.Prompt`. */
  announce?(): void;
}
