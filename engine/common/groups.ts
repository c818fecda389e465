/** The items under each of their keys. An item may have several keys, or none. */
export function byKeys<Item, Key>(items: readonly Item[], keysOf: (item: Item) => readonly Key[]): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  return groups;
}

/** The value under a key, which is made the first time that it is asked for. */
export function kept<Key, Value>(values: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!values.has(key)) values.set(key, make());
  return values.get(key) as Value;
}
