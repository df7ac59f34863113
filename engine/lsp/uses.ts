import type { Occurrence } from '../outline/names.js';
import type { Outline } from '../outline/outline.js';
import type { Name } from '../outline/tokens.js';
import type { CompiledStory } from '../story/model.js';
import { readWalkthrough } from '../walkthrough/read.js';
import { runWalkthrough } from '../walkthrough/run.js';
import type { Draft } from './stories.js';

/** The offsets of the answers that, when played, turn out to take some other choice or none. */
function otherAnswers({ file }: Outline, id: string, story: CompiledStory): Set<number> {
  const { walkthrough } = readWalkthrough(file.name, file.text);
  if (!walkthrough) return new Set();
  const history = runWalkthrough(walkthrough, story, 'replay').play?.history ?? [];
  const moves = walkthrough.steps.flatMap(({ move }) => move ?? []);
  return new Set(
    moves.flatMap(({ field }, index) =>
      index < history.length && history[index]?.answer?.choice !== id ? field.at.start : [],
    ),
  );
}

/** Everywhere that a name is declared or used, in a story and in these walkthroughs of it. */
export function usesOf(
  name: Name,
  { names, loaded: { story } }: Draft,
  walkthroughs: readonly Outline[],
): Occurrence[] {
  const played = walkthroughs.flatMap((outline) => {
    const found = names.occurrencesOf(name, [outline]);
    if (name.kind !== 'choice' || found.length === 0 || !story) return found;
    // Only play can tell a choice's id from a label or a typed answer that is spelt the same.
    const others = otherAnswers(outline, name.name, story);
    return found.filter(({ within }) => within.meaning.is !== 'maybe name' || !others.has(within.start));
  });
  return [...names.occurrencesOf(name, names.outlines), ...played];
}
