export function groupsOf<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The items that are left when each of `others` has cancelled the first with its key. */
export function without<Item>(items: Item[], others: Item[], keyOf: (item: Item) => string): Item[] {
  const groups = groupsOf(others, keyOf);
  return items.filter((item) => groups.get(keyOf(item))?.pop() === undefined);
}
