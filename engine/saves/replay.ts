import { availableChoices } from '../runtime/menus.js';
import { type Opening, OpeningError } from '../runtime/opening.js';
import { type Logged, Playthrough } from '../runtime/playthrough.js';
import type { CompiledStory } from '../story/model.js';

/** Undefined if the story can no longer begin in that way. */
export function gameFrom(story: CompiledStory, seed: number, opening: Opening): Playthrough | undefined {
  try {
    return new Playthrough(story, seed, opening);
  } catch (error) {
    if (error instanceof OpeningError) return undefined;
    throw error;
  }
}

/** The line that gives a logged answer now, if it is on offer. */
export function lineOf(answer: Logged, { world, isOver }: Playthrough): string | undefined {
  if (answer === null || isOver) return undefined;
  if (typeof answer === 'string') return answer;
  const offered = world.node.kind === 'menu' ? availableChoices(world.node, world) : [];
  const index = offered.findIndex(({ part }) => part === answer);
  return index < 0 ? undefined : String(index + 1);
}

/** A game played again from its answers. Undefined unless every one of them fits. */
export function replayed(
  story: CompiledStory,
  seed: number,
  opening: Opening,
  answers: readonly Logged[],
): Playthrough | undefined {
  const play = answers.includes(null) ? undefined : gameFrom(story, seed, opening);
  play?.begin();
  const fits = (answer: Logged): boolean => {
    const line = play && lineOf(answer, play);
    return line !== undefined && play?.answer(line).accepted !== undefined;
  };
  return answers.every(fits) ? play : undefined;
}
