import type { CompiledStory } from '../../story/model.js';

/** Works something out once for each story. */
export function perStory<Result extends object>(
  work: (story: CompiledStory) => Result,
): (story: CompiledStory) => Result {
  const known = new WeakMap<CompiledStory, Result>();
  return (story) => {
    const result = known.get(story) ?? work(story);
    known.set(story, result);
    return result;
  };
}
