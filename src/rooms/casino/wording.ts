import { msg, type Text } from '../../base/text/message.js';

const HUNDREDTHS_OF_A_PERCENT = 10_000;
const HUNDREDTHS = 100;

/** A share from 0 to 1, as "97,3 %". */
export function percentage(share: number): Text {
  return msg('casino.percent', { value: Math.round(share * HUNDREDTHS_OF_A_PERCENT) / HUNDREDTHS });
}

// What players type besides commands, folded, in every language.
export const LEAVING_WORDS = ['salir', 'leave', 'exit'];
export const REMOVAL_WORDS = ['quitar', 'no', 'off', 'remove'];

export const CROUPIER_WORDS = ['crupier', 'croupier', 'dealer'];
