import { explore } from '../analysis/check/check.js';
import { inSourceOrder, type Problem } from '../base/problem.js';
import { messageOf } from '../base/wording.js';
import type { Plugin } from '../plugin/api.js';
import type { Registry } from '../plugin/registry.js';
import { randomSeed } from '../runtime/dice.js';
import type { Opening } from '../runtime/opening.js';
import { Playthrough } from '../runtime/playthrough.js';
import { parseSave } from '../saves/parse.js';
import { restore } from '../saves/restore.js';
import { loadFrom, type StorySource } from '../story/load.js';
import { type Game, gameOf } from './game.js';

export interface CheckResult {
  /** True only when the search covered every reachable state. */
  readonly exhaustive: boolean;
  readonly states: number;
  readonly problems: readonly Problem[];
}

/** A story that has loaded with no errors. */
export interface Story {
  readonly id: string;
  readonly title: string;
  /** Starts a game. The seed is random by default. Throws if `at` or `set` does not fit the story. */
  play(options?: Opening & { readonly seed?: number }): Game;
  /** Goes on from a save, even of an edited story. Throws if it is damaged, newer or another story's. */
  resume(save: string): Game;
  /** Explores every reachable state. The problems include the warnings from loading. */
  check(options?: { readonly maxStates?: number }): CheckResult;
}

/** A story's files have errors. */
export class StoryError extends Error {
  override readonly name = 'StoryError';

  constructor(readonly problems: readonly Problem[]) {
    super(
      problems
        .map(({ file, line, column, code, message }) => `${file}:${line}:${column}: [${code}] ${message}`)
        .join('\n'),
    );
  }
}

export async function storyFrom(
  source: StorySource,
  registry: Registry,
  plugins: readonly Plugin[] = [],
): Promise<Story> {
  for (const plugin of plugins) {
    await registry.add(plugin).catch((error: unknown) => {
      throw new TypeError(`A plug-in did not load: ${messageOf(error)}`);
    });
  }
  const { story, problems } = await loadFrom(source, registry);
  if (!story) throw new StoryError(problems);
  return {
    id: story.id,
    title: story.title,
    play({ seed = randomSeed(), at, set } = {}) {
      if (!Number.isSafeInteger(seed)) throw new TypeError('The seed must be a whole number.');
      const play = new Playthrough(story, seed, { at, set });
      return gameOf(play, play.begin());
    },
    resume(save) {
      const { play, output } = restore(parseSave(save, story.id), story);
      return gameOf(play, output);
    },
    check({ maxStates } = {}) {
      const { exhaustive, states, findings } = explore(story, { maxStates });
      return { exhaustive, states, problems: inSourceOrder([...problems, ...findings.map(({ problem }) => problem)]) };
    },
  };
}
