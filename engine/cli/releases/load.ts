// Finds the earlier releases that --since names: a story's file or folder, a page, or a git revision.
import { basename, dirname, posix } from 'node:path';
import type { Release } from '../../analysis/updates/correspondence.js';
import { quoted } from '../../base/wording.js';
import { readText, statOf } from '../../files/disk.js';
import { Revision } from '../../files/revision.js';
import { StoryFolder, translatorOf } from '../../files/story-folder.js';
import { formerIdOf } from '../../saves/store.js';
import { type Loaded, loadFrom, type Refusal, type StorySource, type TextFile } from '../../story/load.js';
import type { CompiledStory } from '../../story/model.js';
import { printProblems } from '../../ui/text/problem-text.js';
import { storiesAt } from '../discover.js';
import { type Host, UsageError } from '../host.js';
import type { OpenedStory, Trust } from '../stories.js';
import { type Exported, exportedAt } from './exported-page.js';

type Present = OpenedStory & { readonly story: CompiledStory };

/** A release's files, by the paths that its story gives. */
interface Files {
  readonly main: string;
  read(path: string): string | undefined;
  readonly neighbours: () => string[];
  /** Imports a plug-in from where it lies, if it lies anywhere. */
  readonly importPlugin?: StorySource['importPlugin'];
}

function sourceOf(name: string, files: Files, { folder }: Present, { trust }: Trust): StorySource {
  const file = (path: string): TextFile | Refusal => {
    const text = files.read(path);
    return text === undefined
      ? { code: 'unknown-name', message: `There is no file ${quoted(path)}.` }
      : { name: `${name}:${posix.normalize(path)}`, text };
  };
  // One that has not changed is the very one that the story has now, so that a proof can rest on that.
  const importPlugin = async (path: string): Promise<unknown> => {
    const [text, now] = [files.read(path), folder.plugins.get(path)];
    if (text === undefined) throw new Error(`there is no file ${quoted(path)}.`);
    if (now !== undefined && readText(now) === text) return folder.importPlugin?.(path);
    if (files.importPlugin) return files.importPlugin(path);
    const module: { default?: unknown } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
    return module.default;
  };
  const source: StorySource = {
    name: `${name}:${files.main}`,
    main: () => file(files.main),
    include: file,
    lacks: () => undefined,
    neighbours: files.neighbours,
    importPlugin: trust ? importPlugin : undefined,
  };
  return { ...source, translated: translatorOf(source, files.main) };
}

function filesOfPage({ name, text, files, plugins }: Exported): Files {
  const all = new Map([[name, text], ...Object.entries(files), ...Object.entries(plugins)]);
  return { main: name, read: (path) => all.get(path), neighbours: () => [...all.keys()] };
}

function filesOnDisk({ folder }: OpenedStory): Files {
  const read = (path: string): string | undefined => {
    const file = folder.readBeside(path);
    return 'text' in file ? file.text : undefined;
  };
  return {
    main: basename(folder.name),
    read,
    neighbours: () => folder.neighbours(),
    importPlugin: new StoryFolder(folder.name, { trust: true }).importPlugin,
  };
}

async function loadRelease(
  name: string,
  files: Files,
  present: Present,
  host: Host,
  options: Trust,
): Promise<Loaded & { hasSamePlugins: boolean }> {
  const registry = host.registry();
  const loaded = await loadFrom(sourceOf(name, files, present, options), registry);
  return { ...loaded, hasSamePlugins: registry.hasPluginsOf(present.registry) };
}

/** Undefined if it does not load. */
export async function releaseInPage(
  name: string,
  page: Exported,
  present: Present,
  host: Host,
  options: Trust,
): Promise<Release | undefined> {
  const { story, hasSamePlugins } = await loadRelease(name, filesOfPage(page), present, host, options);
  return story && { name: quoted(name), story, hasSamePlugins, savesLabels: page.savesLabels };
}

/** One thing that --since names, which may hold a release of each of several stories. */
export class Earlier {
  private isFound = false;
  private stories: OpenedStory[] | undefined;

  constructor(
    readonly name: string,
    private readonly host: Host,
    private readonly options: Trust,
  ) {}

  private async candidates(
    present: Present,
  ): Promise<{ files: Files; id?: string | undefined; savesLabels?: boolean }[]> {
    const { name } = this;
    if (!statOf(name)) {
      const revision = new Revision(name, dirname(present.folder.name));
      const files: Files = {
        main: basename(present.folder.name),
        read: (path) => revision.read(path),
        neighbours: () => revision.names(),
      };
      return files.read(files.main) === undefined ? [] : [{ files }];
    }
    if (statOf(name)?.isFile() && /\.(?:html?|zip)$/i.test(name)) {
      const page = exportedAt(name);
      if (!page) throw new UsageError(`${name} is no page that "plankwalk export" wrote, or is cut short.`);
      return [{ files: filesOfPage(page), savesLabels: page.savesLabels }];
    }
    if (!this.stories) {
      this.stories = [];
      for await (const opened of storiesAt([name], this.host, {})) this.stories.push(opened);
    }
    return this.stories.map((opened) => ({ files: filesOnDisk(opened), id: opened.tree?.heading.id }));
  }

  /** Among several stories, a release is known by its id. Throws a UsageError if it cannot be read. */
  async releaseOf(present: Present, { isOnly }: { readonly isOnly: boolean }): Promise<Release | undefined> {
    const { name, host, options } = this;
    const candidates = await this.candidates(present);
    const isSame = (id: string | undefined): boolean => id === present.story.id || id === formerIdOf(present.story);
    const found = candidates.length > 1 ? candidates.find(({ id }) => id !== undefined && isSame(id)) : candidates[0];
    if (!found) return undefined;
    const { story, problems, hasSamePlugins } = await loadRelease(name, found.files, present, host, options);
    if (!story) {
      printProblems(problems.filter(({ severity }) => severity === 'error'));
      throw new UsageError(`The story in ${name} does not load, so its saves cannot be checked.`);
    }
    if (!isOnly && statOf(name) && !isSame(story.id)) return undefined;
    this.isFound = true;
    return { name: quoted(name), story, hasSamePlugins, savesLabels: found.savesLabels };
  }

  /** Throws a UsageError if it held a release of no story that was checked. */
  assertFound(): void {
    if (!this.isFound)
      throw new UsageError(
        `${this.name} holds no earlier release of what was checked. If the story has moved, name its old file or page.`,
      );
  }
}
