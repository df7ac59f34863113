import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Host } from '../cli/host.js';
import { findStory, isWalkthroughName } from '../cli/stories.js';
import { statOf } from '../files/disk.js';
import { storyFileIn } from '../files/story-folder.js';
import type { FileKind } from '../outline/place.js';
import { includedPath } from './edited-folder.js';
import { identityOf, type Texts } from './texts.js';

export interface Role {
  readonly kind: FileKind;
  /** The story's main file. Undefined for a walkthrough that names one which is not there. */
  readonly main: string | undefined;
}

const isYamlName = (path: string): boolean => /\.ya?ml$/i.test(path);

function* foldersAbove(path: string): Generator<string> {
  for (let [folder, below] = [dirname(path), path]; folder !== below; [folder, below] = [dirname(folder), folder])
    yield folder;
}

/** What is in a folder, or nothing if it cannot be listed. */
function entriesOf(folder: string): { path: string; isFolder: boolean }[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .map((entry) => ({ path: join(folder, entry.name), isFolder: entry.isDirectory() }));
  } catch {
    return [];
  }
}

/** Tells stories, their included files and their walkthroughs from all other YAML. */
export class Finder {
  /** A file stays a story while it is open, even as its title is being retyped. */
  private readonly openStories = new Set<string>();

  constructor(
    private readonly texts: Texts,
    private readonly host: Host,
  ) {}

  forget(path: string): void {
    this.openStories.delete(path);
  }

  private isStory(path: string): boolean {
    if (this.openStories.has(path)) return true;
    const outline = this.texts.outlineOf(path, 'story');
    if (/^# *yaml-language-server:.*\bstory\.schema\.json/.test(outline.file.text)) return true;
    const hasTitle = outline.hasTop('title');
    // Other programs have "scenes" too, mostly as a list.
    const hasScenes = outline.hasTop('scenes') && !/^scenes:\s*(?:- |\[|!)/m.test(outline.file.text);
    return /^story\.ya?ml$/.test(basename(path)) ? hasTitle || hasScenes : hasTitle && hasScenes;
  }

  includesOf(main: string): string[] {
    const entries = this.texts.outlineOf(main, 'story').top('include');
    return entries.flatMap(({ isKey, text }) => (isKey || text === '' ? [] : includedPath(main, text)));
  }

  private yamlFilesIn(folder: string, isDeep = false): string[] {
    const saved = entriesOf(folder).flatMap(({ path, isFolder }) =>
      isFolder ? (isDeep ? this.yamlFilesIn(path, true) : []) : [path],
    );
    const open = this.texts.open.map(({ path }) => path).filter((path) => dirname(path) === folder);
    return [...new Set([...saved, ...open])].filter(isYamlName);
  }

  /** A story includes only what lies in its folder, so it is in a folder above. */
  private includerOf(path: string): string | undefined {
    const identity = identityOf(path);
    const includes = (main: string): boolean =>
      main !== path && this.includesOf(main).some((part) => identityOf(part) === identity) && this.isStory(main);
    for (const folder of foldersAbove(path)) {
      const found = this.yamlFilesIn(folder).filter(includes);
      if (found.length > 0) return found.find((main) => this.texts.openAt(main)) ?? found[0];
    }
    return undefined;
  }

  /** Finds the story as `plankwalk test` does. */
  private asWalkthrough(path: string): Role | undefined {
    const outline = this.texts.outlineOf(path, 'walkthrough');
    const hasSteps = outline.hasTop('steps');
    if (!hasSteps && !isWalkthroughName(path)) return undefined;
    const named = outline.top('story').find(({ isKey, text }) => !isKey && text !== '')?.text;
    let main: string | undefined;
    if (named !== undefined) main = findStory(resolve(dirname(path), named), this.host, named);
    else if (isWalkthroughName(path)) {
      const namesake = path.replace(/\.test(\.ya?ml)$/i, '$1');
      main = statOf(namesake) ? namesake : [...foldersAbove(path)].map(storyFileIn).find(Boolean);
    }
    if (main !== undefined && this.isStory(main)) return { kind: 'walkthrough', main };
    return named !== undefined && hasSteps && isWalkthroughName(path)
      ? { kind: 'walkthrough', main: undefined }
      : undefined;
  }

  /** Undefined for a file that is none of ours. */
  roleOf(path: string): Role | undefined {
    const main = this.includerOf(path);
    if (main !== undefined) return { kind: 'part', main };
    if (isWalkthroughName(path) || !this.isStory(path)) return this.asWalkthrough(path);
    if (this.texts.openAt(path)) this.openStories.add(path);
    return { kind: 'story', main: path };
  }

  private filesUnder(folders: readonly string[]): string[] {
    const paths = [
      ...this.texts.open.map(({ path }) => path),
      ...folders.flatMap((one) => this.yamlFilesIn(one, true)),
    ];
    return [...new Map(paths.map((path) => [identityOf(path), path])).values()];
  }

  /** The main files of the stories that are open, or under these folders. */
  storiesUnder(folders: readonly string[]): string[] {
    return this.filesUnder(folders).filter((path) => this.isStory(path) && this.roleOf(path)?.kind === 'story');
  }

  /** A story's walkthroughs: those that are open, under its own folder, or under these. */
  walkthroughsOf(main: string, folders: readonly string[]): string[] {
    return this.filesUnder([dirname(main), ...folders]).filter((path) => {
      const story = this.asWalkthrough(path)?.main;
      return story !== undefined && identityOf(story) === identityOf(main);
    });
  }

  /** Other stories that include one of this story's files. */
  sharers(main: string, path: string): string[] {
    const identity = identityOf(path);
    return [...foldersAbove(path)]
      .flatMap((folder) => this.yamlFilesIn(folder))
      .filter((other) => identityOf(other) !== identityOf(main) && this.isStory(other))
      .filter((other) => this.includesOf(other).some((part) => identityOf(part) === identity));
  }
}
