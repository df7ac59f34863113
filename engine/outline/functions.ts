import { builtins } from '../expr/calls.js';
import { fromPlugin } from '../expr/functions.js';
import { namingCalls } from '../expr/naming-calls.js';
import type { StoryNames } from './names.js';

/** How to call each function and effect that a story has, by name. Its own hide the built-in ones. */
export function functionUsages(names: StoryNames): Map<string, string> {
  return new Map([
    ...[...builtins, ...namingCalls].map(([name, { usage }]) => [name, usage] as const),
    ...[...names.registry.functions].map(([name, own]) => [name, fromPlugin(own).usage] as const),
    ...names.all('function').map(({ names: { name }, within }) => [name, within.text] as const),
  ]);
}
