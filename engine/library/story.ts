import { allProblems, explore } from '../analysis/check/check.js';
import { published } from '../analysis/proof/finding.js';
import { type Problem, problemAt } from '../base/problem.js';
import { messageOf } from '../base/wording.js';
import type { Plugin } from '../plugin/api.js';
import type { Registry } from '../plugin/registry.js';
import { randomSeed } from '../runtime/dice.js';
import { Playthrough } from '../runtime/playthrough.js';
import { openSave } from '../saves/open.js';
import { loadFrom, type StorySource, startOfFile } from '../story/load.js';
import { type Story, StoryError } from './api.js';
import { gameOf } from './game.js';

export async function storyFrom(
  source: StorySource,
  registry: Registry,
  plugins: readonly Plugin[] = [],
): Promise<Story> {
  const doubts: Problem[] = [];
  for (const plugin of plugins) {
    const warnings = await registry.add(plugin).catch((error: unknown) => {
      throw new TypeError(`A plug-in did not load: ${messageOf(error)}`);
    });
    doubts.push(...warnings.map((warning) => problemAt('ignored', startOfFile(source.name), warning)));
  }
  const { story, problems: own } = await loadFrom(source, registry);
  const problems = [...doubts, ...own];
  if (!story) throw new StoryError(problems);
  return {
    id: story.id,
    title: story.title,
    language: story.language,
    cover: story.cover,
    screens: story.screens.map(({ name }) => name),
    achievements: story.achievements.map(({ id, title, text, hidden }) => ({ id, title, text, hidden })),
    play({ seed = randomSeed(), at, set } = {}) {
      if (!Number.isSafeInteger(seed)) throw new TypeError('The seed must be a whole number.');
      const play = new Playthrough(story, seed, { at, set });
      return gameOf(play, play.begin());
    },
    resume(save) {
      const { play, news, place } = openSave(save, story);
      return gameOf(play, [...news, ...place]);
    },
    check({ maxStates, method, winnable } = {}) {
      const explored = explore(story, { maxStates, method, winnable });
      const { claims, exhaustive, assumptions, states } = explored;
      return { claims, exhaustive, assumptions, states, problems: allProblems(problems, explored).map(published) };
    },
  };
}
