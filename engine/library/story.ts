import { allProblems, explore } from '../analysis/check/check.js';
import { published } from '../analysis/proof/finding.js';
import type { Release } from '../analysis/updates/correspondence.js';
import { withUpdates } from '../analysis/updates/since.js';
import { type Problem, problemAt } from '../base/problem.js';
import { messageOf } from '../base/wording.js';
import type { Plugin } from '../plugin/api.js';
import type { Registry } from '../plugin/registry.js';
import { randomSeed } from '../runtime/dice.js';
import { Playthrough } from '../runtime/playthrough.js';
import { openSave } from '../saves/open.js';
import { loadFrom, type StorySource, startOfFile } from '../story/load.js';
import type { CompiledStory } from '../story/model.js';
import { type Story, StoryError } from './api.js';
import { gameOf } from './game.js';

const loaded = new WeakMap<Story, { readonly story: CompiledStory; readonly registry: Registry }>();

function releaseOf(earlier: Story, index: number, all: readonly Story[], registry: Registry): Release {
  const found = loaded.get(earlier);
  if (!found) throw new TypeError('"since" takes a list of stories, from loadStory or parseStory.');
  const name = all.length > 1 ? `release ${index + 1}` : 'the earlier release';
  return { name, story: found.story, hasSamePlugins: registry.hasPluginsOf(found.registry) };
}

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
  const api: Story = {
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
    check({ maxStates, method, winnable, since = [] } = {}) {
      const options = { maxStates, method, winnable };
      const releases = since.map((earlier, index) => releaseOf(earlier, index, since, registry));
      const explored = withUpdates(explore(story, options), { releases }, story, options);
      const { claims, exhaustive, assumptions, states } = explored;
      return { claims, exhaustive, assumptions, states, problems: allProblems(problems, explored).map(published) };
    },
  };
  loaded.set(api, { story, registry });
  return api;
}
