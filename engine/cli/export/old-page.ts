import { isRecord, jsonIn } from '../../base/json.js';
import { textBetween } from '../../files/chunks.js';
import { statOf } from '../../files/disk.js';
import { loadFrom, sourceInMemory } from '../../story/load.js';
import type { CompiledStory } from '../../story/model.js';
import type { Heading } from '../../story/tree.js';
import { DATA_OPENING } from '../../ui/web/html.js';
import type { Host } from '../host.js';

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
  const data = statOf(path)?.isFile() ? jsonIn(textBetween(path, DATA_OPENING, '</script>') ?? '') : undefined;
  if (!isRecord(data) || typeof data.text !== 'string') return undefined;
  const { tree } = await loadFrom(sourceInMemory('story.yaml', data.text), host.registry());
  if (!tree) return undefined;
  const { heading } = tree;
  const isFromSameFile = data.home === home;
  const isOfStory =
    heading.id === story.id || (!heading.hasWrittenId && (isFromSameFile || heading.title === story.title));
  return { heading, isFromSameFile, isOfStory };
}
