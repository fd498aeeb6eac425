import { msg, type Param, type Text } from '../../base/text/message.js';

/** A list for after a negation, where Spanish joins with "ni": "no lleva 6 ni 4". */
export function noneOf(items: readonly Param[]): Text {
  const [others, last] = [items.slice(0, -1), items.slice(-1)];
  return others.length > 0
    ? msg('lists.none-of', { others, last })
    : msg('common.value', { value: last });
}
