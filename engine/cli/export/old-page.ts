import { loadFrom, sourceInMemory } from '../../story/load.js';
import type { CompiledStory } from '../../story/model.js';
import type { Heading } from '../../story/tree.js';
import type { Host } from '../host.js';
import { exportedAt } from '../releases/exported-page.js';

interface OldPage {
  readonly heading: Heading;
  readonly isFromSameFile: boolean;
  readonly isOfStory: boolean;
}

/** The page that is at a path, if one is, as far as it tells which story it is of. */
export async function pageAt(
  path: string,
  story: CompiledStory,
  home: string,
  host: Host,
): Promise<OldPage | undefined> {
  const data = exportedAt(path);
  if (!data) return undefined;
  const { tree } = await loadFrom(sourceInMemory('story.yaml', data.text), host.registry());
  if (!tree) return undefined;
  const { heading } = tree;
  const isFromSameFile = data.home === home;
  const isOfStory =
    heading.id === story.id || (!heading.hasWrittenId && (isFromSameFile || heading.title === story.title));
  return { heading, isFromSameFile, isOfStory };
}
