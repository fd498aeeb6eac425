import { Refusal, refuse } from '../../../base/refusal.js';

/** Between the bets of a list in its stable spelling. It never joins the numbers of one bet. */
export const BET_SEPARATOR = ' + ';
const MOST_BETS = 20;

const AND = /,? (?:y|e|and) |, /i;

/** Reads `rojo y 17`. Words that are one bet, such as `17 y 18`, stay so: `17 + 18` is two. */
export function readBets(
  typed: string,
  parse: (typed: string) => string | Refusal,
): string[] | Refusal {
  const tooMany = refuse('limit', 'casino-games.too-many-bets', { most: MOST_BETS });
  const groups = typed.split('+');
  if (groups.length > MOST_BETS) return tooMany;
  const bets: string[] = [];
  for (const group of groups) {
    const whole = parse(group.trim());
    const parts = whole instanceof Refusal ? group.trim().split(AND) : [];
    if (parts.length > MOST_BETS) return tooMany;
    const read = parts.map(parse).filter((bet) => typeof bet === 'string');
    if (whole instanceof Refusal && read.length < parts.length) return whole;
    bets.push(...(whole instanceof Refusal ? read : [whole]));
  }
  return bets.length > MOST_BETS ? tooMany : bets;
}
