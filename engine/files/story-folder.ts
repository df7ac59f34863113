import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isRecord } from '../base/json.js';
import { limits } from '../base/limits.js';
import { problemAt } from '../base/problem.js';
import { messageOf, nearest, quoted } from '../base/wording.js';
import type { Language } from '../import/load.js';
import type { Registry } from '../plugin/registry.js';
import {
  type Loaded,
  loadFrom,
  type Refusal,
  type StorySource,
  startOfFile,
  type TextFile,
  TOO_LARGE,
} from '../story/load.js';
import { asOnDisk, entriesOf, FileError, isInside, NotTextError, namesBeside, readText, statOf } from './disk.js';

/** The language of a story's main file, unless that is YAML. */
export function languageOf(file: string): Language | undefined {
  return /\.ink$/i.test(file) ? 'ink' : /^startup\.txt$/i.test(basename(file)) ? 'ChoiceScript' : undefined;
}

/** How a source is made readable, unless its main file is YAML. */
export function converterOf(source: StorySource, main: string): StorySource['converted'] {
  const language = languageOf(main);
  return language && (async (problems) => (await import('../import/load.js')).converted(source, language, problems));
}

/** The main file of a folder that is named as a story. ChoiceScript games mostly keep theirs in `scenes`. */
export function mainFileIn(folder: string): string | undefined {
  const startups = [folder, join(folder, 'scenes')].flatMap((one) =>
    entriesOf(one).flatMap(({ name }) => (languageOf(name) === 'ChoiceScript' ? join(one, name) : [])),
  );
  return storyFileIn(folder) ?? startups.find((path) => statOf(path)?.isFile());
}

export function storyFileIn(folder: string): string | undefined {
  return ['story.yaml', 'story.yml'].map((name) => join(folder, name)).find((path) => statOf(path)?.isFile());
}

const isTooLarge = (path: string): boolean => (statOf(path)?.size ?? 0) > limits.storyBytes;

/** A story's files on disk. Nothing outside the folder of its main file is read. */
export class StoryFolder implements StorySource {
  /** Every path that the story named, whether or not it could be read. */
  readonly paths = new Set<string>();
  /** What was read, by the name under which the story asked for it. */
  readonly included = new Map<string, string>();
  readonly plugins = new Map<string, string>();
  mainText = '';
  readonly importPlugin: ((path: string) => Promise<unknown>) | undefined;
  readonly isOnlyPlayed: boolean;
  readonly language: Language | undefined;
  readonly converted: StorySource['converted'];
  private readonly folder: string;
  private readonly namesByRealPath = new Map<string, string>();

  constructor(
    readonly name: string,
    { trust = false, isOnlyPlayed = false } = {},
  ) {
    this.isOnlyPlayed = isOnlyPlayed;
    this.folder = dirname(name);
    this.language = languageOf(name);
    this.converted = converterOf(this, name);
    this.importPlugin = trust ? (path) => this.import(path) : undefined;
  }

  /** Loads the story, and counts its translations among its paths, though they are read only when they are wanted. */
  async load(registry: Registry): Promise<Loaded> {
    const loaded = await loadFrom(this, registry);
    for (const { path } of loaded.story?.translations ?? []) this.paths.add(this.pathOf(path));
    return loaded;
  }

  private read(path: string): TextFile | Refusal {
    try {
      const text = readText(path);
      const name = this.namesByRealPath.get(realpathSync(path)) ?? path;
      this.namesByRealPath.set(realpathSync(path), name);
      return { name, text };
    } catch (error) {
      if (error instanceof NotTextError) return { code: this.language ? 'syntax' : 'yaml', message: error.message };
      throw error;
    }
  }

  /** Throws a FileError if the file cannot be read at all. */
  main(): TextFile | Refusal {
    this.paths.add(this.name);
    const file = isTooLarge(this.name) ? TOO_LARGE : this.read(this.name);
    if ('text' in file) this.mainText = file.text;
    return file;
  }

  neighbours(): string[] {
    return namesBeside(this.name);
  }

  pathOf(written: string): string {
    return asOnDisk(isAbsolute(written) ? written : join(this.folder, written.replaceAll('\\', '/')));
  }

  private missing(written: string, path: string): string {
    const near = nearest(relative(dirname(path), path), namesBeside(path));
    const advice = near
      ? `Did you mean ${quoted(join(dirname(written), near))}?`
      : "Paths start from the story's folder.";
    return `There is no file ${quoted(written)}.\n${advice}`;
  }

  lacks(written: string): Refusal | undefined {
    const path = this.pathOf(written);
    const outside: Refusal = {
      code: 'unknown-name',
      message: `${quoted(written)} is outside the story's folder, or a link that leads outside.\nMove the file into the folder.`,
    };
    if (!isInside(resolve(this.folder), resolve(path))) return outside;
    this.paths.add(path);
    if (!statOf(path)) return { code: 'unknown-name', message: this.missing(written, path) };
    if (!isInside(realpathSync(this.folder), realpathSync(path))) return outside;
    const reason = statOf(path)?.isDirectory() ? 'it is a folder' : 'it is not an ordinary file';
    return statOf(path)?.isFile() ? undefined : { code: 'unknown-name', message: `Cannot read ${path}: ${reason}.` };
  }

  include(written: string): TextFile | Refusal {
    const file = !this.lacks(written) && isTooLarge(this.pathOf(written)) ? TOO_LARGE : this.readBeside(written);
    if ('text' in file) this.included.set(written, file.text);
    return file;
  }

  /** A text file that the story names. */
  readBeside(written: string): TextFile | Refusal {
    const refusal = this.lacks(written);
    if (refusal) return refusal;
    try {
      return this.read(this.pathOf(written));
    } catch (error) {
      if (error instanceof FileError) return { code: 'unknown-name', message: error.message };
      throw error;
    }
  }

  private async import(written: string): Promise<unknown> {
    const path = this.pathOf(written);
    const refusal = this.lacks(written);
    if (refusal) throw new FileError(refusal.message.replace(/^There/, 'there'));
    this.plugins.set(written, path);
    // The query makes an edited file a new module, for --watch.
    const module: unknown = await import(`${pathToFileURL(path).href}?edited=${statOf(path)?.mtimeMs}`);
    return isRecord(module) ? module.default : undefined;
  }
}

/** For those that follow a story as it is edited, and must go on whatever stops one reading of it. */
export function unloaded(file: string, error: unknown): Loaded {
  return { story: undefined, problems: [problemAt('unknown-name', startOfFile(file), messageOf(error))] };
}
