// Loads an earlier release of a story, from a page, a folder or a git revision.
import { basename, posix } from 'node:path';
import type { Release } from '../../analysis/updates/correspondence.js';
import { quoted } from '../../base/wording.js';
import { readText } from '../../files/disk.js';
import type { Revision } from '../../files/revision.js';
import { converterOf, StoryFolder } from '../../files/story-folder.js';
import { type Loaded, loadFrom, type Refusal, type StorySource, type TextFile } from '../../story/load.js';
import type { Host } from '../host.js';
import type { OpenedStory, PlayableStory, Trust } from '../stories.js';
import type { Exported } from './exported-page.js';

/** A release's files, by the paths that its story gives. */
export interface ReleaseFiles {
  readonly main: string;
  read(path: string): string | undefined;
  readonly neighbours: () => string[];
  /** Imports a plug-in from where it lies, if it lies anywhere. */
  readonly importPlugin?: StorySource['importPlugin'];
}

function sourceOf(name: string, files: ReleaseFiles, { folder }: PlayableStory, { trust }: Trust): StorySource {
  const file = (path: string): TextFile | Refusal => {
    const text = files.read(path);
    return text === undefined
      ? { code: 'unknown-name', message: `There is no file ${quoted(path)}.` }
      : { name: `${name}:${posix.normalize(path)}`, text };
  };
  // An unchanged plug-in is imported as the same module as the present story's, so that a proof may take them as equal.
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
  return { ...source, converted: converterOf(source, files.main) };
}

export function filesOfPage({ name, text, files, plugins }: Exported): ReleaseFiles {
  const all = new Map([[name, text], ...Object.entries(files), ...Object.entries(plugins)]);
  return { main: name, read: (path) => all.get(path), neighbours: () => [...all.keys()] };
}

export function filesOnDisk({ folder }: OpenedStory): ReleaseFiles {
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

export function filesInRevision(revision: Revision, { folder }: OpenedStory): ReleaseFiles {
  return { main: basename(folder.name), read: (path) => revision.read(path), neighbours: () => revision.names() };
}

export async function loadRelease(
  name: string,
  files: ReleaseFiles,
  present: PlayableStory,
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
  present: PlayableStory,
  host: Host,
  options: Trust,
): Promise<Release | undefined> {
  const { story, hasSamePlugins } = await loadRelease(name, filesOfPage(page), present, host, options);
  return story && { name: quoted(name), story, hasSamePlugins, savesLabels: page.savesLabels };
}
