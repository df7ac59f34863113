import { dirname, relative, resolve, sep } from 'node:path';
import type { Host } from './host.js';

/** How a walkthrough written at `path` names its story. */
export function storyReference(storyFile: string, path: string, host: Host): string {
  const bundled = host.stories.find((story) => story.file === storyFile);
  return (
    bundled?.name ??
    relative(resolve(dirname(path)), resolve(storyFile))
      .split(sep)
      .join('/')
  );
}
