declare module 'phe/lib/evaluator5.js' {
  /**
   * From 1 for a royal flush to 7462 for the worst hand. A card's code is four times its rank,
   * counted from the two, plus its suit.
   */
  export default function evaluateFive(...codes: number[]): number;
}

declare module 'phe/lib/hand-rank.js' {
  /** The category of such a value, from 0 for a straight flush to 8 for a high card. */
  export function handRank(value: number): number;
}
