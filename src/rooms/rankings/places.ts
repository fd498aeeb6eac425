export type Placed<Item> = Item & { readonly place: number };

/** Numbers a list that is sorted best first. Those who tie share a place: 1, 1, 3. */
export function withPlaces<Item extends object>(
  sorted: readonly Item[],
  tie: (one: Item, other: Item) => boolean,
): Placed<Item>[] {
  let place = 0;
  return sorted.map((item, index) => {
    const above = sorted[index - 1];
    if (!above || !tie(above, item)) place = index + 1;
    return { ...item, place };
  });
}
