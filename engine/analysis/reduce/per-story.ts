import type { CompiledStory } from '../../story/model.js';

/** Works something out once for each object, and keeps it no longer than the object lives. */
export function oncePer<Key extends object, Result extends object>(work: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => {
    let result = known.get(key);
    if (!result) {
      result = work(key);
      known.set(key, result);
    }
    return result;
  };
}

export const perStory = <Result extends object>(work: (story: CompiledStory) => Result) => oncePer(work);
