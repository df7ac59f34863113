import { dirname, resolve } from 'node:path';
import { watch } from 'chokidar';
import { problemAt } from '../base/problem.js';
import { FileError, statOf } from '../files/disk.js';
import type { Reloads } from '../story/load.js';
import { type Loaded, startOfFile } from '../story/load.js';
import type { Host } from './host.js';
import { type OpenedStory, openStory, type Trust } from './stories.js';

/** Long enough for an editor to finish writing, or to put a new file in the old one's place. */
const SETTLE_MILLISECONDS = 80;

/** Watches the story's folder rather than its files, which editors replace and authors add to. */
export function reloadsOf(first: OpenedStory, host: Host, options: Trust): Reloads {
  const file = first.folder.name;
  const paths = new Set([...first.folder.paths].map((path) => resolve(path)));
  let readAt = performance.timeOrigin;

  async function reload(): Promise<Loaded> {
    readAt = Date.now();
    try {
      const opened = await openStory(file, host, options);
      for (const path of opened.folder.paths) paths.add(resolve(path));
      return opened;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return { story: undefined, problems: [problemAt('unknown-name', startOfFile(file), error.message)] };
    }
  }

  return (listener) => {
    let timer: NodeJS.Timeout | undefined;
    const folders = (): string[] => [...new Set([...paths].map((path) => dirname(path)))];
    const watcher = watch(folders(), { ignoreInitial: true, depth: 0 });
    const reloadSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(async () => {
        const loaded = await reload();
        if (watcher.closed) return;
        watcher.add(folders());
        listener(loaded);
      }, SETTLE_MILLISECONDS);
    };
    watcher.on('error', () => {});
    watcher.on('all', (_event, path) => paths.has(resolve(path)) && reloadSoon());
    // A file may have been saved between its reading and now, when the watching begins.
    watcher.on('ready', () => [...paths].some((path) => (statOf(path)?.ctimeMs ?? 0) > readAt) && reloadSoon());
    return () => {
      clearTimeout(timer);
      void watcher.close();
    };
  };
}
