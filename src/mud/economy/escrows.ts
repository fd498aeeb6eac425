import { type Holder, type Ledger, type Sum, walletOf } from './ledger.js';

/** One player's stake in one table, match or round. */
export interface Held extends Sum {
  readonly id: number;
  readonly accountId: number;
}

export function escrowOf(id: number, accountId: number): Holder {
  return `escrow:${id}:${accountId}`;
}

/** Stakes in play. Each is held under its owner's name, so it can always be given back. */
export class Escrows {
  constructor(private readonly ledger: Ledger) {}

  hold(id: number, accountId: number, { asset, amount }: Sum): void {
    const [from, to] = [walletOf(accountId), escrowOf(id, accountId)];
    this.ledger.transfer({ from, to, asset, amount, reason: 'stake', reference: id });
  }

  /** The stakes in `id` or, without it, in everything. */
  held(id?: number): Held[] {
    const holdings = this.ledger.holdingsUnder(id === undefined ? 'escrow:' : `escrow:${id}:`);
    return holdings.map(({ holder, asset, amount }) => {
      const [, heldFor, owner] = holder.split(':');
      return { id: Number(heldFor), accountId: Number(owner), asset, amount };
    });
  }

  refund(stakes: readonly Held[]): void {
    for (const { id, accountId, asset, amount } of stakes) {
      const [from, to] = [escrowOf(id, accountId), walletOf(accountId)];
      this.ledger.transfer({ from, to, asset, amount, reason: 'refund', reference: id });
    }
  }

  /** Gathers the stakes of `id`, pays each account its prize, and leaves the rest as the fee. */
  payOut(id: number, prizes: ReadonlyMap<number, number>, reason: 'prize' | 'refund'): void {
    const stakes = this.held(id);
    const asset = stakes[0]?.asset;
    if (asset === undefined) return;
    const pot = escrowOf(id, 0);
    const move = (from: Holder, to: Holder, amount: number, why: string): void =>
      this.ledger.transfer({ from, to, asset, amount, reason: why, reference: id });
    for (const { accountId, amount } of stakes) move(escrowOf(id, accountId), pot, amount, 'pot');
    for (const [accountId, prize] of prizes) move(pot, walletOf(accountId), prize, reason);
    move(pot, 'fees', this.ledger.balance(pot, asset), 'fee');
  }
}
