import { mainFileIn, StoryFolder } from '../engine/files/story-folder.js';
import type { Story } from '../engine/library/api.js';
import { storyFrom } from '../engine/library/story.js';
import type { Plugin } from '../engine/plugin/api.js';
import { sourceInMemory } from '../engine/story/load.js';
import { bundledRegistry } from './bundled.js';

export { checkSceneType } from '../engine/analysis/minigames/conformance.js';
export type { Chance } from '../engine/base/chance.js';
export type { Problem } from '../engine/base/problem.js';
export { type CheckResult, type Game, type Story, StoryError } from '../engine/library/api.js';
export type {
  Over,
  Plugin,
  Say,
  SceneType,
  StoryFunction,
  Turn,
  ViewKit,
  ViewProps,
  Wording,
} from '../engine/plugin/api.js';
export { defineFunction, defineSceneType } from '../engine/plugin/api.js';
export type { Question, StoryEvent } from '../engine/runtime/events.js';

/**
 * Loads a story's YAML or ink file, or a folder that holds story.yaml or ChoiceScript's startup.txt.
 * Rejects with a StoryError if it has errors.
 * `trust` lets the story import its own plug-ins; `plugins` adds yours.
 */
export function loadStory(
  path: string,
  options: { readonly trust?: boolean; readonly plugins?: readonly Plugin[] } = {},
): Promise<Story> {
  return storyFrom(new StoryFolder(mainFileIn(path) ?? path, options), bundledRegistry(), options.plugins);
}

/** Loads a story from YAML text, touching no file. `files` holds the texts of the files that it includes. */
export function parseStory(
  text: string,
  options: {
    readonly name?: string;
    readonly files?: Readonly<Record<string, string>>;
    readonly plugins?: readonly Plugin[];
  } = {},
): Promise<Story> {
  return storyFrom(
    sourceInMemory(options.name ?? 'story.yaml', text, options.files),
    bundledRegistry(),
    options.plugins,
  );
}
