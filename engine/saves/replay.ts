import { availableChoices } from '../runtime/menus.js';
import { type Opening, OpeningError } from '../runtime/opening.js';
import { type Logged, type LostChoice, Playthrough } from '../runtime/playthrough.js';
import type { Choice, CompiledStory } from '../story/model.js';
import { nameOfPart, type Part } from '../story/parts.js';
import { Directory } from './directory.js';

/** Undefined if the story can no longer begin in that way. */
export function gameFrom(story: CompiledStory, seed: number, opening: Opening): Playthrough | undefined {
  try {
    return new Playthrough(story, seed, opening);
  } catch (error) {
    if (error instanceof OpeningError) return undefined;
    throw error;
  }
}

/** The very choice, or else the only one that has its id or its label. */
function choiceFor(answer: Part | LostChoice, offered: readonly Choice[], story: CompiledStory): Choice | undefined {
  const same = offered.find(({ part }) => part === answer);
  if (same) return same;
  const headingOf = (part: Part): string | undefined => Directory.of(story).describe(part).marks?.[0];
  const [name, heading] =
    answer.kind === 'lost' ? [answer.name, answer.heading] : [nameOfPart(answer), headingOf(answer)];
  const [only, other] = offered.filter(
    ({ part }) => (name && nameOfPart(part) === name) || (heading && headingOf(part) === heading),
  );
  return other ? undefined : only;
}

/** The line that gives a logged answer now, if it is on offer. */
export function lineOf(answer: Logged, { world, isOver, story }: Playthrough): string | undefined {
  if (answer === null || isOver) return undefined;
  if (typeof answer === 'string') return answer;
  const offered = world.node.kind === 'menu' ? availableChoices(world.node, world) : [];
  const choice = choiceFor(answer, offered, story);
  return choice && String(offered.indexOf(choice) + 1);
}

/** A game played again from its answers, as far as they fit. Undefined if the story can no longer begin as it did. */
export function replayedAsFarAsItFits(
  story: CompiledStory,
  { seed, opening, answers }: Pick<Playthrough, 'seed' | 'opening'> & { readonly answers: readonly Logged[] },
): Playthrough | undefined {
  const play = gameFrom(story, seed, opening);
  play?.begin();
  for (const answer of answers) {
    const line = play && lineOf(answer, play);
    if (line === undefined || !play?.answer(line).accepted) break;
  }
  return play;
}

/** The same, but undefined unless every answer fits. */
export function replayed(
  story: CompiledStory,
  seed: number,
  opening: Opening,
  answers: readonly Logged[],
): Playthrough | undefined {
  const play = answers.includes(null) ? undefined : replayedAsFarAsItFits(story, { seed, opening, answers });
  return play?.answers.length === answers.length ? play : undefined;
}
