import { dirname } from 'node:path';
import { foldersUpFrom } from '../files/disk.js';
import { isWalkthroughName, isYamlName, type NamedStory, storyOf, yamlFilesUnder } from '../files/find.js';
import { includesOf, looksLikeStory } from '../files/is-story.js';
import type { FileKind } from '../yaml/shape.js';
import { identityOf, type Texts } from './texts.js';

/** What a file is, and which story it belongs to. */
export interface Membership {
  readonly kind: FileKind;
  /** The story's main file. Undefined for a walkthrough that names one which is not there. */
  readonly main: string | undefined;
}

/** Tells stories, their included files and their walkthroughs from all other YAML. */
export class Finder {
  /** A file stays a story while it is open, even as its title is being retyped. */
  private readonly openStories = new Set<string>();

  constructor(
    private readonly texts: Texts,
    private readonly bundled: readonly NamedStory[],
  ) {}

  forget(path: string): void {
    this.openStories.delete(path);
  }

  private isStory(path: string): boolean {
    return this.openStories.has(path) || looksLikeStory(this.texts.outlineOf(path, 'story'));
  }

  includesOf(main: string): string[] {
    return includesOf(this.texts.outlineOf(main, 'story'));
  }

  private yamlFilesIn(folder: string, isDeep = false): string[] {
    const saved = yamlFilesUnder(folder, { isDeep, isLenient: true });
    const open = this.texts.open.map(({ path }) => path).filter((path) => dirname(path) === folder);
    return [...new Set([...saved, ...open])].filter(isYamlName);
  }

  /** A story includes only what lies in its folder, so it is in a folder above. */
  private includerOf(path: string): string | undefined {
    const identity = identityOf(path);
    const includes = (main: string): boolean =>
      main !== path && this.includesOf(main).some((part) => identityOf(part) === identity) && this.isStory(main);
    for (const folder of foldersUpFrom(dirname(path))) {
      const found = this.yamlFilesIn(folder).filter(includes);
      if (found.length > 0) return found.find((main) => this.texts.openAt(main)) ?? found[0];
    }
    return undefined;
  }

  private asWalkthrough(path: string): Membership | undefined {
    const outline = this.texts.outlineOf(path, 'walkthrough');
    const hasSteps = outline.hasTop('steps');
    if (!hasSteps && !isWalkthroughName(path)) return undefined;
    const named = outline.top('story').find(({ isKey, text }) => !isKey && text !== '')?.text;
    // Other programs have "steps" too, so those alone do not make a file ours.
    const main = named !== undefined || isWalkthroughName(path) ? storyOf(path, named, this.bundled) : undefined;
    if (main !== undefined && this.isStory(main)) return { kind: 'walkthrough', main };
    return named !== undefined && hasSteps && isWalkthroughName(path)
      ? { kind: 'walkthrough', main: undefined }
      : undefined;
  }

  /** Undefined for a file that is none of ours. */
  membershipOf(path: string): Membership | undefined {
    if (/\.po$/i.test(path)) return undefined;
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
    return this.filesUnder(folders).filter((path) => this.isStory(path) && this.membershipOf(path)?.kind === 'story');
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
    return [...foldersUpFrom(dirname(path))]
      .flatMap((folder) => this.yamlFilesIn(folder))
      .filter((other) => identityOf(other) !== identityOf(main) && this.isStory(other))
      .filter((other) => this.includesOf(other).some((part) => identityOf(part) === identity));
  }
}
