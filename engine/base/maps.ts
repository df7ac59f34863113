export function appendTo<Key, Entry>(lists: Map<Key, Entry[]>, key: Key, entry: Entry): void {
  const list = lists.get(key);
  if (list) list.push(entry);
  else lists.set(key, [entry]);
}

/** A Map or a WeakMap. */
interface Cache<Key, Entry> {
  get(key: Key): Entry | undefined;
  set(key: Key, entry: Entry): unknown;
}

export function remembered<Key, Entry>(known: Cache<Key, Entry>, key: Key, make: () => Entry): Entry {
  let entry = known.get(key);
  if (entry === undefined) {
    entry = make();
    known.set(key, entry);
  }
  return entry;
}

/** An entry that must be there. A stand-in value would turn a wrong index into a plausible result. */
export function entryAt<Entry>(list: ArrayLike<Entry>, index: number): Entry {
  const entry = list[index];
  if (entry === undefined) throw new RangeError(`There is no entry ${index} among ${list.length}.`);
  return entry;
}

/** Makes the value when it is first asked for. */
export function lazily<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** Works something out once for each object, and keeps it no longer than the object lives. */
export function oncePer<Key extends object, Result extends object>(work: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => known.get(key) ?? remembered(known, key, () => work(key));
}
