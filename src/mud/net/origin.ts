/** Where a player connected from. */
export interface Origin {
  readonly address: string;
  readonly trusted: boolean;
}

/** The fair-play rules spare the operator's own machine and trusted addresses. */
export function isAboveSuspicion({ address, trusted }: Origin): boolean {
  return trusted || address === '::1' || address.startsWith('127.');
}
