import { OPTION } from '../codes.js';
import type { OptionHandler, TelnetWire } from '../wire.js';

export type WireCharset = 'utf8' | 'latin1';

const REQUEST = 1;
const ACCEPTED = 2;
const REJECTED = 3;
/** Never US-ASCII: some clients take it whenever it is offered. */
const OFFER = ';UTF-8;ISO-8859-1';
const SPELLINGS: readonly (readonly [WireCharset, RegExp])[] = [
  ['utf8', /^utf-?8$/i],
  ['latin1', /^(iso[-_ ]?8859-1|latin-?1)$/i],
];

function bestOf(names: readonly string[]): { charset: WireCharset; name: string } | null {
  for (const [charset, spelling] of SPELLINGS) {
    const name = names.find((candidate) => spelling.test(candidate.trim()));
    if (name !== undefined) return { charset, name };
  }
  return null;
}

/**
 * CHARSET (RFC 2066). Rejecting the offer means Latin-1. Declining the option itself tells nothing:
 * plain `telnet` does so on UTF-8 terminals.
 */
export function charsetOption(
  wire: TelnetWire,
  report: (charset: WireCharset) => void,
): OptionHandler {
  let offered = false;
  const say = (verb: number, text: string): void => {
    wire.subnegotiate(OPTION.charset, Buffer.from(String.fromCharCode(verb) + text, 'latin1'));
  };
  const answerRequest = (list: string): void => {
    const choice = bestOf(list.slice(1).split(list.charAt(0)));
    say(choice ? ACCEPTED : REJECTED, choice?.name ?? '');
    if (choice) report(choice.charset);
  };
  return {
    code: OPTION.charset,
    settled(enabled, side) {
      if (!enabled || side !== 'local' || offered) return;
      offered = true;
      say(REQUEST, OFFER);
    },
    subnegotiation(payload) {
      const text = payload.toString('latin1', 1);
      if (payload[0] === REQUEST) answerRequest(text);
      else if (payload[0] === ACCEPTED) report(bestOf([text])?.charset ?? 'latin1');
      else if (payload[0] === REJECTED) report('latin1');
    },
  };
}
