export function appendTo<Key, Entry>(lists: Map<Key, Entry[]>, key: Key, entry: Entry): void {
  const list = lists.get(key);
  if (list) list.push(entry);
  else lists.set(key, [entry]);
}

export function remembered<Key, Entry>(known: Map<Key, Entry>, key: Key, make: () => Entry): Entry {
  let entry = known.get(key);
  if (entry === undefined) {
    entry = make();
    known.set(key, entry);
  }
  return entry;
}
