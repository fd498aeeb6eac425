import { COMMAND, OPTION, commandFrame } from '../codes.js';
import type { OptionHandler } from '../wire.js';

export const GO_AHEAD = commandFrame(COMMAND.goAhead);
const END_OF_RECORD = commandFrame(COMMAND.endOfRecord);

/** EOR (RFC 885): once agreed, it ends prompts in place of GA. */
export function endOfRecordOption(endPromptsWith: (bytes: Buffer) => void): OptionHandler {
  return {
    code: OPTION.endOfRecord,
    settled: (enabled) => endPromptsWith(enabled ? END_OF_RECORD : GO_AHEAD),
  };
}
