import { basename, dirname, join } from 'node:path';
import type { Problem } from '../base/problem.js';
import { counted, nearest, oneLine, quoted } from '../base/wording.js';
import { isSameFile, namesBeside, statOf } from '../files/disk.js';
import { findStory } from '../files/find.js';
import { StoryFolder } from '../files/story-folder.js';
import type { Registry } from '../plugin/registry.js';
import type { Loaded } from '../story/load.js';
import type { CompiledStory } from '../story/model.js';
import { printProblems } from '../ui/text/problem-text.js';
import { type Host, UsageError } from './host.js';

export interface Trust {
  readonly trust?: boolean;
}

export interface OpenedStory extends Loaded {
  readonly folder: StoryFolder;
  readonly registry: Registry;
}

/** One that has loaded with no errors. */
export interface PlayableStory extends OpenedStory {
  readonly story: CompiledStory;
}

export function noSuchStory(path: string, host: Host): UsageError {
  if (statOf(path)) return new UsageError(`The folder ${path} has no story.yaml. Name the story's file instead.`);
  const names = host.stories.map((story) => story.name);
  const beside = nearest(basename(path), namesBeside(path)) ?? nearest(`${basename(path)}.yaml`, namesBeside(path));
  const near = beside ? join(dirname(path), beside) : nearest(path, names);
  const hint = near ? `Did you mean ${quoted(near)}?` : `The bundled stories are: ${names.join(', ')}.`;
  return new UsageError(`There is no file, folder or bundled story named "${path}". ${hint}`);
}

export function resolveStory(path: string, host: Host): string {
  const file = findStory(path, host.stories);
  if (!file) throw noSuchStory(path, host);
  if (/\.(?:html?|zip)$/i.test(file))
    throw new UsageError(`${path} is for a browser. Name the story's own file or folder.`);
  return file;
}

export interface StoryOptions extends Trust {
  /** A language to show it in. */
  readonly lang?: string;
  readonly isOnlyPlayed?: boolean;
}

export async function openStory(file: string, host: Host, options: StoryOptions): Promise<OpenedStory> {
  const folder = new StoryFolder(file, options);
  const registry = host.registry();
  const loaded = await folder.load(registry);
  if (options.lang === undefined || !loaded.story) return { ...loaded, folder, registry };
  const { inLanguage } = await import('./translations.js');
  const { story, problems } = inLanguage(options.lang, loaded.story, folder);
  return { ...loaded, story, problems: [...loaded.problems, ...problems], folder, registry };
}

/** Other warnings wait for `check`, but this one means that the game is not quite the author's. */
export function printUnsupported(problems: readonly Problem[]): void {
  const [first, ...others] = problems.filter(({ code }) => code === 'unsupported');
  if (!first) return;
  const more = others.length > 0 ? ` "plankwalk check" lists ${counted(others.length, 'more such line')}.` : '';
  process.stderr.write(`plankwalk: ${oneLine(`${first.file}:${first.line}: ${first.message}`)}${more}\n`);
}

/** The story, or undefined once its errors are printed. */
export async function openPlayable(path: string, host: Host, options: Trust): Promise<PlayableStory | undefined> {
  const opened = await openStory(resolveStory(path, host), host, options);
  const { story, problems } = opened;
  if (story) printUnsupported(problems);
  else printProblems(problems);
  return story && { ...opened, story };
}

/** Refuses a path that leads to one of the story's own files, under whatever name. */
export function assertNotOwn(path: string, flag: string, story: StoryFolder): void {
  if (![...story.paths].some((own) => isSameFile(own, path))) return;
  throw new UsageError(`${path} is part of the story, so it is left as it is. Give ${flag} another file.`);
}
