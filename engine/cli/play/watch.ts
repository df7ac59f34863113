import { resolve } from 'node:path';
import { statOf, versionOf } from '../../files/disk.js';
import { unloaded } from '../../files/story-folder.js';
import type { Loaded, Reloads } from '../../story/load.js';
import type { Host } from '../host.js';
import { type OpenedStory, openStory, type StoryOptions } from '../stories.js';

/** Long enough for an editor to finish writing, or to put a new file in the old one's place. */
const POLL_MILLISECONDS = 80;

/**
 * Polls the story's paths. The system's own notices follow a file or folder rather than its name, so they stop when one
 * is removed and made again, and many shared disks send none.
 */
export function reloadsOf(first: OpenedStory, host: Host, options: StoryOptions): Reloads {
  const file = first.folder.name;
  const workingFolder = process.cwd();
  /** Each path's version when it was last read; undefined if it may have been saved since. */
  const read = new Map<string, string | undefined>();

  function follow({ folder }: OpenedStory, readAt: number): void {
    for (const path of [...folder.paths].map((name) => resolve(workingFolder, name))) {
      if (!read.has(path)) read.set(path, (statOf(path)?.ctimeMs ?? 0) > readAt ? undefined : versionOf(path));
    }
  }

  async function reload(): Promise<Loaded> {
    const readAt = Date.now();
    for (const path of read.keys()) read.set(path, versionOf(path));
    try {
      // The working folder may be the one that was made again.
      if (statOf(workingFolder)?.isDirectory()) process.chdir(workingFolder);
      const opened = await openStory(file, host, options);
      follow(opened, readAt);
      return opened;
    } catch (error) {
      return unloaded(file, error);
    }
  }

  follow(first, performance.timeOrigin);
  return (listener) => {
    let isStopped = false;
    let lastSeen = '';
    const poll = async (): Promise<void> => {
      const seen = [...read.keys()].map(versionOf);
      const hasSettled = seen.join() === lastSeen;
      lastSeen = seen.join();
      const hasChanged = [...read.values()].some((version, index) => version !== seen[index]);
      const loaded = hasSettled && hasChanged ? await reload() : undefined;
      if (loaded && !isStopped) listener(loaded);
      if (!isStopped) timer.refresh();
    };
    const timer = setTimeout(poll, POLL_MILLISECONDS);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  };
}
