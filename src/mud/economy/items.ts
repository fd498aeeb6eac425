import type { Catalogue } from '../../base/text/catalogue.js';
import { type Language, msg, type Text, verbatim } from '../../base/text/message.js';
import { fold, splitWords } from '../../base/words.js';
import type { Player } from '../accounts/player.js';
import type { Setting } from '../config/part.js';
import type { Item, ItemList } from './config.js';
import { type Ledger, type Sum, walletOf } from './ledger.js';

const PREFIX = 'item:';

export function itemAsset(id: string): string {
  return PREFIX + id;
}

export function isItem(asset: string): boolean {
  return asset.startsWith(PREFIX);
}

export function itemIdOf(asset: string): string {
  return asset.slice(PREFIX.length);
}

function comparable(words: string): string {
  return splitWords(fold(words).replace(/[_-]/g, ' ')).join(' ');
}

/** Players' belongings. Each kind is an asset of the ledger, so they move and are audited like money. */
export class Items {
  constructor(
    private readonly ledger: Ledger,
    private readonly list: Setting<ItemList>,
    private readonly catalogues: Setting<Record<Language, Catalogue>>,
  ) {}

  get assets(): string[] {
    return [...this.list().keys()].map(itemAsset);
  }

  /** Undefined once the operator has taken it out of the data. */
  specOf(asset: string): Item | undefined {
    return this.list().get(itemIdOf(asset));
  }

  /** The asset, by its id or its name in any language, singular or plural. */
  named(words: string): string | undefined {
    const typed = comparable(words);
    return this.assets.find((asset) => this.wordsFor(asset).includes(typed));
  }

  /** In the order of the data. What has gone from it is kept in the ledger, out of sight. */
  heldBy({ id }: Pick<Player, 'id'>): Sum[] {
    const holdings = this.ledger.holdings(walletOf(id));
    const amounts = new Map(holdings.map(({ asset, amount }) => [asset, amount]));
    return this.assets
      .map((asset) => ({ asset, amount: amounts.get(asset) ?? 0 }))
      .filter(({ amount }) => amount > 0);
  }

  nameOf(asset: string, count: number = 1): Text {
    const { name, plural = name } = this.specOf(asset) ?? {};
    const written = count === 1 ? name : plural;
    if (written !== undefined) return verbatim(written);
    const id = itemIdOf(asset);
    return { key: `items.names.${id}`, otherwise: 'common.value', params: { count, value: id } };
  }

  /** "3 manzanas". */
  describe({ asset, amount }: Sum): Text {
    return msg('items.sum', { count: amount, item: this.nameOf(asset, amount) });
  }

  /** Its name in each language. */
  spelling(asset: string, count: number = 1): Record<Language, string> {
    const [{ es, en }, name] = [this.catalogues(), this.nameOf(asset, count)];
    return { es: es.plain(name), en: en.plain(name) };
  }

  /** Every way to type it: folded, with single spaces. */
  wordsFor(asset: string): string[] {
    const names = [1, 2].flatMap((count) => Object.values(this.spelling(asset, count)));
    return [...new Set([itemIdOf(asset), ...names].map(comparable))];
  }
}
