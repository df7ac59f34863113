import type { ProblemList } from '../base/problem.js';
import { quoted } from '../base/wording.js';
import { forEachReference } from './references.js';
import type { StoryTree } from './tree.js';
import { NOWHERE } from './whereabouts.js';

/** `skippedWords` stand in source that could not be read, and so may be uses. */
export function reportUnused(story: StoryTree, skippedWords: ReadonlySet<string>, problems: ProblemList): void {
  const [read, given] = [new Set(skippedWords), new Set(skippedWords)];
  forEachReference(story, ({ names, name }, access) => {
    if (names === 'variable' && access === 'read') read.add(name);
    else if (access === 'give') given.add(name);
  });
  for (const { name, at, show } of story.variables) {
    if (read.has(name) || show !== undefined) continue;
    const advice = 'Use it in a condition or in text, give it a "show" label, or remove it.';
    problems.add('unused', at, `Nothing reads or shows the variable ${quoted(name)}.\n${advice}`);
  }
  for (const { name, at, slot, isDamaged } of story.items) {
    if (given.has(name) || (slot.start !== false && slot.start !== NOWHERE) || isDamaged) continue;
    const advice = `Add give(${name}) to a "do", mark it "start: true", or remove it.`;
    problems.add('unused', at, `The item ${quoted(name)} can never be held.\n${advice}`);
  }
}
